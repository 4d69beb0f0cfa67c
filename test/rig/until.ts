import { setTimeout as sleep } from 'node:timers/promises'

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<T>(what: string, probe: () => T | Promise<T>, timeoutMs = 30_000): Promise<NonNullable<T>> {
  const start = Date.now()
  for (;;) {
    const found = await probe()
    if (found) return found
    if (Date.now() - start > timeoutMs) throw new Error(`Timed out waiting for ${what}`)
    // What has taken long is seldom about to happen, and each look takes time from the host.
    await sleep(Math.min(60, 15 + (Date.now() - start) / 10))
  }
}

/** Time for something that must not happen to show itself. */
export const quiet = () => sleep(400)
