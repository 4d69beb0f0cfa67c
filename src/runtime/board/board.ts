import { hash } from 'node:crypto'
import * as v from 'valibot'
import type { Dispose } from '../../host/port.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { reasonOf } from '../../protocol/refusal.ts'
import type { Actions, Answer } from '../../protocol/views.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { messageOf } from '../../util/errors.ts'
import type { Problems } from '../../util/problems.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Reviewable } from '../review/source.ts'
import { Feed } from './feed.ts'

export const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))
export const Path = v.pipe(v.string(), v.nonEmpty(), v.maxLength(10_000))
export const SessionRequest = v.strictObject({ sessionId: Id })
export const SubjectRequest = v.strictObject({
  subject: v.strictObject({ kind: v.picklist(['work', 'line']), id: Id }),
})
export const EmptyRequest = v.strictObject({})

/** These actions work without a ledger, because through them the page learns that there is none. */
const WITHOUT_LEDGER: readonly string[] = ['watch', 'check-setting', 'setting-choices', 'models', 'clear-problems']

type Result<Name extends keyof Actions> = ReturnType<Actions[Name]>

/** A version is a digest of all that a click depends on. */
export function versionOf(...facts: unknown[]): string {
  return hash('sha1', JSON.stringify(facts), 'base64url').slice(0, 12)
}

export function requireVersion(present: string, drawn: string | undefined): void {
  if (drawn !== undefined && drawn !== present) throw refusalFor({ code: 'changed-since-shown' })
}

/** The board serves all that the page reads and calls. A feature adds its sections and actions while it is on. */
export class Board {
  readonly feed: Feed
  readonly #actions = new Map<string, (payload: unknown, signal: AbortSignal) => unknown>()
  #findWork: ((id: string) => Promise<Reviewable>) | undefined
  #seesTo: ((facts: Facts) => boolean) | undefined

  constructor(
    private readonly ledger: Ledger,
    problems: Problems,
  ) {
    this.feed = new Feed(problems)
  }

  action<Name extends keyof Actions, Input extends Parameters<Actions[Name]>[0]>(
    name: Name,
    schema: v.GenericSchema<unknown, Input>,
    run: (input: Input, signal: AbortSignal) => Result<Name> | Promise<Result<Name>>,
  ): Dispose {
    this.#actions.set(name, (payload, signal) => {
      const input = v.safeParse(schema, payload)
      if (input.success) return run(input.output, signal)
      throw refusalFor({ code: 'request-malformed', params: { place: v.getDotPath(input.issues[0]) ?? undefined } })
    })
    return () => this.#actions.delete(name)
  }

  /** Makes tasks and plans open to review, as lines of work always are. */
  reviewWorkWith(find: (id: string) => Promise<Reviewable>): Dispose {
    this.#findWork = find
    return () => (this.#findWork = undefined)
  }

  workOf(id: string): Promise<Reviewable> {
    return this.#findWork?.(id) ?? Promise.reject(refusalFor({ code: 'no-action' }))
  }

  /** Keeps a failed turn off the board where a feature retries it, or shows it in a row of its own. */
  seeToFailedTurns(test: (facts: Facts) => boolean): Dispose {
    this.#seesTo = test
    return () => (this.#seesTo = undefined)
  }

  isSeenTo(facts: Facts): boolean {
    return this.#seesTo?.(facts) === true
  }

  async answer(name: string, payload: unknown, signal: AbortSignal): Promise<Answer> {
    const { fault } = this.ledger
    const run = this.#actions.get(name)
    try {
      if (!run) throw refusalFor({ code: 'no-action' })
      if (fault && !WITHOUT_LEDGER.includes(name)) throw refusalFor(fault)
      return { ok: true, value: await run(payload, signal) }
    } catch (error) {
      return { ok: false, error: messageOf(error), reason: reasonOf(error) }
    }
  }
}
