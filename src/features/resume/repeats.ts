import type { Rule } from '../../sessions/calls.ts'
import { REPEAT_REFUSED } from '../../sessions/log/cut-off.ts'
import { callFingerprint } from '../../sessions/log/side-effects.ts'
import { repeatCard } from '../../wording/approvals.ts'

/** Asks the person before the first repeat of a call that a restart or a handoff cut off, and that may already have had its effect. */
export function guardRepeats(): Rule {
  return ({ tool, args, caller: { facts } }) => {
    if (facts.unknownCalls.size === 0 || !facts.unknownCalls.has(callFingerprint(tool, args))) return undefined
    return {
      kind: 'ask',
      question: repeatCard(tool),
      unasked:
        `${REPEAT_REFUSED} or a handoff cut off this same ${tool} call, and it may have taken effect or still be running. ` +
        'Check the state first. If it is still needed then, call it again and it will run.',
    }
  }
}
