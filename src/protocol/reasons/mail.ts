/** These reasons say why mail waits, and why it never arrived. */
import { CAUSES } from './causes.ts'
import { type ReasonIn, schemaOf } from './table.ts'

export const HOLDS = {
  'held-moving': {},
  'held-interrupted': {},
  'held-stopped': {},
  'held-refused': {},
  'held-archived': {},
  'held-offline': {},
  'held-idle': {},
  'held-elsewhere': {},
  'held-budget': {},
  'held-paused': {},
}

export const DISCARDS = {
  'target-gone': {},
  'target-archived': {},
  'removed-from-queue': {},
  verbatim: CAUSES.verbatim,
}

export type Hold = ReasonIn<typeof HOLDS>
export const Discard = schemaOf(DISCARDS)
export type Discard = ReasonIn<typeof DISCARDS>
