import type { Phase, Timeline } from '../../src/protocol/views.ts'

export interface Span {
  readonly phase: Exclude<Phase, 'ended'>
  readonly from: number
  readonly to: number
}

/** Each phase lasts until the next, and the last one until `now`. The time after an ending is a gap. */
export function spansOf(phases: Timeline[string], now: number): Span[] {
  return phases.flatMap(([from, phase], index) => {
    const [to = now, next] = phases[index + 1] ?? []
    // A task counts as working for the instant between its last check and its ending.
    const isInstant =
      phases[index - 1]?.[1] === 'checking' && (next === 'ended' || next === 'landing') && to - from < 1000
    return phase === 'ended' || isInstant || to <= from ? [] : [{ phase, from, to }]
  })
}
