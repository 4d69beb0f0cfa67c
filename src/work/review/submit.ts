/** Records what a reviewer submits. A later submission for the same part takes the place of the earlier one. */
import type { Submission, Submitted } from '../../ledger/reviewer.ts'
import { isUnderWay } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Caller } from '../../sessions/calls.ts'
import { currentMask } from '../../util/mask.ts'
import { reviewedBy } from '../model/places.ts'
import { reviewedTasks } from '../model/reviewing.ts'
import type { Using } from '../parts.ts'
import { placed } from './places.ts'

const TOO_LATE = 'No review is being waited for now, so nothing was recorded. Give your findings in your reply.'

/** Gives the findings as they were recorded. */
export async function submitReview(
  { host, ledger, plans, tasks, worktrees }: Using<'host' | 'ledger' | 'plans' | 'tasks' | 'worktrees'>,
  caller: Caller,
  { summary, findings }: Submission,
): Promise<readonly Submitted[]> {
  const own = tasks.all.find(task => task.reviews && task.worker === caller.line && isUnderWay(task))
  const plan = reviewedBy(ledger.data, own)
  const reading = plan?.reviewer?.reading
  if (!own || !plan || !reading) throw new Refusal(TOO_LATE)
  const known = plan.isLone
    ? reviewedTasks(ledger.data, plan).map(({ id }) => id)
    : reading.landed.map(({ task }) => task)
  const [mask, { git }] = await Promise.all([currentMask(host), worktrees.repositoryOf(plan)])
  const masked = findings.map(({ task: named, path, text, ...finding }) => {
    const task = named && known.find(id => id.toLowerCase() === named.toLowerCase())
    if (named && !task)
      throw new Refusal(`Nothing was recorded: task_id must be one of ${known.join(', ')}, or be left out.`)
    const earlier = plan.reviewer?.findings.find(({ id }) => id === finding.id)
    return { ...finding, task: task ?? earlier?.task, path: path && mask(path), text: mask(text) }
  })
  const folders = { top: plans.place(own.id).work.checkout?.path ?? '/', folder: plan.folder }
  const submission = { summary: mask(summary), findings: await placed(git, reading, folders, masked) }
  const isRecorded = await plans.tell(plan.id, {
    kind: 'reviewed',
    change: ({ reading: now, ...reviewer }) =>
      now?.covers === reading.covers && now.part === reading.part
        ? { ...reviewer, reading: { ...now, submissions: [...now.submissions.slice(0, now.part), submission] } }
        : undefined,
  })
  if (!isRecorded) throw new Refusal(TOO_LATE)
  return submission.findings
}
