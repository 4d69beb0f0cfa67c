/** Who is whose peer. */
import type { AllowedPair } from '../config.ts'
import type { Core } from '../core.ts'
import type { Caller } from '../gate/gate.ts'
import type { SessionHeader } from '../host/port.ts'
import type { Facts } from '../log/facts.ts'
import type { Entry } from '../sessions/directory.ts'
import { isTopLevel } from '../sessions/roles.ts'
import { Refusal } from '../util/errors.ts'

export interface Peer {
  readonly id: string
  readonly line: string
  readonly facts: Facts
}

export function listedPair({ settings, lines }: Core, one: string, other: string): AllowedPair | undefined {
  return settings().allowedPairs.find(pair => {
    const listed = pair.sessions.map(session => lines.of(session))
    return listed.includes(one) && listed.includes(other)
  })
}

/** All that can be told without reading the other session's log. */
export function mayBePeer(core: Core, caller: Caller, header: SessionHeader): boolean {
  const { host, directory, lines, settings } = core
  const folder = directory.folderOf(header)
  if (folder === undefined || folder !== directory.folderOf(caller.facts.header)) return false
  if (!isTopLevel({ header }) || host.isArchived(header.id) || host.isArchived(caller.session.id)) return false
  const line = lines.of(header.id)
  if (line === caller.line || lines.current(line) !== header.id || lines.record(line)?.leader) return false
  return settings().allowedPairs.length === 0 || listedPair(core, caller.line, line) !== undefined
}

/** The caller's peers, the most recently active first. The directory has ruled out most of what `mayBePeer` does. */
export async function peersOf(core: Core, caller: Caller): Promise<Entry[]> {
  const { directory, roles, settings } = core
  const own = await directory.find(caller.session.id)
  const entries = await directory.current()
  if (own?.folder === undefined || own.archived) return []
  const nearby = entries.filter(
    entry =>
      entry.folder === own.folder && entry !== own && !entry.leads && !roles.isLeaderPreset(entry.summary?.preset),
  )
  return settings().allowedPairs.length > 0 ? nearby.filter(({ header }) => mayBePeer(core, caller, header)) : nearby
}

/**
 * Every refusal is the same, so that it tells nothing about a session that the caller may not see.
 * Await nothing between this and acting on its answer.
 */
export async function requirePeer(core: Core, caller: Caller, sessionId: string): Promise<Peer> {
  const id = core.lines.forward(sessionId)
  const entry = await core.directory.find(id)
  const facts = entry && mayBePeer(core, caller, entry.header) ? await core.reader.read(id) : undefined
  if (!facts || core.roles.isLeader(facts) || !mayBePeer(core, caller, facts.header)) {
    throw new Refusal('That session is not one of your peers. Call list_peer_agents for the ids that you can use.')
  }
  return { id, line: core.lines.of(id), facts }
}
