/** Gives a plan's review in the form that tools, reports and the page share. */
import type { Reviewer } from '../../ledger/reviewer.ts'
import type { ReviewerResult } from '../../protocol/views.ts'
import { clip } from '../../util/text.ts'

/** A Leader only has to know what was found. The person reads all of it on the board. */
export const CHARS_FOR_LEADER = 300

/** A plan whose reviewer has read nothing, and has not failed, has no result. */
export function resultOfReviewer(reviewer: Reviewer | undefined, most = Infinity): ReviewerResult | undefined {
  const { summary, findings = [], unread, missing } = reviewer ?? {}
  if (summary === undefined && !missing) return undefined
  return {
    missing:
      !missing || missing.code.startsWith('review-') ? missing : { code: 'reviewer-failed', params: { why: missing } },
    summary: summary && clip(summary, 2 * most),
    findings: findings.map(({ severity, fate, path, line, task, text, reply }) => ({
      severity,
      fate,
      path,
      line,
      task_id: task,
      text: clip(text, most),
      reply: reply && fate !== 'mended' ? clip(reply, most) : undefined,
    })),
    not_read: unread,
  }
}
