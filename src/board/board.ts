import * as v from 'valibot'
import type { Dispose } from '../host/port.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { messageOf, Refusal } from '../util/errors.ts'

export type Answer = { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly error: string }

export const SessionRequest = v.strictObject({ sessionId: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)) })

/** What the page can call. A feature adds its actions while it is on. */
export class Board {
  readonly #actions = new Map<string, (payload: unknown, signal: AbortSignal) => unknown>()

  constructor(private readonly ledger: Ledger) {}

  action<Input>(
    name: string,
    schema: v.GenericSchema<unknown, Input>,
    run: (input: Input, signal: AbortSignal) => unknown,
  ): Dispose {
    this.#actions.set(name, (payload, signal) => {
      const input = v.safeParse(schema, payload)
      if (input.success) return run(input.output, signal)
      throw new Refusal(`The request is malformed at ${v.getDotPath(input.issues[0]) ?? 'its top level'}.`)
    })
    return () => this.#actions.delete(name)
  }

  async answer(name: string, payload: unknown, signal: AbortSignal): Promise<Answer> {
    const run = this.#actions.get(name)
    if (!run) return { ok: false, error: 'There is no such action, or its feature is off.' }
    if (this.ledger.fault) return { ok: false, error: this.ledger.fault }
    try {
      return { ok: true, value: await run(payload, signal) }
    } catch (error) {
      return { ok: false, error: messageOf(error) }
    }
  }
}
