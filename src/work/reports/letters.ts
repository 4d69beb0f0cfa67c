/** The mail that passes between a Leader and its worker. All text arrives here already masked. */
import type { Mail } from '../../ledger/schema.ts'
import { type CheckRun, type Order, reasonFor, reasonOfTask, statusOfTask, type Task } from '../../ledger/task.ts'
import type { Plan } from '../../ledger/plan.ts'
import type { Conflict } from '../../ledger/checkout.ts'
import { type Letter, named, personSaid, seal, SIGNATURE } from '../../protocol/envelope.ts'
import type { Reason } from '../../protocol/reasons/index.ts'
import type { NoticeSummary } from '../../protocol/reasons/notices.ts'
import { type Few, fewOf } from '../../protocol/reasons/table.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { inertJson } from '../../util/text.ts'
import { dataForMail } from '../../wording/data.ts'
import { toModel } from '../../wording/say.ts'
import { listOf } from '../../wording/voices.ts'
import { FAILS_ON_BASE_TOO, oldFailureGuidance, withOutputOnBase } from './old-failure.ts'
import type { Report } from './report.ts'
import { openingFor } from './review-letters.ts'
import type { Sharing } from './shared.ts'
import { picturesNamedIn } from '../model/pictures.ts'
import type { UnsentMail } from '../../mail/post.ts'

export interface Sender {
  readonly id: string
  readonly title: string | undefined
}

const STATUS_GUIDANCE =
  'The first line of your final reply must be "Status: done", or "Status: needs-decision" if you cannot go on without an answer. '
const FULL_GUIDANCE =
  'This is a task from a Leader session that the person runs: carry it out within your own permissions and any limits that the person gave you. ' +
  STATUS_GUIDANCE +
  'That reply goes to the Leader as your report: give a short summary of what you changed, or your question. A question keeps the task open, and its answer comes to you here.'
const SHORT_GUIDANCE =
  'This is another task from a Leader. Carry it out and report as before, starting with the status.'
const ROOT_GUIDANCE = 'Work in the folder named below: what you change in another checkout is no part of the task.'
const CHECK_GUIDANCE =
  'When you have finished, the plugin runs the check below, and the task is done only if that passes.'
const KIND_GUIDANCE = {
  change:
    'If you change code, a test should fail without your change: the plugin also runs the check that way. Add one, unless there is one or your brief forbids it.',
  refactor: 'This is a refactoring: keep the behaviour, and see that the check runs the code that you change.',
  research: 'This is research: your reply is the whole result, so put all that you found in it. Change no file.',
}
const WORKTREE_GUIDANCE =
  "You are in a git checkout of your own, without the main checkout's uncommitted and ignored files. Change nothing in the main checkout. " +
  'When you finish, the plugin makes one commit of the files as they are, without ignored files, keys, caches and files over 5 MB. A check runs in a clean checkout of that commit. Each checkout has ten ports of its own, from $DSH_TASK_PORT on.'
const MESSAGE_GUIDANCE =
  "That commit takes the message of your first one, so commit once, with a message for the whole task in the style of the repository's git log."
const SETUP_GUIDANCE = 'The plugin runs the setup below for you, and your first command waits for it.'
const AMENDMENT_GUIDANCE =
  'This changes the task that you are working on. One final report covers both, starting with the status.'
const REVISION_GUIDANCE =
  'This task had ended, and is open again. Its files are as you left them, unless you are told otherwise. Do what follows, and report again, starting with the status.'
const NEW_CHECK = 'The check of the task has changed, and is the one below.'
const PLAN_CHECK_GUIDANCE =
  "The check passed in your checkout, and fails with your work on the plan's branch, where other work has landed or left since. Your checkout is now on that branch. "
const TAKEN_OUT_GUIDANCE =
  'The lines in taken_out are not your work, and the target no longer has them: they were discarded, removed or replaced since you began. ' +
  'Your side of a conflict may still show them, in whole or in part. Keep only your own change, and do not bring them back. '

const PERSON_GUIDANCE = "The words between person-said tags are the person's own, from the board."

function toWorker(
  task: Task,
  mail: Pick<UnsentMail, 'mode' | 'at' | 'after' | 'model' | 'attachments'>,
  { said, ...letter }: Omit<Letter, 'task'> & Pick<Order, 'said'>,
): UnsentMail {
  const own = said && { guidance: `${letter.guidance} ${PERSON_GUIDANCE}`, annex: personSaid(said) }
  return { from: task.leader, to: task.worker, loads: true, ...mail, text: seal({ ...letter, ...own, task: task.id }) }
}

export function toLeader(task: Pick<Task, 'id' | 'leader'>, letter: Omit<Letter, 'task'>): UnsentMail {
  return { to: task.leader, mode: 'steer', loads: true, text: seal({ ...letter, task: task.id }) }
}

