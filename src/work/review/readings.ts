/** Begins and ends the readings of a plan's reviewer. Each step is one write, so a crash only repeats it. */
import { join } from 'node:path'
import type { Write } from '../../ledger/ledger.ts'
import { isSealed, type Plan, tipOf } from '../../ledger/plan.ts'
import type { Reading, Reviewer, ReviewFinding } from '../../ledger/reviewer.ts'
import { isCompleted, type Order, reasonOfTask, type Task } from '../../ledger/task.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { narrowerOf } from '../../sessions/permissions.ts'
import { currentMask } from '../../util/mask.ts'
import { clipMiddle, oneLine } from '../../util/text.ts'
import { reviewerTitle } from '../../wording/titles.ts'
import { turnsNow } from '../logs/logs.ts'
import { sinceLastUnblocked } from '../logs/progress.ts'
import { withoutStatus } from '../logs/stated.ts'
import { answersOf } from '../logs/turns.ts'
import { placeOf } from '../model/places.ts'
import {
  afterReading,
  commitsToRead,
  coverageOf,
  failureOfReading,
  reviewedTasks,
  reviewersOf,
} from '../model/reviewing.ts'
import { reviewStepOf } from '../model/standing.ts'
import type { WorkParts } from '../parts.ts'
import { findingsInWords } from '../reports/review-letters.ts'
import { addReviewer } from '../workers/dispatch.ts'
import { canBeReached } from '../workers/occupants.ts'
import { materialFor } from './material.ts'
import { followed } from './places.ts'
import { portionsOf } from './portions.ts'

/** A reviewer has no wider permission than this, whatever its Leader has. */
const SANDBOXED = { sandbox: 'workspace-write', approval: 'ask' }

const REPLY_CHARS = 1500

/** A reviewer that has finished in the usual way reads on, since it knows the plan. */
async function readerOn(parts: WorkParts, plan: Plan, reviewer: Reviewer): Promise<Task | undefined> {
  const last = reviewersOf(parts.ledger.data, plan).at(-1)
  return last && isCompleted(last) && !failureOfReading(reviewer) && (await canBeReached(parts, last))
    ? last
    : undefined
}

function savedOf({ ledger, tasks }: WorkParts, id: string): string | undefined {
  return placeOf(ledger.data, tasks.find(id) ?? {})?.work.checkout?.saved
}

/** Adds to each finding what has happened since it was made. */
async function withAnswers(parts: WorkParts, findings: readonly ReviewFinding[]): Promise<ReviewFinding[]> {
  const mask = await currentMask(parts.host)
  const answer = async (finding: ReviewFinding): Promise<ReviewFinding> => {
    const task = parts.tasks.find(finding.task ?? '')
    if (!task || finding.fate !== 'sent') return finding
    const answers = answersOf(sinceLastUnblocked(await turnsNow(parts, task))).map(withoutStatus)
    const reply = clipMiddle(mask(answers.filter(Boolean).join('\n\n')), REPLY_CHARS)
    return { ...finding, reply, isTouched: finding.saved !== savedOf(parts, task.id) }
  }
  return Promise.all(findings.map(answer))
}

/** Says whether the step still holds. Reading git and the logs takes a moment, in which the plan can move on. */
function holds({ ledger, plans }: WorkParts, plan: Plan, step: 'begin-reading' | 'end-reading'): boolean {
  const now = plans.get(plan.id)
  return reviewStepOf(ledger.data, now) === step && now.reviewer === plan.reviewer
}

function giveOut(
  parts: WorkParts,
  write: Write,
  plan: Plan,
  reviewer: Reviewer,
  words: Pick<Order, 'brief' | 'said'>,
): void {
  const { model, preset, budget } = reviewer
  const create = {
    cwd: join(plan.repository, plan.folder),
    preset,
    permission: narrowerOf(reviewer.permission, SANDBOXED),
  }
  const title = oneLine(reviewerTitle(plan.title, parts.host.language()), 120)
  const terms = { title, order: { ...words, mode: 'queue', model, create }, after: [], budget } as const
  addReviewer(parts, write, plan, terms)
}

