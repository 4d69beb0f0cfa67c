/**
 * This file reads the approvals that DSH's page can answer. The page offers one for each session, whether or not that
 * is open.
 */
import * as v from 'valibot'
import type { Members } from './members.ts'
import type { Approval, Store } from './port.ts'

const Pending = v.object({
  kind: v.literal('approval'),
  sessionId: v.optional(v.string()),
  toolName: v.string(),
  callId: v.optional(v.string()),
  reason: v.optional(v.string()),
  displayReason: v.fallback(v.object({ en: v.optional(v.string()), zh: v.optional(v.string()) }), {}),
  answer: v.function(),
})
const BySession = v.map(v.string(), v.unknown())
const Statuses = v.map(v.string(), v.object({ pendingInteraction: v.unknown() }))

/** Returns `undefined` for a question, a plan, and anything else that is not known to be an approval. */
export function approvalOf(interaction: unknown): Approval | undefined {
  const parsed = v.safeParse(Pending, interaction)
  if (!parsed.success) return undefined
  const { sessionId, toolName, callId, reason, displayReason, answer } = parsed.output
  const en = displayReason.en ?? reason
  return {
    sessionId,
    tool: toolName,
    callId,
    reason: { en, zh: displayReason.zh ?? en },
    async answer(allow) {
      try {
        await answer.call(interaction, allow ? 'allowed-once' : 'rejected')
        return true
      } catch {
        return false
      }
    },
  }
}

/** Follows the one interaction that the page offers for each session, and keeps those that `read` knows. */
export function followInteractions<Item>(
  members: Members,
  read: (interaction: unknown) => Item | undefined,
): Store<ReadonlyMap<string, Item>> {
  function among(interactions: Iterable<readonly [string, unknown]>): Map<string, Item> {
    const items = new Map<string, Item>()
    for (const [sessionId, interaction] of interactions) {
      const item = interaction ? read(interaction) : undefined
      if (item) items.set(sessionId, item)
    }
    return items
  }
  return members.follow('uiSession', 'uiSession.pendingInteractions', new Map<string, Item>(), service =>
    service.pendingInteractions
      ? { source: service.pendingInteractions, read: snapshot => among(v.parse(BySession, snapshot)) }
      : {
          source: service.sessionStatus,
          read: snapshot =>
            among(Array.from(v.parse(Statuses, snapshot), ([id, status]) => [id, status.pendingInteraction])),
        },
  )
}
