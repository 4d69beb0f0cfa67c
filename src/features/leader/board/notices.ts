/** A Leader hears with its next turn what the person has done on the board. No notice here starts a turn. */
import type { Task } from '../../../ledger/task.ts'
import { SIGNATURE } from '../../../protocol/envelope.ts'
import type { NoticeSummary } from '../../../protocol/reasons/notices.ts'
import { fewOf } from '../../../protocol/reasons/table.ts'
import type { UnsentMail } from '../../../mail/post.ts'
import { inertJson } from '../../../util/text.ts'
import { listOf } from '../../../wording/voices.ts'
import type { LeaderParts } from '../parts.ts'

type Work = Pick<Task, 'id' | 'leader'>

function notice({ leader }: Work, summary: NoticeSummary, text: string): UnsentMail {
  return { to: leader, mode: 'inject', loads: false, text: `${text} ${SIGNATURE}`, summary }
}

export function discardedNotice(work: Work, others: readonly string[]): UnsentMail {
  const rest = others.length > 0 ? ` That also ended ${others.join(', ')}.` : ''
  const summary = { code: 'notice-task-discarded', params: { task: work.id } } as const
  return notice(work, summary, `The person discarded ${work.id}.${rest} Do not dispatch it again unless they ask.`)
}

export function publishedNotice(work: Work, branch: string): UnsentMail {
  const summary = { code: 'notice-task-published', params: { task: work.id } } as const
  return notice(work, summary, `The person published ${work.id} as the branch ${inertJson(branch)}. Do not merge it.`)
}

/** `what` completes the sentence "The person …". */
export function amendedNotice(work: Work, what: string): UnsentMail {
  const summary = { code: 'notice-task-amended', params: { task: work.id } } as const
  return notice(work, summary, `The person ${what} on the board. A report will follow by itself.`)
}

export function undoneNotice(work: Work, paths: readonly string[]): UnsentMail {
  const summary = { code: 'notice-work-undone', params: { paths: listOf(fewOf(paths)) } } as const
  return notice(
    work,
    summary,
    `The person undid the changes of task ${work.id} to ${listOf(fewOf(paths.map(inertJson)))}.`,
  )
}

export function takenBackNotice(work: Work, paths: readonly string[]): UnsentMail {
  const summary = { code: 'notice-work-back', params: { paths: listOf(fewOf(paths)) } } as const
  const files = listOf(fewOf(paths.map(inertJson)))
  return notice(
    work,
    summary,
    `The person took their undo back, so the changes of task ${work.id} are in ${files} again.`,
  )
}

export async function tellLeader(
  { ledger, post }: Pick<LeaderParts, 'ledger' | 'post'>,
  mail: UnsentMail,
): Promise<void> {
  await ledger.update(write => post.send(write, 'notice', mail))
}
