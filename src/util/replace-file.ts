import { unlink, writeFile } from 'node:fs/promises'
import { renameWithRetry } from './rename.ts'

/**
 * Replaces a private file in one step, and syncs it to disk. Each such file has one writer, so one temporary name is
 * enough, and kills cannot leave a pile of temporary files.
 */
export async function replaceFile(target: string, content: string | Uint8Array): Promise<void> {
  const temporary = `${target}.writing`
  try {
    await writeFile(temporary, content, { mode: 0o600, flush: true })
    await renameWithRetry(temporary, target)
  } catch (error) {
    await unlink(temporary).catch(() => {})
    throw error
  }
}
