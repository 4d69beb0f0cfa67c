import { performance } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'

const WINDOW_MS = 100
/** The process counts as idle if it is at work for less than this share of a window. */
const BUSY_SHARE = 0.2

/** Resolves when the process has been nearly idle for a moment, and after `maxMs` at the latest. */
export async function lull(maxMs: number): Promise<void> {
  const deadline = performance.now() + maxMs
  while (performance.now() < deadline) {
    const before = performance.eventLoopUtilization()
    await sleep(WINDOW_MS, undefined, { ref: false })
    if (performance.eventLoopUtilization(before).utilization < BUSY_SHARE) return
  }
}
