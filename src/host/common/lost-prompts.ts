import { isPrompt } from './messages.ts'
import type { Message } from './services.ts'

interface Event {
  readonly type: string
  readonly data: {
    readonly id?: string
    readonly reason?: { readonly kind: string }
    readonly target?: 'next-turn' | 'next-step'
    readonly start?: number
    readonly removedCount?: number
    readonly inserted?: readonly Message[]
    readonly outcome?: string
  }
}

/**
 * A step takes its messages from the queue, saves the log, and only then records them, with a compaction
 * perhaps in between. These are the person's prompts that a crash caught there.
 */
export function promptsLostInCrash(log: readonly unknown[], seedLength: number): Message[] {
  const events = log as readonly Event[]
  if (events.findLast(event => event.type === 'turn/end')?.data.reason?.kind !== 'interrupted') return []
  const queues: Record<string, Message[]> = {}
  const taken = new Map<string, Message>()
  for (const { type, data } of events.slice(seedLength)) {
    if (type === 'turn/start') taken.clear()
    if (type === 'user/message') taken.delete(data.id ?? '')
    if (type !== 'agent/inbox/spliced') continue
    const { target = '', start = 0, removedCount = 0, inserted = [], outcome } = data
    const removed = (queues[target] ??= []).splice(start, removedCount, ...inserted)
    if (outcome === undefined) for (const message of removed.filter(isPrompt)) taken.set(message.id, message)
    for (const { id } of inserted) taken.delete(id)
  }
  return [...taken.values()]
}
