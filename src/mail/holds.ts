import type { Line, Mail } from '../ledger/schema.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import type { Hold } from '../protocol/reasons/mail.ts'
import { haltOf } from '../sessions/lines/state.ts'
import type { Facts } from '../sessions/log/facts.ts'

/** Mail that nobody would send again waits for an archived session. The sender of other mail gets a receipt. */
export function outlastsArchiving({ id, loads }: Mail): boolean {
  const kind = kindOf(id)
  return kind === 'report' || kind === 'handoff' || (kind === 'notice' && loads)
}

/**
 * Says why mail must wait for the person, if it must. The plugin never restarts a session that crashed or was stopped.
 */
export function holdForHalt(mail: Mail, line: Line | undefined, facts: Facts): Hold | undefined {
  if (line?.moving) return { code: 'held-moving' }
  const halt = haltOf(line, facts)
  const kind = kindOf(mail.id)
  // A successor that was cut off before it took its package had begun nothing that could be repeated.
  if (!halt || kind === 'continue' || (kind === 'handoff' && halt.kind === 'interrupted')) return undefined
  // The person has already continued this session, and only its provider then failed.
  if (kind === 'retry' && halt.afterContinue) return undefined
  // The person approved this brief after they stopped the session, so the approval overrules the stop.
  if (kind === 'brief' && halt.kind === 'stopped' && mail.at > halt.at) return undefined
  return { code: `held-${halt.kind}` }
}

/** Says whether mail that needs no turn of its own can go with a Continue that is among the `waiting`. */
export function ridesWithContinue({ mode }: Mail, waiting: readonly Mail[], facts: Facts): boolean {
  const continues = waiting.some(({ id }) => kindOf(id) === 'continue' && !facts.mail.has(id))
  return continues && (mode === 'steer' || mode === 'inject')
}
