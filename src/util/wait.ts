import { setTimeout as sleep } from 'node:timers/promises'

/** A tool that ignores its signal keeps a stopped turn open, so a wait for a stop has to end by itself. */
const STOP_WAIT_MS = 10_000
const PAUSE_MS = 5

/** Waits until something that was told to stop has stopped, or until it is clear that it hangs. */
export async function waitUntil(hasStopped: () => boolean): Promise<void> {
  // The pauses are counted, because the clock also goes on while the machine sleeps.
  for (let waited = 0; !hasStopped() && waited < STOP_WAIT_MS; waited += PAUSE_MS) await sleep(PAUSE_MS)
}

/** Unlike `Promise.all`, this throws only once all the work is over, so that none of it outlasts its caller. */
export async function allFinished(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work)
  await Promise.all(work)
}

/** Gives the result of the work, or nothing if that takes longer than `ms`. The work then goes on. */
export function waitAtMost<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms).unref()
    void work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** Gives the result of the work, or throws as soon as the signal is aborted. The work then goes on. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const stop = (): void => reject(signal?.reason)
    signal?.addEventListener('abort', stop)
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop))
  })
}
