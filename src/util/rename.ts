/** On Windows a virus scanner, an indexer or an editor can hold a file for a moment, and a rename then fails. */
import { renameSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'

const Busy = v.object({ code: v.picklist(['EPERM', 'EBUSY', 'EACCES']) })

const FIRST_PAUSE_MS = 10
const LONGEST_PAUSE_MS = 640
/** A pause that blocks holds up all of DSH. */
const LONGEST_BLOCKING_MS = 160

/**
 * Whoever holds the file may be writing to it. So `isStillDue` is asked before each further try, and where it says no,
 * nothing is renamed and the result is false.
 */
export async function renameWithRetry(from: string, to: string, isStillDue = (): boolean => true): Promise<boolean> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
    try {
      await rename(from, to)
      return true
    } catch (error) {
      if (!v.is(Busy, error) || pauseMs > LONGEST_PAUSE_MS) throw error
    }
    await sleep(pauseMs)
    if (!isStillDue()) return false
  }
}

/** This is the same for a caller between whose test and write no other code of DSH's may run. */
export function renameWithRetrySync(from: string, to: string, isStillDue = (): boolean => true): boolean {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
    try {
      renameSync(from, to)
      return true
    } catch (error) {
      if (!v.is(Busy, error) || pauseMs > LONGEST_BLOCKING_MS) throw error
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs)
    if (!isStillDue()) return false
  }
}
