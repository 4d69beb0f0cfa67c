/** The rules of a plan's review: when a reading is due, and what becomes of each finding. They are pure. */
import { isSealed, type Plan, tipOf } from '../../ledger/plan.ts'
import type { Reading, Reviewer, ReviewFinding, Submitted } from '../../ledger/reviewer.ts'
import { hasStarted, isCompleted, isOpen, type Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { digestOf } from '../../util/digest.ts'
import { isDiscarded, placeOf, presentRoundsOf, type Records } from './places.ts'

/** Findings go back to workers at most this many times for one plan. */
export const RETURNS_ALLOWED = 2

export type ReviewerTerms = Pick<Reviewer, 'model' | 'preset' | 'permission' | 'budget'>

export type ReviewStep = 'begin-reading' | 'stop-reviewer' | 'end-reading' | 'await-reviewer'

export function newReviewer({ model, preset, permission, budget }: ReviewerTerms): Reviewer {
  return { model, preset, permission, budget, findings: [], returns: 0 }
}

/** A plan gets a new reviewer whenever its last one cannot go on. */
export function reviewersOf({ tasks }: Pick<Records, 'tasks'>, { id }: Pick<Plan, 'id'>): Task[] {
  return tasks.filter(({ reviews }) => reviews === id)
}

/** A task of a plan has no reviewer of its own. */
export function reviewerOfTask(data: Records, task: Task): Reviewer | undefined {
  const { plan } = placeOf(data, task) ?? {}
  return plan?.isLone ? plan.reviewer : undefined
}

/** Gives the tasks whose work a reviewer reads. */
export function reviewedTasks(data: Records, plan: Plan): Task[] {
  if (plan.isLone) return plan.works.flatMap(work => presentRoundsOf(data, work)).filter(hasStarted)
  return data.tasks.filter(({ id }) => plan.landed.some(({ task }) => task === id))
}

/** A lone task's commits are those of its checkout, and count as its latest round's. */
export function commitsToRead(data: Records, plan: Plan): Pick<Reading, 'base' | 'landed'> {
  const [checkout, last] = [plan.works[0]?.checkout, reviewedTasks(data, plan).at(-1)]
  if (!plan.isLone || !checkout || !last) return { base: plan.base, landed: plan.landed }
  return { base: checkout.base, landed: [{ task: last.id, commit: checkout.saved }] }
}

/** A reading holds until a worker is given more to do, or a task joins or leaves. A move of the target is no reason to read. */
export function coverageOf(data: Records, plan: Plan): string {
  return digestOf(JSON.stringify(reviewedTasks(data, plan).map(({ id, briefs }) => [id, briefs.length])), 16)
}

/** Says whether a lone task has work that its worker takes for finished. */
export function isLoneAtRest(data: Records, plan: Plan): boolean {
  const last = reviewedTasks(data, plan).at(-1)
  return last !== undefined && isCompleted(last) && !plan.works.some(isDiscarded)
}

/** `work` says whether all the work is there to be read, is still being done, or has been given up. */
export function reviewStep(data: Records, plan: Plan, work: 'at-rest' | 'moving' | 'gone'): ReviewStep | undefined {
  const { reviewer } = plan
  if (!reviewer) return undefined
  const { reading, isSkipped } = reviewer
  const isWanted = !isSkipped && work !== 'gone' && !isSealed(plan)
  if (!reading)
    return isWanted && work === 'at-rest' && reviewer.covered !== coverageOf(data, plan) ? 'begin-reading' : undefined
  const task = reviewersOf(data, plan).at(-1)
  if (task && task.state.kind !== 'ended') {
    // A reviewer that is paused after its submission has nothing left to do.
    const isThrough = reading.submissions.length > reading.part && task.state.kind === 'paused'
    return isOpen(task) && (isThrough || !isWanted) ? 'stop-reviewer' : 'await-reviewer'
  }
  return isWanted && work === 'moving' ? 'await-reviewer' : 'end-reading'
}

export function isStanding({ fate }: ReviewFinding): boolean {
  return fate === 'open' || fate === 'sent'
}

export function doubtsOfReviewer({ reviewer }: Pick<Plan, 'reviewer'>): Doubt[] {
  const open = reviewer?.findings.filter(each => each.severity === 'blocking' && isStanding(each)) ?? []
  const paths = fewOf([...new Set(open.flatMap(({ path }) => path ?? []))])
  return open.length > 0 ? [{ code: 'findings-open', params: { count: open.length, paths } }] : []
}

function repeats(later: Submitted, earlier: ReviewFinding): boolean {
  if (later.id !== undefined) return later.id === earlier.id
  const isOnLine = later.line !== undefined && later.line === earlier.line && later.severity === earlier.severity
  return later.path === earlier.path && (isOnLine || later.text === earlier.text)
}

/** Silence closes a finding only if its worker has answered it, or if the work that it is about has changed. */
function fateOfUnrepeated(finding: ReviewFinding, isComplete: boolean): ReviewFinding['fate'] {
  if (!isStanding(finding)) return finding.fate
  if (!isComplete || finding.severity === 'note') return 'open'
  return finding.isTouched ? 'mended' : finding.fate === 'sent' && finding.reply ? 'withdrawn' : 'open'
}

export interface ReadingEnd {
  /** Why the reading is not complete. What was submitted until then is kept. */
  readonly missing: TaskReason | undefined
  /** These tasks can be sent findings now. */
  readonly reachable: readonly string[]
  readonly savedOf: (task: string) => string | undefined
}

export function afterReading(reviewer: Reviewer, reading: Reading, end: ReadingEnd): Reviewer {
  const { missing, reachable, savedOf } = end
  const commit = tipOf(reading)
  const unrepeated = new Set(reviewer.findings)
  const mayGoBack = !missing && reviewer.returns < RETURNS_ALLOWED
  let last = Math.max(0, ...reviewer.findings.map(({ id }) => id))
  const made = reading.submissions
    .flatMap(({ findings }) => findings)
    .map((finding): ReviewFinding => {
      const earlier = [...unrepeated].find(each => isStanding(each) && repeats(finding, each))
      if (earlier) unrepeated.delete(earlier)
      const task = finding.task ?? earlier?.task
      const isSent = mayGoBack && finding.severity === 'blocking' && reachable.includes(task ?? '')
      const own = { task, commit, saved: task && savedOf(task), fate: isSent ? 'sent' : 'open' } as const
      return { ...finding, ...own, id: earlier?.id ?? ++last, reply: earlier?.reply }
    })
  const others = [...unrepeated].map(finding => ({ ...finding, fate: fateOfUnrepeated(finding, !missing) }))
  const earlierUnread = reading.since && reviewer.unread ? reviewer.unread : fewOf([])
  const unread = fewOf([...new Set([...earlierUnread.names, ...reading.unread.names])])
  const more = unread.more + Math.max(earlierUnread.more, reading.unread.more)
  return {
    ...reviewer,
    reading: undefined,
    covered: reading.covers,
    read: missing ? reviewer.read : commit,
    summary: reading.submissions.map(({ summary }) => summary).join('\n\n') || reviewer.summary,
    findings: [...others, ...made].sort((a, b) => a.id - b.id),
    unread: unread.names.length > 0 ? { ...unread, more } : undefined,
    returns: reviewer.returns + Number(made.some(({ fate }) => fate === 'sent')),
    missing,
  }
}

/** Files that change with no turn of a worker's, as by the person's own hand, start no reading. The review then says so. */
export function outdated(reviewer: Reviewer): Reviewer {
  return reviewer.read && !reviewer.missing ? { ...reviewer, missing: { code: 'review-outdated' } } : reviewer
}

/** Gives the reason for which the last reading itself gave no review. */
export function failureOfReading({ missing }: Reviewer): TaskReason | undefined {
  return missing?.code === 'review-outdated' ? undefined : missing
}

/** Once a worker has not got through its findings, those stay open, and no more go back. */
export function afterFallingBack(reviewer: Reviewer, task: string): Reviewer {
  const findings = reviewer.findings.map(each => (each.task === task ? unsent(each) : each))
  return { ...reviewer, findings, returns: RETURNS_ALLOWED }
}

function unsent(finding: ReviewFinding): ReviewFinding {
  return finding.fate === 'sent' ? { ...finding, fate: 'open' } : finding
}

/** Findings that are with a worker stay open, since nobody is going to read the answer. */
export function skipped(reviewer: Reviewer): Reviewer {
  const findings = reviewer.findings.map(unsent)
  return { ...reviewer, findings, isSkipped: true, missing: { code: 'review-skipped' } }
}
