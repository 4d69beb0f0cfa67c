/** This file gathers what the person's review of a task or a plan shows, and what they can do from there. */
import { commitsIn } from '../../../disk/git/commits.ts'
import { Git } from '../../../disk/git/git.ts'
import { isPlan, isSealed, type Plan, resultOf, tipOf, type Work } from '../../../ledger/plan.ts'
import { type CheckRun, hasStarted, isOpen, standingCheck, type Task } from '../../../ledger/task.ts'
import type { Changes } from '../../../ledger/checkout.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import type { CheckView, CommitView, ReviewerResult, ReviewFacts } from '../../../protocol/views.ts'
import type { CommittedWork, Reviewable } from '../../../runtime/review/source.ts'
import { turnsNow } from '../../../work/logs/logs.ts'
import type { LeaderParts } from '../parts.ts'
import { takenBackNotice, tellLeader, undoneNotice } from './notices.ts'
import { versionOfWork } from './views.ts'
import { undoableOf } from '../../../work/logs/shared-work.ts'
import { checksFor, mergeCheckOf, planToMerge } from '../../../work/model/merging.ts'
import {
  arrivedAs,
  isDiscarded,
  knownDoubts,
  type Place,
  placeOf,
  planOf,
  roundsOf,
} from '../../../work/model/places.ts'
import { authorOfMessage, hasMarkOf, messageOf } from '../../../work/model/messages.ts'
import { requireRewordable } from '../../../work/service.ts'
import { planToTry } from '../../../work/model/trying.ts'
import { discardOf } from '../../../work/model/request.ts'
import {
  isAbandoned,
  landedTasks,
  tasksOf,
  shownChanges,
  doubtsOf,
  reviewStepOf,
} from '../../../work/model/standing.ts'
import { resultOfReviewer } from '../../../work/reports/review-result.ts'
import { followed, readerOf } from '../../../work/review/places.ts'

type Parts = Pick<LeaderParts, 'host' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'changes' | 'work'>

