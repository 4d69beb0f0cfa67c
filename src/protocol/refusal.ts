import * as v from 'valibot'
import { messageOf } from '../util/errors.ts'
import type { Mask } from '../util/mask.ts'
import { oneLine } from '../util/text.ts'
import { Cause } from './reasons/causes.ts'
import type { Reason } from './reasons/index.ts'

/** The refusals that the page can say in the person's language. */
export type RefusalCode =
  | 'off'
  | 'second-host'
  | 'ledger-damaged'
  | 'ledger-newer'
  | 'ledger-unwritable'
  | 'no-session'
  | 'no-task'
  | 'archived'
  | 'handed-off'
  | 'not-interrupted'
  | 'not-due'
  | 'next-too-long'

/** An expected "no". Its message is written for whoever asked: the cause, then what to do instead. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: RefusalCode,
    readonly reason?: Reason,
  ) {
    super(message)
  }
}

export function codeOf(error: unknown): RefusalCode | undefined {
  return error instanceof Refusal ? error.code : undefined
}

/** An error that is no known cause is passed on in its own words. */
export function causeOf(error: unknown, mask: Mask): Cause {
  if (error instanceof Refusal && v.is(Cause, error.reason)) return error.reason
  return { code: 'verbatim', params: { text: oneLine(mask(messageOf(error)), 500) } }
}