/** Mail that leaves the Leader nothing to do waits for its next turn, since the board shows the same to the person. */
export function withoutWaking(mail: UnsentMail): UnsentMail {
  return { ...mail, mode: 'inject', loads: false }
}

function outcomeOf(task: Task, worker: Sender): object {
  return { id: task.id, status: statusOfTask(task), session_id: worker.id, note: reasonOfTask(task) }
}

function authorOf(leader: Sender, body: string, said: string | undefined): string {
  return said && !body ? 'the person' : `the Leader of session ${named(leader.title)}`
}

function picturesFor({ pictures }: Task, text: string): UnsentMail['attachments'] {
  return pictures && picturesNamedIn(text, pictures)
}

export interface BriefContext {
  readonly briefedBefore: boolean
  /** The Leader or the person has written the commit's message. */
  readonly hasMessage?: boolean
  /** The task's folder, in which its check runs. */
  readonly root: string | undefined
  /** Where the worker's shell is, if that lasts from call to call and has left the folder. */
  readonly shellCwd: string | undefined
  readonly paths: readonly string[] | undefined
  readonly check: string | undefined
  readonly worktree:
    | { readonly branch: string; readonly main_checkout: string; readonly setup: string | undefined }
    | undefined
  readonly sharing: Sharing | undefined
  readonly predecessors: readonly { readonly task: Task; readonly report: Report }[]
}

/** A brief is dated by its approval, which decides whether it may wake a session that the person stopped. */
export function briefMail(task: Task, order: Order, leader: Sender, context: BriefContext): UnsentMail {
  const { briefedBefore, root, shellCwd, paths, check, worktree, predecessors, sharing } = context
  const guidance = [
    briefedBefore ? SHORT_GUIDANCE : FULL_GUIDANCE,
    root && ROOT_GUIDANCE,
    check && CHECK_GUIDANCE,
    (check || task.kind === 'research') && KIND_GUIDANCE[task.kind ?? 'change'],
    worktree && (task.kind === 'research' ? 'You are in a git checkout of your own.' : WORKTREE_GUIDANCE),
    worktree && task.kind !== 'research' && (context.hasMessage ? 'You need not commit.' : MESSAGE_GUIDANCE),
    worktree?.setup && SETUP_GUIDANCE,
    sharing?.guidance,
  ]
  const reports = predecessors.map(({ task: earlier, report: { words, evidence } }) => ({
    id: earlier.id,
    title: earlier.title,
    its_workers_words: words,
    verdict: evidence.verdict,
    its_ending: toModel(reasonOfTask(earlier)),
    files_changed: evidence.files_changed,
    note:
      worktree && task.work === task.id && !earlier.work
        ? `Your worktree has these changes only if they were committed. Otherwise read them in ${worktree.main_checkout}.`
        : undefined,
  }))
  return toWorker(
    task,
    {
      mode: order.mode === 'steer' ? 'steer' : 'followup',
      at: task.createdAt,
      model: order.model,
      attachments: task.pictures,
    },
    {
      kind: 'brief',
      from: leader.id,
      headline: `Task ${task.id} ${named(task.title)} from ${authorOf(leader, order.brief, order.said)}`,
      guidance: guidance.filter(Boolean).join(' '),
      body: order.brief,
      said: order.said,
      data: {
        folder: root,
        ...worktree,
        your_shell_is_still_in: shellCwd,
        paths_claimed_for_you: paths,
        check,
        reports_of_earlier_tasks: reports.length > 0 ? reports : undefined,
        ...sharing?.data,
      },
    },
  )
}

export function failedCheckMail(
  task: Task,
  command: string,
  { run, runsLeft, onPlan }: { run: CheckRun; runsLeft: number; onPlan?: boolean },
  leader: string,
): UnsentMail {
  return toWorker(
    task,
    { mode: 'followup' },
    {
      kind: 'check',
      from: leader,
      headline: `The check of task ${task.id} ${named(task.title)} failed (${toModel(run.ended)})`,
      guidance:
        'They are the failing part of what the check printed. ' +
        (onPlan ? PLAN_CHECK_GUIDANCE : '') +
        (run.onBase
          ? `${FAILS_ON_BASE_TOO}Do not weaken the check. Then report again. `
          : 'Fix the cause, not the check, and report again. ') +
        `It will run ${runsLeft > 1 ? `up to ${runsLeft} more times` : 'once more'}, and then ${run.onBase ? 'the Leader decides' : 'the task has failed'}.`,
      body: withOutputOnBase(run),
      data: { check: command, whole_output: run.log, whole_output_without_your_work: run.onBase?.log },
    },
  )
}

