/**
 * This file reads the approvals that DSH's page can answer. The page offers one for each session, whether or not that
 * is open.
 */
import * as v from 'valibot'
import type { Members } from './members.ts'
import type { Approval, Page } from './port.ts'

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

function approvalsAmong(interactions: Iterable<readonly [string, unknown]>): Map<string, Approval> {
  const approvals = new Map<string, Approval>()
  for (const [sessionId, interaction] of interactions) {
    const approval = interaction ? approvalOf(interaction) : undefined
    if (approval) approvals.set(sessionId, approval)
  }
  return approvals
}

export function approvalsOf(members: Members): Page['approvals'] {
  return members.follow('uiSession', 'uiSession.pendingInteractions', new Map<string, Approval>(), service =>
    service.pendingInteractions
      ? { source: service.pendingInteractions, read: snapshot => approvalsAmong(v.parse(BySession, snapshot)) }
      : {
          source: service.sessionStatus,
          read: snapshot =>
            approvalsAmong(Array.from(v.parse(Statuses, snapshot), ([id, status]) => [id, status.pendingInteraction])),
        },
  )
}
