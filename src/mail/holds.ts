import type { Line, Mail } from '../ledger/schema.ts'
import { haltOf } from '../sessions/lines/state.ts'
import type { Facts } from '../sessions/log/facts.ts'
import { kindOf } from '../protocol/mail-ids.ts'

export const HOLDS = {
  moving: 'The session is handing off. This goes to its successor.',
  interrupted: 'The session was interrupted by a restart. This waits until the person continues it or writes there.',
  stopped: 'The person stopped the session. This waits until they write there.',
  refused: 'The session twice started a turn and did not take this. It waits until the person writes there.',
  archived: 'The session is archived. This waits until the person brings it back.',
  offline: 'The session is not loaded. This waits until the person opens it.',
  idle: 'The session is idle, and inject does not wake it. This waits for its next turn.',
} as const

/** Mail that nobody would send again waits for an archived session. The sender of other mail gets a receipt. */
export function outlastsArchiving({ id, loads }: Mail): boolean {
  const kind = kindOf(id)
  return kind === 'report' || kind === 'handoff' || (kind === 'notice' && loads)
}

/** Whether mail must wait for the person. Nothing of ours restarts a session that crashed or was stopped. */
export function haltHolding(
  mail: Mail,
  line: Line | undefined,
  facts: Facts,
): 'interrupted' | 'stopped' | 'moving' | undefined {
  if (line?.moving) return 'moving'
  const halt = haltOf(line, facts)
  const kind = kindOf(mail.id)
  // A successor that was cut off before it took its package had begun nothing that could be repeated.
  if (!halt || kind === 'continue' || (kind === 'handoff' && halt.kind === 'interrupted')) return undefined
  // The person approved this brief after they stopped the session, so it is their later word.
  if (kind === 'brief' && halt.kind === 'stopped' && mail.at > halt.at) return undefined
  return halt.kind
}
