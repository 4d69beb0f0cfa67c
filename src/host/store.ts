/** This file lists, reads, loads and creates DSH's stored sessions. */
import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Host, NewSession, SessionHeader, StoredSession } from './port.ts'

const text = v.optional(v.string())
const Header = v.object({ id: v.string(), createdAt: v.number(), cwd: text, parentSession: text, origin: text })
const Listed = v.array(v.object({ header: Header }))
const Observation = v.object({
  header: Header,
  inheritedEventCount: v.number(),
  events: v.custom<unknown[]>(Array.isArray),
})
const NotStored = v.object({ code: v.literal('SESSION_QUERY_SESSION_NOT_FOUND') })
const Resolved = v.union([v.object({ error: v.instance(Error) }), v.object({ agent: v.object({ id: v.string() }) })])
const NotFound = v.object({ code: v.literal('session/not-found') })
const WorkspaceEntry = v.optional(
  v.object({
    id: v.string(),
    sessionIds: v.custom<string[]>(Array.isArray),
    attachSession: v.custom<(id: string) => Promise<unknown>>(member => typeof member === 'function'),
  }),
)
const Cached = v.object({
  values: v.object({
    title: v.nullish(v.string()),
    sessionListMetadata: v.optional(v.object({ lastPromptAt: v.nullish(v.number()), blank: v.optional(v.boolean()) })),
  }),
})

/** A fork's header does not say how many events it copied. That number comes beside the header. */
export function headerOf(session: { header: SessionHeader; inheritedEventCount: number }): SessionHeader {
  return { ...session.header, seedLength: session.inheritedEventCount }
}

async function load({ members }: Access, id: string): Promise<void> {
  const member = 'sessionController.resolveAgent'
  const resolved = members.checked(member, Resolved, await members.require(member).resolveAgent(id))
  if ('error' in resolved) throw resolved.error
}

export async function loadUnlessHeld(access: Access, id: string): Promise<'loaded' | 'held'> {
  try {
    await load(access, id)
    return 'loaded'
  } catch (error) {
    if (v.is(v.object({ code: v.literal('session/writer-held') }), error)) return 'held'
    throw error
  }
}

/**
 * Given the id of a session that has had a turn, is archived or is not yet in its workspace, DSH's `create`
 * makes another session and says nothing. So it is called only for an id that DSH does not know.
 */
export async function create(access: Access, { id, cwd, preset }: NewSession): Promise<void> {
  const { members } = access
  const lookup = 'workspaceRegistry.resolveByPath'
  const workspace = members.checked(lookup, WorkspaceEntry, await members.require(lookup).resolveByPath(cwd))
  try {
    await load(access, id)
    // A crash can come after DSH has made a session and before it has listed the session in its workspace.
    if (workspace && !workspace.sessionIds.includes(id)) await workspace.attachSession(id)
  } catch (error) {
    if (!v.is(NotFound, error)) throw error
    const member = 'sessionController.create'
    const place = workspace ? { workspaceId: workspace.id } : { cwd }
    const made = await members
      .require(member)
      .create({ sessionId: id, ...place, ...(preset && { agentPreset: preset }) })
    members.checked(member, v.object({ sessionId: v.literal(id) }), made)
  }
}

export async function listStored({ members }: Access): Promise<StoredSession[]> {
  const member = 'sessionQuery.listSessions'
  const listed = members.checked(member, Listed, await members.require(member).listSessions())
  const current = members.find('sessionProjectionCache.cachedSnapshot')
  // A log that DSH has not migrated yet has only its title in the cache.
  const unmigrated = members.find('sessionProjectionCache.cachedPredecessorTitle')
  return listed.map(({ header }) => {
    const cached =
      current?.cachedSnapshot(header, ['title', 'sessionListMetadata']) ?? unmigrated?.cachedPredecessorTitle(header)
    const { title, sessionListMetadata } = v.is(Cached, cached) ? cached.values : {}
    // As in DSH's own list, a stored session was last active at the person's last prompt.
    const updatedAt = Math.max(header.createdAt, sessionListMetadata?.lastPromptAt ?? 0)
    return { header, title: title ?? undefined, updatedAt, cachedAsBlank: sessionListMetadata?.blank }
  })
}

/** The log is read with `observeSession`, because DSH's `readSession` replays and copies the whole log. */
export async function readStored({ members }: Access, id: string): ReturnType<Host['readStored']> {
  const member = 'sessionQuery.observeSession'
  let observation: Partial<Disposable> | undefined
  try {
    observation = await members.require(member).observeSession(id, { projectionMode: 'none' })
    const log = members.checked(member, Observation, observation)
    return { header: headerOf(log), events: log.events }
  } catch (error) {
    if (v.is(NotStored, error)) return undefined
    throw error
  } finally {
    observation?.[Symbol.dispose]?.()
  }
}
