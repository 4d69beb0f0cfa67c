import * as v from 'valibot'
import type { CreateRequest } from '../common/dialect.ts'
import type { Host, StoredSession } from '../port.ts'
import type { Context02, Workspace02 } from './services.ts'
import { headerOf, storedSessionOf } from './translate.ts'

const NotStored = v.object({ code: v.literal('SESSION_QUERY_SESSION_NOT_FOUND') })

export async function load(ctx: Context02, id: string): Promise<void> {
  const { error } = await ctx.sessionController.resolveAgent(id)
  if (error) throw error
}

/**
 * Given the id of a session that has had a turn, is archived or is not yet in its workspace, DSH's `create`
 * makes another session and says nothing. So it is called only for an id that DSH does not know.
 */
export async function create(
  ctx: Context02,
  request: CreateRequest,
  workspace: Workspace02 | undefined,
): Promise<void> {
  const { sessionId } = request
  const { error } = await ctx.sessionController.resolveAgent(sessionId)
  if (!error) {
    // A crash can fall between DSH's making a session and its listing it in the workspace.
    if (workspace && !workspace.sessionIds.includes(sessionId)) await workspace.attachSession(sessionId)
    return
  }
  if (error.code !== 'session/not-found') throw error
  const made = await ctx.sessionController.create(request)
  if (made.sessionId !== sessionId) throw new Error(`DSH made the session ${made.sessionId} in place of ${sessionId}`)
}

export async function listStored(ctx: Context02): Promise<StoredSession[]> {
  const cache = ctx.get('sessionProjectionCache')
  return (await ctx.sessionQuery.listSessions()).map(({ header }) =>
    storedSessionOf(
      header,
      // A log that is still in an older format has only its title in the cache.
      cache?.cachedSnapshot(header, ['title', 'sessionListMetadata']) ?? cache?.cachedPredecessorTitle(header),
    ),
  )
}

/** An observation, because `readSession` replays and copies the whole log. */
export async function readStored(ctx: Context02, id: string): ReturnType<Host['readStored']> {
  try {
    using observation = await ctx.sessionQuery.observeSession(id, { projectionMode: 'none' })
    return { header: headerOf(observation), events: observation.events }
  } catch (error) {
    if (v.is(NotStored, error)) return undefined
    throw error
  }
}
