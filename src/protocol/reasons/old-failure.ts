/** A check that fails with a work and without it is an old failure. Nothing says that the two runs fail alike. */
import * as v from 'valibot'
import { CommandEnding } from './endings.ts'
import type { ParamsOf } from './table.ts'

export const BOTH_RUNS = {
  command: v.string(),
  ended: CommandEnding,
  output: v.string(),
  baseEnded: CommandEnding,
  baseOutput: v.string(),
}

export type BothRuns = ParamsOf<typeof BOTH_RUNS>
