import { setTimeout as sleep } from 'node:timers/promises'

/** A tool that ignores its signal keeps a stopped turn open, so a wait for a stop has to end by itself. */
const STOP_WAIT_MS = 10_000

/** Waits until something that was told to stop has stopped, or until it is clear that it hangs. */
export async function waitUntil(hasStopped: () => boolean): Promise<void> {
  for (const deadline = Date.now() + STOP_WAIT_MS; !hasStopped() && Date.now() < deadline;) await sleep(5)
}

/** Unlike `Promise.all`, this throws only once all the work is over, so that none of it outlasts its caller. */
export async function allFinished(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work)
  await Promise.all(work)
}

/** Waits for work that never rejects, but no longer than `ms`. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise(resolve => {
    const timer = setTimeout(resolve, ms).unref()
    void work.then(() => resolve(clearTimeout(timer)))
  })
}
