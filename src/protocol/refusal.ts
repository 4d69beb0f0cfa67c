import * as v from 'valibot'
import { isShutdown, messageOf } from '../util/errors.ts'
import { currentMask } from '../util/mask.ts'
import { oneLine } from '../util/text.ts'
import { Cause } from './reasons/causes.ts'
import type { Reason } from './reasons/index.ts'

/**
 * A refusal is an expected "no". Its message is written for a model: the cause, then what to do instead. A refusal that
 * a person can get is made by `refusalFor`, and carries its reason so that it can be worded in their language.
 */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly reason?: Reason,
  ) {
    super(message)
  }
}

export function reasonOf(error: unknown): Reason | undefined {
  return error instanceof Refusal ? error.reason : undefined
}

/** An error that is no known cause is passed on in its own words. A stop of the plugin is no cause, and is thrown again. */
export async function causeOf(error: unknown, host: Parameters<typeof currentMask>[0]): Promise<Cause> {
  if (isShutdown(error)) throw error
  if (error instanceof Refusal && v.is(Cause, error.reason)) return error.reason
  if (/\bENOSPC\b|No space left on device/.test(messageOf(error))) return { code: 'disk-full' }
  return { code: 'verbatim', params: { text: oneLine((await currentMask(host))(messageOf(error)), 500) } }
}
