/** Tells a session who else is at work, so that it need not think of asking. */
import { createHash } from 'node:crypto'
import { nameOf } from '../claims/area.ts'
import type { Core } from '../core.ts'
import type { LiveSession, OutgoingMessage } from '../host/port.ts'
import { isUnderWay } from '../ledger/schema.ts'
import { newMailId } from '../mail/ids.ts'
import { currentMask } from '../secrets/mask.ts'
import { isSubagent } from '../sessions/roles.ts'
import { inertJson, oneLine } from '../util/text.ts'
import { mayBePeer } from './access.ts'

const PEERS_NAMED = 8
const CLAIMS_NAMED = 3

interface Declared {
  readonly revision: number
  readonly task: string | undefined
  readonly paths: readonly string[]
  readonly more: number
}

/** Every step of every peer asks, and the answer changes only with the ledger. */
const declared = new WeakMap<LiveSession, Declared>()

/** Only what a peer declared is told. The files that it happens to write would change the notice at every step. */
function declaredBy({ ledger: { data, revision }, lines }: Core, peer: LiveSession): Declared {
  const known = declared.get(peer)
  if (known?.revision === revision) return known
  const line = lines.of(peer.id)
  const held = data.claims.filter(claim => claim.line === line && claim.kind !== 'kept')
  const task = data.tasks.find(each => each.worker === line && isUnderWay(each))?.title
  const paths = held.slice(0, CLAIMS_NAMED).map(claim => nameOf(claim, peer.header.cwd))
  const fresh = { revision, task, paths, more: held.length - paths.length }
  declared.set(peer, fresh)
  return fresh
}

export async function presenceNotice(core: Core, session: LiveSession): Promise<OutgoingMessage | undefined> {
  const { host, reader, roles } = core
  const caller = core.callerOf(session)
  if (isSubagent(session) || roles.isLeader(caller.facts)) return undefined
  const active = host
    .liveSessions()
    .filter(other => other.isRunning() && mayBePeer(core, caller, other.header) && !roles.isLeader(reader.of(other)))
    .sort((a, b) => a.header.createdAt - b.header.createdAt)
  if (active.length === 0) return undefined

  const mask = await currentMask(host)
  const rows = active.slice(0, PEERS_NAMED).map(peer => {
    const { task, paths, more } = declaredBy(core, peer)
    const claims = [...paths.map(path => oneLine(mask(path), 80)), ...(more > 0 ? [`and ${more} more`] : [])]
    const title = oneLine(mask(reader.of(peer).title ?? 'Untitled'), 80)
    return inertJson({ id: peer.id, title, task, claims: claims.length > 0 ? claims : undefined })
  })
  const text = [
    'Other sessions are at work in this directory. Keep out of their files, and use send_agent_message where your work overlaps. ' +
      '(A notice from the coordination plugin, not from the person.)',
    ...rows,
    ...(active.length > rows.length ? [`and ${active.length - rows.length} more`] : []),
  ].join('\n')

  // The id ends in a digest of the text, so the log tells whether this is news.
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 12)
  if (caller.facts.presence?.endsWith(digest)) return undefined
  return { id: `${newMailId('presence')}-${digest}`, text, summary: `${active.length} other session(s) at work here` }
}
