/** These reasons say how a shell command ended. */
import * as v from 'valibot'
import { type ReasonIn, schemaOf } from './table.ts'

export const COMMAND_ENDINGS = {
  exited: { exitCode: v.number() },
  'timed-out': {},
  'timed-out-after': { seconds: v.number() },
  /** A signal from outside DSH ended the command. */
  killed: {},
  /** DSH stopped the command. */
  stopped: {},
  /** A restart cut the command off. */
  interrupted: {},
  'in-background': {},
  'did-not-run': {},
  unknown: {},
}

export const CommandEnding = schemaOf(COMMAND_ENDINGS)
export type CommandEnding = ReasonIn<typeof COMMAND_ENDINGS>
