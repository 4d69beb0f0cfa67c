import type { LogPosition } from './port.ts'
import { isPrompt } from './messages.ts'
import type { Message } from './services.ts'

/** A shutdown empties the queues within this time of stopping the plugin. A later removal may be the person's. */
const SHUTDOWN_MS = 1000

interface Event {
  readonly type: string
  readonly seq: number
  readonly time: number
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

/** Says whether the message with this id has entered the conversation. */
export function isLogged(log: readonly unknown[], id: string): boolean {
  return (log as readonly Event[]).some(({ type, data }) => type === 'user/message' && data.id === id)
}

/**
 * Finds the person's prompts that a restart lost. A step takes its messages from the queue, saves the log, perhaps
 * compacts, and only then records them, so a crash in between loses them. Those come first, and then the prompts that
 * were cancelled by the shutdown that began at `stop`.
 */
export function lostPrompts(log: readonly unknown[], seedLength: number, stop: LogPosition | undefined): Message[] {
  const events = log as readonly Event[]
  const cutOff = events.findLast(event => event.type === 'turn/end')?.data.reason?.kind === 'interrupted'
  if (!cutOff && !stop) return []
  const queues: Record<string, Message[]> = {}
  const taken = new Map<string, Message>()
  const cancelled = new Map<string, Message>()
  for (const { type, seq, time, data } of events.slice(seedLength)) {
    if (type === 'turn/start') taken.clear()
    if (type === 'user/message') taken.delete(data.id ?? '')
    if (type !== 'agent/inbox/spliced') continue
    const { target = '', start = 0, removedCount = 0, inserted = [], outcome } = data
    const removed = (queues[target] ??= []).splice(start, removedCount, ...inserted)
    for (const message of removed.filter(isPrompt)) {
      if (outcome === undefined) taken.set(message.id, message)
      else if (stop && seq > stop.seq && time <= stop.at + SHUTDOWN_MS) cancelled.set(message.id, message)
    }
    for (const { id } of inserted) {
      taken.delete(id)
      cancelled.delete(id)
    }
  }
  return [...(cutOff ? taken.values() : []), ...cancelled.values()]
}
