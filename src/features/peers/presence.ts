/** This notice tells a session who else is at work, because an agent would not think of asking. */
import { nameOf } from '../../disk/area.ts'
import type { LiveSession, OutgoingMessage } from '../../host/port.ts'
import { taskUnderWay } from '../../ledger/task.ts'
import { SIGNATURE } from '../../protocol/envelope.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import { titleForAgent } from '../../sessions/directory.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { mayBePeer } from '../../sessions/peers.ts'
import { isTopLevel } from '../../sessions/roles.ts'
import { digestOf } from '../../util/digest.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { inertJson, oneLine } from '../../util/text.ts'

type Parts = Pick<
  SessionParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory' | 'callerOf'
>

const PEERS_NAMED = 8
const CLAIMS_NAMED = 3

/** Rows are cached, because every step of every peer needs them and they seldom change. */
const knownRows = new WeakMap<LiveSession, { readonly madeFrom: readonly unknown[]; readonly row: string }>()

/** A row lists only the claims that a peer declared. Its automatic claims would change the notice at every step. */
function rowOf({ ledger, lines, reader }: Parts, peer: LiveSession, mask: Mask): string {
  const { title } = reader.of(peer)
  const madeFrom = [ledger.revision, title, mask]
  const known = knownRows.get(peer)
  if (known?.madeFrom.every((part, index) => part === madeFrom[index])) return known.row

  const line = lines.of(peer.id)
  const held = ledger.data.claims.filter(claim => claim.line === line && claim.kind !== 'reserved')
  const paths = held.slice(0, CLAIMS_NAMED).map(claim => oneLine(mask(nameOf(claim, peer.header.cwd)), 80))
  if (held.length > CLAIMS_NAMED) paths.push(`and ${held.length - CLAIMS_NAMED} more`)
  const row = inertJson({
    id: peer.id,
    title: titleForAgent(title, mask),
    task: taskUnderWay(ledger.data.tasks, line)?.title,
    claims: paths.length > 0 ? paths : undefined,
  })
  knownRows.set(peer, { madeFrom, row })
  return row
}

export async function presenceNotice(parts: Parts, session: LiveSession): Promise<OutgoingMessage | undefined> {
  const { host, reader, roles } = parts
  const caller = parts.callerOf(session)
  if (!isTopLevel(session) || roles.isLeader(caller.facts)) return undefined
  const active = host
    .liveSessions()
    .filter(other => other.isRunning() && mayBePeer(parts, caller, other.header) && !roles.isLeader(reader.of(other)))
    .sort((a, b) => a.header.createdAt - b.header.createdAt)
  if (active.length === 0) return undefined

  const mask = await currentMask(host)
  const rows = active.slice(0, PEERS_NAMED).map(peer => rowOf(parts, peer, mask))
  const text = [
    'Other sessions are at work in this directory. A write to a file that one of them is changing is refused. ' +
      'Leave uncommitted changes that are not yours as they are, and use send_agent_message where your work overlaps. ' +
      SIGNATURE,
    ...rows,
    ...(active.length > rows.length ? [`and ${active.length - rows.length} more`] : []),
  ].join('\n')

  // The id ends in a digest of the text, so the log shows whether the session has already had this very notice.
  const digest = digestOf(text, 12)
  if (caller.facts.presence?.endsWith(digest)) return undefined
  return {
    id: `${newMailId('presence')}-${digest}`,
    text,
    summary: { code: 'notice-others-at-work', params: { sessions: active.length } },
  }
}
