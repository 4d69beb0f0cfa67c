/** This part of the fold notices a turn that makes the same calls and gets the same results, round after round. */
import { isDeepStrictEqual } from 'node:util'

/** A round of more calls than this is not noticed. */
const LONGEST_ROUND = 6

/** A test run prints other durations each time, and is no different for that. */
const TIMING = /\d+(?:[.,]\d+)? ?(?:(?:[mµμn]?s|seconds?)\b|毫?秒)|(?<=duration_ms:? )[\d.]+|\b\d\d:\d\d:\d\d\b/g

export interface FinishedCall {
  readonly name: string
  readonly args: unknown
  readonly output: string
}

export interface Repeats {
  /** The last calls, with the newest first. */
  readonly recent: readonly FinishedCall[]
  /** The entry at index `n` counts the last calls that each were the same as the call `n + 1` places before. */
  readonly streaks: readonly number[]
}

export interface Circle {
  readonly calls: readonly FinishedCall[]
  /** This is a whole number only at the end of a round. */
  readonly rounds: number
}

function isSame(a: FinishedCall, b: FinishedCall): boolean {
  const essential = ({ args }: FinishedCall): object => ({ ...Object(args), description: undefined })
  if (a.name !== b.name || !isDeepStrictEqual(essential(a), essential(b))) return false
  return a.output === b.output || a.output.replace(TIMING, '') === b.output.replace(TIMING, '')
}

export function afterCall(repeats: Repeats | undefined, call: FinishedCall): Repeats {
  const { recent = [], streaks = [] } = repeats ?? {}
  return {
    recent: [call, ...recent.slice(0, LONGEST_ROUND - 1)],
    streaks: recent.map((earlier, index) => (isSame(call, earlier) ? (streaks[index] ?? 0) + 1 : 0)),
  }
}

/** Gives the shortest round that has been made at least `least` times in a row. */
export function circleIn(repeats: Repeats | undefined, least: number): Circle | undefined {
  return repeats?.streaks
    .map((streak, index) => ({ calls: repeats.recent.slice(0, index + 1), rounds: streak / (index + 1) + 1 }))
    .find(({ rounds }) => rounds >= least)
}
