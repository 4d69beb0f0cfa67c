/**
 * These notices tell a line about its claims. None names another session, since the line may not be allowed to see it.
 */
import type { Area } from '../ledger/fields.ts'
import type { Mail } from '../ledger/schema.ts'
import { SIGNATURE } from '../protocol/envelope.ts'
import { newMailId } from '../protocol/mail-ids.ts'
import { inertJson, oneLine } from '../util/text.ts'
import { listOf } from '../wording/voices.ts'
import type { UnsentMail } from '../mail/post.ts'

function listed(areas: readonly Area[]): string {
  const names = areas.slice(0, 10).map(area => inertJson(oneLine(area.path, 300)))
  return listOf({ names, more: areas.length - names.length })
}

export function freedMail(line: string, areas: readonly Area[], yielded: boolean, at: number): Mail {
  const why = yielded ? 'You and another session were waiting for each other, and it has yielded to you. ' : ''
  return {
    id: newMailId('claim'),
    to: line,
    at,
    mode: 'steer',
    loads: true,
    summary: { code: 'notice-files-free', params: { paths: listed(areas) } },
    text: `${why}Free now, and kept for you until your turn ends: ${listed(areas)}. It may have changed, so read it again, then make your change. ${SIGNATURE}`,
  }
}

/** Tells a line that it has lost a claim. The line has nothing to do about that, so this mail does not wake it. */
export function lostMail(line: string, areas: readonly Area[], why: string): UnsentMail {
  return {
    to: line,
    mode: 'inject',
    loads: false,
    summary: { code: 'notice-claim-ended', params: { paths: listed(areas) } },
    text: `You no longer hold ${listed(areas)}: ${why} Read it again before you change it. ${SIGNATURE}`,
  }
}
