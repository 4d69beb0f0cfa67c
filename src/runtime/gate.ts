import { strictestOf } from '../host/answers.ts'
import type { Decision, Dispose } from '../host/port.ts'
import type { GatedCall, Rule, Verdict } from '../sessions/calls.ts'
import type { Facts } from '../sessions/log/facts.ts'
import { canAsk } from '../sessions/permissions.ts'
import { isSubagent } from '../sessions/roles.ts'
import type { Problems } from '../util/problems.ts'

/** Every tool call passes this one gate. Any denial wins, so no rule can loosen another. */
export class Gate {
  readonly #rules = new Set<Rule>()

  constructor(private readonly problems: Problems) {}

  add(rule: Rule): Dispose {
    this.#rules.add(rule)
    return () => this.#rules.delete(rule)
  }

  async decide(call: GatedCall): Promise<Decision> {
    const decisions: Decision[] = []
    for (const rule of this.#rules) {
      // A rule that throws is skipped, so that a fault does not block every tool. A rule that must deny on a fault
      // catches it itself.
      const verdict = await this.problems.attemptAsync(`A rule for ${call.tool}`, async () => rule(call))
      if (!verdict) continue
      const decision = decisionFor(verdict, call.caller.facts)
      if (decision.kind === 'deny') return decision
      decisions.push(decision)
    }
    return strictestOf(decisions)
  }
}

/** A question becomes a denial or a permission where the caller cannot ask the person. */
function decisionFor(verdict: Verdict, caller: Facts): Decision {
  if (verdict.kind !== 'ask') return verdict
  const { question, unasked, forSubagent, confirm, untilMoot } = verdict
  if (isSubagent(caller)) {
    const denial = forSubagent ?? unasked ?? question.en
    return { kind: 'deny', reason: `${denial} A subagent cannot ask the person: leave this to your parent.` }
  }
  if (canAsk(caller.permission)) return { kind: 'ask', question, confirm, ...(untilMoot && { untilMoot }) }
  return unasked ? { kind: 'deny', reason: unasked } : { kind: 'allow', confirm }
}
