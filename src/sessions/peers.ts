/** These rules say which sessions are peers, and so may see and message each other. */
import type { AllowedPair } from '../config.ts'
import type { SessionHeader } from '../host/port.ts'
import { Refusal } from '../protocol/refusal.ts'
import type { Caller } from './calls.ts'
import type { Entry } from './directory.ts'
import type { Facts } from './log/facts.ts'
import type { SessionParts } from './parts.ts'
import { isReviewer, isTopLevel } from './roles.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory'>

export interface Peer {
  readonly id: string
  readonly line: string
  readonly facts: Facts
}

export function listedPair(
  { settings, lines }: Pick<SessionParts, 'settings' | 'lines'>,
  one: string,
  other: string,
): AllowedPair | undefined {
  return settings().allowedPairs.find(pair => {
    const listed = pair.sessions.map(session => lines.of(session))
    return listed.includes(one) && listed.includes(other)
  })
}

/** Applies every rule for peers that can be applied without reading the other session's log. */
export function mayBePeer(
  parts: Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory'>,
  caller: Caller,
  header: SessionHeader,
): boolean {
  const { host, directory, lines, settings } = parts
  const folder = directory.folderOf(header)
  if (folder === undefined || folder !== directory.folderOf(caller.facts.header)) return false
  if (!isTopLevel({ header }) || host.isArchived(header.id) || host.isArchived(caller.session.id)) return false
  const line = lines.of(header.id)
  if (line === caller.line || lines.current(line) !== header.id || lines.record(line)?.leader) return false
  // The workers whose code a reviewer reads must not be able to write to it.
  if (isReviewer(parts, header.id) || isReviewer(parts, caller.session.id)) return false
  return settings().allowedPairs.length === 0 || listedPair(parts, caller.line, line) !== undefined
}

/**
 * Lists the caller's peers, the most recently active first. The directory has already applied most tests of
 * `mayBePeer`.
 */
export async function peersOf(parts: Parts, caller: Caller): Promise<Entry[]> {
  const { directory, roles, settings } = parts
  const own = await directory.find(caller.session.id)
  const entries = await directory.current()
  if (own?.folder === undefined || own.archived) return []
  const nearby = entries.filter(
    entry =>
      entry.folder === own.folder &&
      entry !== own &&
      !entry.isLeader &&
      !roles.isLeaderPreset(entry.summary?.preset) &&
      !isReviewer(parts, entry.header.id),
  )
  return settings().allowedPairs.length > 0 ? nearby.filter(({ header }) => mayBePeer(parts, caller, header)) : nearby
}

/**
 * Every refusal is the same, so that it tells nothing about a session that the caller may not see.
 * Await nothing between this and acting on its answer.
 */
export async function requirePeer(parts: Parts, caller: Caller, sessionId: string): Promise<Peer> {
  const id = parts.lines.forward(sessionId)
  const entry = await parts.directory.find(id)
  const facts = entry && mayBePeer(parts, caller, entry.header) ? await parts.reader.read(id) : undefined
  if (!facts || parts.roles.isLeader(facts) || !mayBePeer(parts, caller, facts.header)) {
    throw new Refusal('That session is not one of your peers. Call list_peer_agents for the ids that you can use.')
  }
  return { id, line: parts.lines.of(id), facts }
}
