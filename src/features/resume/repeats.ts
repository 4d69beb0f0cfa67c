import type { Host } from '../../host/port.ts'
import type { Rule } from '../../sessions/calls.ts'
import { fingerprintOf } from '../../sessions/log/side-effects.ts'

/** Stands before the first repeat of a call that a restart cut off, and that may already have had its effect. */
export function guardRepeats(host: Host): Rule {
  return ({ tool, args, caller: { facts } }) => {
    if (facts.unknownCalls.size === 0 || !facts.unknownCalls.has(fingerprintOf(tool, args))) return undefined
    return {
      kind: 'ask',
      reason:
        host.language() === 'zh'
          ? `同一个 ${tool} 调用曾被重启打断，结果未知：它可能已经生效，甚至仍在运行。要再次运行吗？`
          : `A restart cut off this same ${tool} call, and its outcome is unknown: it may have taken effect, or still be running. Run it again?`,
      unasked:
        `Not run: a restart cut off this same ${tool} call, and it may have taken effect or still be running. ` +
        'Check the state first. If it is still needed then, call it again and it will run.',
    }
  }
}
