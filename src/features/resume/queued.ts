/** A prompt that was queued at a crash runs when its session goes on. The person can see it, and drop it first. */
import type { QueuedPrompt } from '../../host/port.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { refusalFor } from '../../wording/say.ts'

type Parts = Pick<SessionParts, 'host' | 'directory'>

/** Loads the session, which starts no turn, and gives the prompts in the order in which they would run. */
export async function queuedPrompts({ host, directory }: Parts, sessionId: string): Promise<QueuedPrompt[]> {
  await directory.requireTopLevel(sessionId)
  if (!host.live(sessionId) && (await host.load(sessionId)) === 'held') throw refusalFor({ code: 'held-elsewhere' })
  return host.live(sessionId)?.queue.listPrompts() ?? []
}

/** Only the prompts that the person was shown go, and one that has begun meanwhile is passed over. */
export async function dropPrompts(parts: Parts, sessionId: string, ids: readonly string[]): Promise<void> {
  const queued = await queuedPrompts(parts, sessionId)
  const session = parts.host.live(sessionId)
  for (const { id } of queued) if (ids.includes(id)) session?.queue.withdraw(id)
  await session?.flush()
}