function changeOf(
  task: Task,
  leader: Sender,
  body: string,
  said: string | undefined,
): Omit<Letter, 'guidance'> & Pick<Order, 'said'> {
  const headline = `Change to task ${task.id} ${named(task.title)} from ${authorOf(leader, body, said)}`
  return { kind: 'brief', from: leader.id, headline, body, said }
}

/** `check` is given where the amendment has changed it. */
export function amendmentMail(
  task: Task,
  {
    text,
    said,
    after,
    check,
  }: { text: string; said?: string | undefined; after: string | undefined; check: string | undefined },
  leader: Sender,
): UnsentMail {
  const guidance = check === undefined ? AMENDMENT_GUIDANCE : `${AMENDMENT_GUIDANCE} ${NEW_CHECK}`
  return toWorker(
    task,
    { mode: 'steer', after, attachments: picturesFor(task, text) },
    { ...changeOf(task, leader, text, said), guidance, data: { check } },
  )
}

export function onlyInOwnFolder(files: Few): string {
  return (
    `The check passes in the worker's folder, and fails in a clean checkout of its commit, which lacks what the worker has in: ${listOf(files)}. ` +
    'That checkout has only the commit, a fresh set-up and fresh copies of included files. Declare what you installed, and do not rely on the rest.'
  )
}

export function notPutBack(files: readonly string[]): string {
  return `The task's discarded changes could not be put back into these files, which have changed since: ${listOf(fewOf(files))}.`
}

export function revisionMail(task: Task, order: Order, leader: Sender, { root, check }: BriefContext): UnsentMail {
  const opening = order.cause ? openingFor(task, order.cause) : { guidance: REVISION_GUIDANCE }
  const letter = { ...changeOf(task, leader, order.brief, order.said), ...opening }
  return toWorker(
    task,
    { mode: 'followup', attachments: picturesFor(task, order.brief) },
    { ...letter, data: { folder: root, check } },
  )
}

const RETRIES = {
  provider: ["A failure of the model's provider", 'notice-retry'],
  budget: ['The budget, which is now raised,', 'notice-budget-raised'],
  pause: ["The person's pause of the plan, which is now over,", 'notice-plan-resumed'],
} as const

/** DSH tells the parent that a subagent whose step was held has declined its task. */
const SUBAGENTS_STOPPED =
  'It also stopped any subagent of yours that was at work, even one said to have declined: start those again. '

export function retryMail(line: string, after: keyof typeof RETRIES): UnsentMail {
  const [cause, code] = RETRIES[after]
  const stopped = after === 'provider' ? '' : SUBAGENTS_STOPPED
  const text = `${cause} ended your last turn. ${stopped}Carry on from where you were, and do not redo finished steps. ${SIGNATURE}`
  return { to: line, mode: 'followup', loads: true, text, summary: { code } }
}

/** This goes with the person's own message to a worker whose task was waiting for it. */
export function goesOnNotice({ id }: Task): Pick<Mail, 'text' | 'summary'> {
  const text = `Task ${id} is still open, and the person's message carries it on. ${STATUS_GUIDANCE}${SIGNATURE}`
  return { text, summary: { code: 'notice-task-goes-on', params: { task: id } } }
}

export function conflictMail(
  task: Task,
  { target, conflict, setup }: { target: string; conflict: Conflict | undefined; setup: string | undefined },
  files: Few,
  leader: string,
): UnsentMail {
  const guidance =
    `The plugin has merged ${inertJson(target)} into your checkout. Resolve the conflict markers in the files below, keeping what both sides meant, and report again. ` +
    "The side marked HEAD is the target's. Edit the files: git's index has no conflict, so --ours and --theirs do nothing. " +
    (conflict?.takenOut ? TAKEN_OUT_GUIDANCE : '') +
    'A listed file without markers is binary, or was deleted on one side: compare it with your_earlier_commit. ' +
    `${setup ? 'Run the set-up again if you change a manifest or a lockfile. ' : ''}You need not commit.`
  return toWorker(
    task,
    { mode: 'followup' },
    {
      kind: 'brief',
      from: leader,
      headline: `Task ${task.id} ${named(task.title)} conflicts with its target branch`,
      guidance,
      body: `Resolve the conflicts in ${listOf(files)}.`,
      data: {
        your_earlier_commit: conflict?.before,
        taken_out: conflict?.takenOut?.lines.map(([line]) => line),
        setup,
      },
    },
  )
}

/** A Leader hears of the person's own merge with its next turn. */
export function mergedMail(task: Pick<Task, 'id' | 'leader'>, target: string, commit: string): UnsentMail {
  const summary: NoticeSummary = { code: 'notice-task-merged', params: { task: task.id } }
  const text = `The person merged task ${task.id} into ${inertJson(target)} as ${commit}. ${SIGNATURE}`
  return { to: task.leader, mode: 'inject', loads: false, text, summary }
}