/** Has the reviewer read the next part of `begun`, or the first part of a new reading. */
async function readOn(parts: WorkParts, plan: Plan, reviewer: Reviewer, begun?: Reading): Promise<void> {
  const { ledger, plans, tasks } = parts
  const [covers, commits] = [coverageOf(ledger.data, plan), commitsToRead(ledger.data, plan)]
  const [{ git }, known] = await Promise.all([
    parts.worktrees.repositoryOf(plan),
    (begun ?? reviewer.read) ? readerOn(parts, plan, reviewer) : undefined,
  ])
  const since = known && reviewer.read
  const start = begun ?? { covers, ...commits, since, part: 0, parts: 1, submissions: [], unread: fewOf([]) }
  const portions = await portionsOf(git, start)
  const findings = begun
    ? reviewer.findings
    : await withAnswers(parts, await followed(git, reviewer.findings, tipOf(start)))
  const reading = { ...start, parts: Math.max(1, portions.parts.length), unread: fewOf(portions.unread) }
  const isIdle = portions.parts.length === 0 && !findings.some(({ fate }) => fate === 'sent')
  const words = isIdle ? undefined : await materialFor(parts, plan, reading, { portions, findings, isNew: !known })
  await ledger.update(write => {
    if (!holds(parts, plan, begun ? 'end-reading' : 'begin-reading')) return
    const next = words
      ? { ...reviewer, findings, reading, missing: undefined }
      : { ...reviewer, findings, covered: covers, missing: failureOfReading(reviewer) }
    plans.tellIn(write, plan.id, { kind: 'reviewed', change: () => next })
    if (words && known) tasks.observeIn(write, known.id, { kind: 'amended', text: words.brief, said: words.said })
    else if (words) giveOut(parts, write, plan, reviewer, words)
  })
  for (const { worker } of reviewersOf(ledger.data, plan)) parts.activity.touch(worker)
}

/** Records what was found, and sends the blocking findings to their workers in the same write. */
async function conclude(
  parts: WorkParts,
  plan: Plan,
  reading: Reading,
  missing: TaskReason | undefined,
): Promise<void> {
  const { ledger, plans, tasks } = parts
  const reviewed = reviewedTasks(ledger.data, plan)
  const reachable = await Promise.all(
    reviewed.map(async task => (task.kind !== 'research' && (await canBeReached(parts, task)) ? task.id : '')),
  )
  await ledger.update(write => {
    const now = plans.get(plan.id)
    if (!now.reviewer || now.reviewer !== plan.reviewer) return
    const isIdle = (id: string): boolean => tasks.all.some(task => task.id === id && isCompleted(task))
    const idle = now.reviewer.isSkipped || isSealed(now) ? [] : reachable.filter(isIdle)
    const next = afterReading(now.reviewer, reading, { missing, reachable: idle, savedOf: id => savedOf(parts, id) })
    plans.tellIn(write, plan.id, { kind: 'reviewed', change: () => next })
    const sent = next.findings.filter(({ fate }) => fate === 'sent')
    for (const [id = '', own] of Map.groupBy(sent, ({ task }) => task)) {
      const { base = '', saved = '' } = placeOf(ledger.data, tasks.find(id) ?? {})?.work.checkout ?? {}
      const [text, fallback] = [findingsInWords(own), { base, saved, check: tasks.find(id)?.check }]
      tasks.observeIn(write, id, { kind: 'amended', text, cause: 'findings', fallback })
    }
  })
  for (const line of [plan.leader, ...reviewed.map(({ worker }) => worker)]) parts.activity.touch(line)
}

/** A reading that cannot be prepared is a missing review, and holds nothing up. */
async function readOrGiveUp(parts: WorkParts, plan: Plan, reviewer: Reviewer, begun?: Reading): Promise<void> {
  const { data } = parts.ledger
  const unbegun = { covers: coverageOf(data, plan), ...commitsToRead(data, plan), part: 0, parts: 1, submissions: [] }
  try {
    await readOn(parts, plan, reviewer, begun)
  } catch (error) {
    const why = { code: 'worker-not-started', params: { cause: await causeOf(error, parts.host) } } as const
    await conclude(parts, plan, begun ?? { ...unbegun, unread: fewOf([]) }, why)
  }
}

export async function beginReading(parts: WorkParts, plan: Plan): Promise<void> {
  if (plan.reviewer) await readOrGiveUp(parts, plan, plan.reviewer)
}

/** Call this once the reviewer's task has ended. */
export async function endReading(parts: WorkParts, plan: Plan): Promise<void> {
  const [{ reviewer }, task] = [plan, reviewersOf(parts.ledger.data, plan).at(-1)]
  if (!reviewer?.reading) return
  const { reading, isSkipped } = reviewer
  const hasSubmitted = reading.submissions.length > reading.part
  const isComplete = reading.submissions.length === reading.parts
  const isStopped = isSkipped || (task && reasonOfTask(task)?.code === 'cancelled-by-person')
  if (hasSubmitted && !isComplete && !isStopped && reading.covers === coverageOf(parts.ledger.data, plan))
    return readOrGiveUp(parts, plan, reviewer, { ...reading, part: reading.part + 1 })
  const failure = task && !isCompleted(task) ? reasonOfTask(task) : undefined
  const why: TaskReason = isStopped ? { code: 'review-skipped' } : (failure ?? { code: 'review-not-submitted' })
  await conclude(parts, plan, reading, isComplete ? undefined : why)
}
