import { rename, unlink, writeFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'

const Busy = v.object({ code: v.picklist(['EPERM', 'EBUSY', 'EACCES']) })

/** On Windows a virus scanner or an indexer can hold the file for a moment, and a rename then fails. */
async function renameWithRetry(from: string, to: string, pauseMs = 10): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    if (!v.is(Busy, error) || pauseMs > 400) throw error
    await sleep(pauseMs)
    await renameWithRetry(from, to, pauseMs * 2)
  }
}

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
