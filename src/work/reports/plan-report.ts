/** What a Leader reads of a plan: its evidence, its report, and the notices of a plan that cannot go on. */
import { type Plan, resultOf, tipOf } from '../../ledger/plan.ts'
import { branchFor, statusOfTask } from '../../ledger/task.ts'
import { named } from '../../protocol/envelope.ts'
import type { Reason } from '../../protocol/reasons/index.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { clipMiddle, oneLine } from '../../util/text.ts'
import { dataForMail } from '../../wording/data.ts'
import { hindranceGuidance, toLeader, withoutWaking } from './letters.ts'
import { oldFailureGuidance } from './old-failure.ts'
import { shownUsage, usageOfPlan, type Usages } from '../logs/usage.ts'
import {
  checksOfWhole,
  doubtsOf,
  landedTasks,
  shownChanges,
  statusOfPlan,
  tasksOf,
  verdictOfPlan,
} from '../model/standing.ts'
import type { Using } from '../parts.ts'
import { placeOf, type Records } from '../model/places.ts'
import { proofOfTask } from '../model/proving.ts'
import type { UnsentMail } from '../../mail/post.ts'
import { fromGit } from './evidence.ts'
import { notesInWords } from './shared.ts'
import { CHARS_FOR_LEADER, resultOfReviewer } from './review-result.ts'
import { summaryOf } from './summary.ts'
import { deliveryOf } from '../model/publishing.ts'

type Parts = Using<'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'tasks'>

const SUMMARY_CHARS = 600

export function evidenceOfPlan(data: Records, tasks: Usages, plan: Plan, mask: Mask): object {
  const show = (text: string): string => oneLine(mask(text), 200)
  const [changes, failed] = [shownChanges(data, plan), resultOf(plan)?.verdict.failed]
  const commands = failed ? [failed.command] : checksOfWhole(data, plan)
  const proofs = landedTasks(data, plan).flatMap(task => {
    const { label } = proofOfTask(task, placeOf(data, task)?.work) ?? {}
    return label ? [[task.id, label] as const] : []
  })
  return {
    verdict: verdictOfPlan(plan) ?? 'unchecked',
    check:
      commands.length > 0 ? { command: commands.map(show).join(' && '), ...failed?.run, passed: undefined } : undefined,
    proofs: proofs.length > 0 ? Object.fromEntries(proofs) : undefined,
    review: resultOfReviewer(plan.reviewer, CHARS_FOR_LEADER),
    findings: doubtsOf(plan),
    files_changed: [],
    files_changed_more: 0,
    ...(changes && fromGit(changes, show)),
    usage: shownUsage(usageOfPlan(tasks, plan)),
  }
}

function toLeaderOf({ lines }: Parts, plan: Plan, letter: Omit<Parameters<typeof toLeader>[1], 'from'>): UnsentMail {
  return toLeader(plan, { ...letter, from: lines.current(plan.leader) })
}

/** `plan` is the plan as it has ended. */
export async function planReport(parts: Parts, plan: Plan): Promise<UnsentMail> {
  const { host, ledger, settings } = parts
  const mask = await currentMask(host)
  const all = tasksOf(ledger.data, plan)
  const landed = landedTasks(ledger.data, plan)
  const room = Math.max(100, Math.min(SUMMARY_CHARS, Math.floor((2 * settings().reportMaxChars) / landed.length)))
  const summaries = landed.map(async task => {
    const words = await summaryOf(parts, task, mask)
    const shown =
      task.kind === 'research'
        ? clipMiddle(words, settings().reportMaxChars)
        : clipMiddle(oneLine(words, Infinity), room)
    return `${task.id} ${task.title}${words && ': '}${shown}`
  })
  const status = statusOfPlan(ledger.data, plan)
  const isToPublish = deliveryOf(plan) === 'pull_request'
  const givenUp = all.filter(task => statusOfTask(task) === 'cancelled').map(({ id }) => id)
  return toLeaderOf(parts, plan, {
    kind: 'report',
    headline: `Report on plan ${plan.id} ${named(plan.title)}: ${status}`,
    guidance: resultOf(plan)?.verdict.failed?.run.onBase
      ? `The tasks passed one by one, and their work fails the check of the whole. ${oldFailureGuidance(plan.id)}`
      : status === 'failed'
        ? 'The tasks passed one by one, and their work fails the check of the whole. Put the task at fault right with amend_task.'
        : givenUp.length > 0
          ? `Some of its tasks were cancelled. Ask the person whether to ${isToPublish ? 'publish' : 'merge'} or to discard the rest.`
          : landed.every(({ kind }) => kind === 'research')
            ? 'Tell the person what was found. The plan has nothing to merge.'
            : `Call ${isToPublish ? 'publish_task' : 'merge_task'} with ${plan.id} now: its card is the person's review.`,
    body: [...(await Promise.all(summaries)), ...notesInWords(ledger.data, plan, settings().reportMaxChars)].join(
      '\n\n',
    ),
    data: dataForMail({
      task: { id: plan.id, status, branch: branchFor(plan.id), commit: tipOf(plan).slice(0, 12) },
      evidence: evidenceOfPlan(ledger.data, parts.tasks, plan, mask),
      cancelled_with_it: givenUp.length > 0 ? givenUp : undefined,
    }),
  })
}

export function planNotice(parts: Parts, plan: Plan, status: 'paused' | 'blocked', note: Reason): UnsentMail {
  const guidance =
    note.code === 'budget-spent'
      ? `Ask the person whether to raise ${note.params.isCost ? 'cost' : 'token'}_budget, with amend_task on ${plan.id}.`
      : note.code === 'plan-stuck' && note.params.cause.code === 'cannot-run' && hindranceGuidance(plan.id)
  const mail = toLeaderOf(parts, plan, {
    kind: 'notice',
    headline: `Plan ${plan.id} ${named(plan.title)} is ${status}`,
    guidance: guidance || 'The board shows this to the person. The plugin keeps trying until the cause is gone.',
    body: '',
    data: dataForMail({ task: { id: plan.id, status, note } }),
  })
  return guidance ? mail : withoutWaking(mail)
}
