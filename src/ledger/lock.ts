import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { refusalFor } from '../wording/say.ts'

const SQLITE_BUSY = 5

/**
 * Takes a lock of the operating system, through SQLite, which is how Node offers one on every platform.
 * It ends with the process however that dies, and no clock or process id is involved.
 */
export function lock(file: string): () => void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  const database = new DatabaseSync(file)
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    database.close()
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error
    throw refusalFor({ code: 'second-host', params: { file } })
  }
  return () => database.close()
}
