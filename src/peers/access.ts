/** Who is whose peer. */
import type { AllowedPair } from '../config.ts'
import type { Core } from '../core.ts'
import type { Caller } from '../gate/gate.ts'
import type { SessionHeader } from '../host/port.ts'
import type { Facts } from '../log/facts.ts'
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

/** All that can be told without reading the other session's log. It is made once for a list, which can be long. */
export function peerTest(core: Core, caller: Caller): (header: SessionHeader) => boolean {
  const { host, directory, lines, settings } = core
  const folder = directory.folderOf(caller.facts.header)
  if (folder === undefined || host.isArchived(caller.session.id)) return () => false
  const anyPair = settings().allowedPairs.length === 0
  return header => {
    if (directory.folderOf(header) !== folder || header.origin === 'subagent' || host.isArchived(header.id))
      return false
    const record = lines.recordFor(header.id)
    const line = record?.id ?? header.id
    if (line === caller.line || (record && (record.leader || record.sessions.at(-1) !== header.id))) return false
    return anyPair || listedPair(core, caller.line, line) !== undefined
  }
}

export function mayBePeer(core: Core, caller: Caller, header: SessionHeader): boolean {
  return peerTest(core, caller)(header)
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