/** The tools' own tests decide what the page offers, so that the two cannot differ. */
export function unlessRefused<Result>(test: () => Result): { result: Result } | undefined {
  try {
    return { result: test() }
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

function checkView(command: string, run: CheckRun | undefined): CheckView {
  return { command, ended: run?.ended, output: run?.output, log: run?.log, onBase: run?.onBase }
}

function checkOfTask({ ledger: { data } }: Parts, task: Task): CheckView | undefined {
  const [ofMerge, own, [command]] = [mergeCheckOf(data, task), standingCheck(task), checksFor(data, task)]
  if (ofMerge) return { ...checkView(ofMerge.command, ofMerge.run), isOfMerge: true }
  return own ? checkView(own.command, own.last) : command === undefined ? undefined : { command }
}

function checkOfPlan({ ledger }: Parts, plan: Plan): CheckView | undefined {
  const { failed, passed = [] } = resultOf(plan)?.verdict ?? {}
  if (failed) return checkView(failed.command, failed.run)
  const commands = checksFor(ledger.data, plan)
  const hasPassed = commands.every(command => passed.includes(command))
  if (commands.length === 0) return undefined
  return { command: commands.join(' && '), ended: hasPassed ? { code: 'exited', params: { exitCode: 0 } } : undefined }
}

/** Work that has been merged has left its message behind in the target. */
function commitsOf({ ledger: { data } }: Parts, subject: Task | Plan): CommitView[] {
  return (isPlan(subject) ? landedTasks(data, subject) : [subject]).flatMap(task => {
    const { plan, work } = placeOf(data, task) ?? {}
    if (!plan || !work?.checkout?.changes?.files || isSealed(plan)) return []
    const canReword = unlessRefused(() => requireRewordable(data, task)) !== undefined
    return { taskId: task.id, title: work.title, message: messageOf(work), by: authorOfMessage(work), canReword }
  })
}

function commonFacts(
  parts: Parts,
  work: Task | Plan,
  changes: Changes | undefined,
): Pick<
  ReviewFacts,
  'version' | 'source' | 'commits' | 'canTry' | 'leftOut' | 'leftOutMore' | 'discardsToo' | 'canLandAnyway'
> {
  const { discarded = [], cancelled = [] } = unlessRefused(() => discardOf(parts.ledger.data, work))?.result ?? {}
  const others = [...discarded, ...cancelled].filter(task => task.id !== work.id && task.plan?.id !== work.id)
  return {
    version: versionOfWork(parts.ledger.data, work),
    source: 'commit',
    canTry: planToTry(parts.ledger.data, work) !== undefined,
    commits: commitsOf(parts, work),
    leftOut: changes?.leftOut ?? [],
    leftOutMore: changes?.leftOutMore ?? 0,
    canLandAnyway: unlessRefused(() => parts.work.requireAmendable(work, { landsAnyway: true })) !== undefined,
    discardsToo: discarded.length > 0 ? others.map(({ id }) => id) : undefined,
  }
}

/** A merge moves the checkout's base up to its work. The work is then the target's commit, if the merge made one. */
async function committedOf({ host, ledger }: Parts, task: Task, place: Place): Promise<CommittedWork | undefined> {
  const [{ plan, work }, merged] = [place, arrivedAs(place)]
  const { checkout } = work
  const git = new Git(host, { cwd: plan.repository })
  const isMoving = roundsOf(ledger.data, work).some(isOpen)
  const state = isMoving ? 'moving' : isSealed(plan) || isDiscarded(work) ? 'over' : 'at-rest'
  const from = (base: string, commit: string): CommittedWork => ({
    git,
    base,
    landed: [{ task: task.id, commit }],
    state,
    resolved: resolvedIn([work]),
  })
  if (checkout && (checkout.base !== checkout.saved || !merged)) return from(checkout.base, checkout.saved)
  const [commit] = merged ? await commitsIn(git, '-1', merged).catch(() => []) : []
  return commit && hasMarkOf(work, commit) ? from(`${commit.id}^`, commit.id) : undefined
}

function resolvedIn(works: readonly Work[]): string[] {
  return works.flatMap(({ checkout }) => checkout?.conflict?.files ?? [])
}

/** The work can have moved since a finding was made, as it does in a merge that is refused. */
async function reviewAt({ host }: Parts, plan: Plan, commit: string): Promise<ReviewerResult | undefined> {
  const { reviewer } = plan
  if (!reviewer) return undefined
  const findings = await followed(readerOf(host, plan), reviewer.findings, commit).catch(() =>
    reviewer.findings.map(finding => ({ ...finding, line: undefined })),
  )
  return resultOfReviewer({ ...reviewer, findings })
}

async function ofPlan(parts: Parts, plan: Plan): Promise<Reviewable> {
  const isOver = isSealed(plan) || isAbandoned(parts.ledger.data, plan)
  return {
    facts: {
      ...commonFacts(parts, plan, shownChanges(parts.ledger.data, plan)),
      commit: tipOf(plan),
      check: checkOfPlan(parts, plan),
      doubts: doubtsOf(plan),
      reviewer: await reviewAt(parts, plan, tipOf(plan)),
      canMerge: plan.state.kind === 'ready' || plan.state.kind === 'delivering',
      canAmend: !isOver && tasksOf(parts.ledger.data, plan).some(hasStarted),
    },
    committed: {
      git: new Git(parts.host, { cwd: plan.repository }),
      base: plan.base,
      landed: plan.landed,
      state: isOver ? 'over' : plan.state.kind === 'open' ? 'moving' : 'at-rest',
      resolved: resolvedIn(plan.works),
    },
  }
}

export async function reviewOf(parts: Parts, work: Task | Plan): Promise<Reviewable> {
  if (isPlan(work)) return ofPlan(parts, work)
  const { ledger, directory, changes } = parts
  const place = placeOf(ledger.data, work)
  const facts = {
    ...commonFacts(parts, work, place?.work.checkout?.changes),
    check: checkOfTask(parts, work),
    canAmend: unlessRefused(() => parts.work.requireAmendable(work, {})) !== undefined,
  }
  if (place) {
    const [{ plan }, commit] = [place, place.work.checkout?.saved]
    const isFree = !arrivedAs(place) && !reviewStepOf(ledger.data, plan)
    const canMerge = isFree && unlessRefused(() => planToMerge(ledger.data, work)) !== undefined
    // A task of a plan shows the findings that are about it.
    const ofPlans = planOf(ledger.data, work)?.reviewer
    const own = ofPlans && { ...ofPlans, findings: ofPlans.findings.filter(({ task }) => task === work.id) }
    const shown = plan.isLone && plan.reviewer ? plan : own?.findings.length ? { ...plan, reviewer: own } : undefined
    const reviewer = shown && commit ? await reviewAt(parts, shown, commit) : undefined
    const doubts = plan.isLone ? doubtsOf(plan) : knownDoubts(place.work)
    return {
      facts: { ...facts, commit, doubts, reviewer, canMerge },
      committed: await committedOf(parts, work, place),
    }
  }
  const turns = await turnsNow(parts, work)
  const [first] = turns
  const shared = first && {
    work: await undoableOf(parts, work),
    folder: directory.folderOf(first.facts.header) ?? '/',
    isUnderWay: isOpen(work) || work.state.kind === 'stopping',
    afterUndo: (paths: readonly string[]) => tellLeader(parts, undoneNotice(work, paths)),
    afterTakeBack: (paths: readonly string[]) => tellLeader(parts, takenBackNotice(work, paths)),
  }
  const source = changes.isOn ? 'shared' : 'unrecorded'
  return {
    facts: { ...facts, source, doubts: work.check?.last?.doubts ?? [], canMerge: false, discardsToo: undefined },
    shared,
  }
}