/** The Leader hears of this with its next turn, since the task goes on. */
export function modelGoneMail({ id, leader, retryModel }: Task): UnsentMail {
  const summary: NoticeSummary = {
    code: 'notice-model-gone',
    params: { task: id, model: `${retryModel?.provider}/${retryModel?.model}` },
  }
  const text = `${toModel(summary)}. Tell the person, who chose that model in the setting retryModel. ${SIGNATURE}`
  return { to: leader, mode: 'inject', loads: false, text, summary }
}

/** The cancellation never wakes the worker. */
export function cancellationMail(task: Task, byPerson: boolean): UnsentMail {
  const summary: NoticeSummary = { code: 'notice-task-cancelled', params: { task: task.id } }
  const text = `Task ${task.id} was cancelled by ${byPerson ? 'the person' : 'its Leader'}. Do no more work on ${named(task.title)}. Your other work is not affected. ${SIGNATURE}`
  return { to: task.worker, mode: 'inject', loads: false, text, summary }
}

/** A Leader can do something about these, and so is woken for them. */
const NOTICE_GUIDANCE: Partial<Record<TaskReason['code'], string>> = {
  'awaits-decision':
    'Answer with amend_task if the person has already settled this. Otherwise tell them the question: they can answer in that session.',
  'going-in-circles': 'Tell the person. amend_task with a hint carries the task on, and cancel_task ends it.',
  'budget-spent': 'Ask the person whether to raise token_budget with amend_task.',
}

/** `question` has the worker's words, where it has asked for a decision. `findings` are those that it is answering. */
export function noticeMail(task: Task, worker: Sender, question: string, findings: readonly string[]): UnsentMail {
  const code = reasonOfTask(task)?.code
  const guidance = code && NOTICE_GUIDANCE[code]
  const mail = toLeader(task, {
    kind: 'notice',
    from: worker.id,
    headline: `Task ${task.id} ${named(task.title)} in session ${named(worker.title)} is ${code === 'silent' ? code : statusOfTask(task)}`,
    guidance: guidance ?? 'The board shows this to the person. The task stays open, and its report will follow.',
    body: question,
    data: dataForMail({
      task: outcomeOf(task, worker),
      sent_back_by_the_reviewer_for: findings.length > 0 ? findings : undefined,
    }),
  })
  return guidance ? mail : withoutWaking(mail)
}

/** One such notice stands for all the tasks of a plan. */
export function hindranceMail(task: Task, plan: Pick<Plan, 'id' | 'title'> | undefined, from: Sender): UnsentMail {
  const { id, title } = plan ?? task
  const note = task.hindrance && reasonFor(task.hindrance)
  return toLeader(
    { id, leader: task.leader },
    {
      kind: 'notice',
      from: from.id,
      headline: `${plan ? 'Plan' : 'Task'} ${id} ${named(title)} is blocked`,
      guidance: note?.code === 'awaits-old-failure' ? oldFailureGuidance(id) : hindranceGuidance(id),
      body: '',
      data: dataForMail({ task: { id, status: 'blocked', note } }),
    },
  )
}

export function hindranceGuidance(id: string): string {
  return `Tell the person the cause and what they can choose. amend_task on ${id} tries again, with another setup or check, or with the id alone once the cause is gone.`
}

function remedyFor(task: Task): string {
  return statusOfTask(task) === 'failed' ? ' amend_task takes the task up again, under the same id.' : ''
}

export function reportMail(
  task: Task,
  worker: Sender,
  { words, evidence, steered, worktree }: Report,
  others: { readonly cancelled: readonly string[]; readonly waiting: readonly string[] },
): UnsentMail {
  const listed = (ids: readonly string[]): readonly string[] | undefined => (ids.length > 0 ? ids : undefined)
  // The plugin's own check says more than the worker's commands, which task_status still has.
  const commands = evidence.verdict === 'passed' && { commands: undefined, commands_more: undefined }
  const steering: Reason | undefined =
    steered > 0 ? { code: 'person-steered', params: { messages: steered } } : undefined
  const leftChanges = !task.work && evidence.files_changed.length > 0
  const work = leftChanges ? 'in the shared checkout, and uncommitted unless the worker committed it' : undefined
  return toLeader(task, {
    kind: 'report',
    from: worker.id,
    headline: `Report on task ${task.id} ${named(task.title)} from session ${named(worker.title)}: ${statusOfTask(task)}`,
    guidance:
      "The evidence comes from the worker's log, git and the check. Where the worker's words differ from it, believe the evidence." +
      remedyFor(task),
    body: words,
    data: dataForMail({
      task: { ...outcomeOf(task, worker), report_missing: words ? undefined : true, steering, worktree, work },
      evidence: { ...evidence, ...commands },
      cancelled_with_it: listed(others.cancelled),
      waiting_for_it: listed(others.waiting),
    }),
  })
}
