import type { Decision, Dispose, LiveSession } from '../host/port.ts'
import type { Facts } from '../log/facts.ts'
import { canAsk } from '../sessions/permissions.ts'
import { isSubagent } from '../sessions/roles.ts'
import type { Problems } from '../util/problems.ts'

export interface Caller {
  readonly session: LiveSession
  readonly facts: Facts
  /** For a subagent, the line of the session that it works for. */
  readonly line: string
  /** Where the relative paths of its calls lead. */
  readonly cwd: string | undefined
}

export interface GatedCall {
  readonly tool: string
  readonly args: unknown
  readonly caller: Caller
}

export type Verdict =
  | { readonly kind: 'deny'; readonly reason: string }
  | { readonly kind: 'allow'; readonly confirm: Decision['confirm'] }
  | {
      readonly kind: 'ask'
      /** The approval card's text. DSH's own card, which shows questions about DSH's tools, collapses line breaks. */
      readonly reason: string
      /** The denial where the host cannot ask. Without it, Full access lets the call run. */
      readonly unasked?: string
      /** A subagent's denial, where the card's text says more than an agent may know. */
      readonly forSubagent?: string
      readonly confirm?: Decision['confirm']
    }

/** Returns nothing for a call that it allows or that does not concern it. */
export type Rule = (call: GatedCall) => Verdict | undefined | Promise<Verdict | undefined>

/** The one gate before every tool call. Any denial wins, so no rule can loosen another. */
export class Gate {
  readonly #rules = new Set<Rule>()

  constructor(private readonly problems: Problems) {}

  add(rule: Rule): Dispose {
    this.#rules.add(rule)
    return () => this.#rules.delete(rule)
  }

  async decide(call: GatedCall): Promise<Decision> {
    const questions: string[] = []
    const confirmations: NonNullable<Decision['confirm']>[] = []
    for (const rule of this.#rules) {
      const verdict = await this.#apply(rule, call)
      if (!verdict) continue
      if (verdict.kind === 'deny') return verdict
      if (verdict.confirm) confirmations.push(verdict.confirm)
      if (verdict.kind === 'allow') continue
      if (isSubagent(call.caller.facts)) {
        const reason = verdict.forSubagent ?? verdict.unasked ?? verdict.reason
        return { kind: 'deny', reason: `${reason} A subagent cannot ask the person: leave this to your parent.` }
      }
      if (canAsk(call.caller.facts.permission)) questions.push(verdict.reason)
      else if (verdict.unasked) return { kind: 'deny', reason: verdict.unasked }
    }
    const decision: Decision = questions.length > 0 ? { kind: 'ask', reason: questions.join(' ') } : { kind: 'allow' }
    if (confirmations.length === 0) return decision
    return {
      ...decision,
      confirm: () => confirmations.reduce<string | undefined>((denial, each) => denial ?? each(), undefined),
    }
  }

  /** A rule that throws must not take the tools away from every session. One that has to fail shut catches for itself. */
  async #apply(rule: Rule, call: GatedCall): Promise<Verdict | undefined> {
    try {
      return await rule(call)
    } catch (error) {
      this.problems.failed(`A rule for ${call.tool}`, error)
      return undefined
    }
  }
}
