import type { Decision, Dispose } from '../host/port.ts'
import type { GatedCall, Rule, Verdict } from '../sessions/calls.ts'
import { canAsk } from '../sessions/permissions.ts'
import { isSubagent } from '../sessions/roles.ts'
import type { Problems } from '../util/problems.ts'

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
