/** The rules by which a plan and its works change. They are pure, and `store/plans.ts` applies them. DESIGN.md draws them. */
import { isDeepStrictEqual } from 'node:util'
import { isSealed, type Plan, type Result, resultOf, tipOf, type Verdict, type Work } from '../../ledger/plan.ts'
import type { Publication } from '../../ledger/publication.ts'
import { type CheckRun, isOpen, isUnderWay } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import type { Piece, PlanEvent, WorkEvent } from './events.ts'
import { withNewDate } from './messages.ts'
import { isOverruled } from './old-failure.ts'
import { isDiscarded, presentRoundsOf, type Records, standingReview } from './places.ts'
import { newReviewer, outdated } from './reviewing.ts'
import { doubtsOf, hasAllWork, hasLanded, reviewStepOf, tasksOf, waitingToLand } from './standing.ts'

const PASS_HOLDS_MS = 86_400_000
const PASSES_KEPT = 200
const BASE_FAILURES_KEPT = 8

export const NO_VERDICT: Verdict = { passed: [], doubts: [] }

const tasksIn = ({ landed }: Pick<Plan, 'landed'>): string[] => landed.map(({ task }) => task)

const isRecent = (at: number, now: number): boolean => at <= now && now < at + PASS_HOLDS_MS

export function hasPassed({ passes = [] }: Plan, inputs: string, now: number): boolean {
  return passes.some(([each, at]) => each === inputs && isRecent(at, now))
}

export function failureOnBase({ baseFailures = [] }: Plan, inputs: string, now: number): CheckRun | undefined {
  return baseFailures.find(each => each.inputs === inputs && isRecent(each.at, now))?.run
}

export function pieceOf(work: Work): Piece[] {
  return work.checkout ? [{ work, base: work.checkout.base, saved: work.checkout.saved }] : []
}

/** What a merge takes, in order. A lone task's branch is its plan's, so its saved commit is all that there is. */
export function piecesOf(plan: Plan): Piece[] {
  if (plan.isLone) return plan.works.flatMap(pieceOf)
  return plan.landed.flatMap(({ task, commit: saved }, index) => {
    const base = plan.landed[index - 1]?.commit ?? plan.base
    return plan.works.flatMap(work => (work.id === task ? { work, base, saved } : []))
  })
}

/** The commit that the person reviews, and that their word on a merge covers. */
export function offeredCommit(plan: Plan): string {
  return piecesOf(plan).at(-1)?.saved ?? tipOf(plan)
}

/** A check takes long, and a task can be amended or discarded meanwhile. */
export function stillWaits(data: Records, plan: Plan, from: string, pieces: readonly Piece[]): boolean {
  const waiting = plan.state.kind === 'open' && from === tipOf(plan) ? waitingToLand(data, plan) : []
  return pieces.every(({ work, saved }) => waiting.some(each => each.id === work.id && each.checkout?.saved === saved))
}

function isOnOffer(data: Records, plan: Plan, from: string): boolean {
  if (isSealed(plan) || from !== offeredCommit(plan)) return false
  if (!plan.isLone) return plan.state.kind === 'ready'
  const isAtRest = (work: Work): boolean => work.state.kind !== 'working' && !isDiscarded(work)
  return plan.works.every(isAtRest) && !tasksOf(data, plan).some(isUnderWay)
}

/** Each work is landed exactly if the list has it. One that drops out has passed its stages, and lands again. */
function withLanded(plan: Plan, { base, landed }: Pick<Plan, 'base' | 'landed'>, state: Plan['state']): Plan {
  const next = { ...plan, base, landed, state, refused: undefined }
  const works = plan.works.map((work): Work => {
    if (hasLanded(next, work)) return { ...work, state: { kind: 'landed' } }
    return work.state.kind === 'landed' ? { ...work, state: { kind: 'accepted' } } : work
  })
  const hasLeftTip = !plan.isLone && tipOf(next) !== tipOf(plan)
  return { ...next, works, ...(hasLeftTip && { formerTips: [...new Set([...(plan.formerTips ?? []), tipOf(plan)])] }) }
}

function nextWork(work: Work, event: WorkEvent, plan: Plan): Work {
  const { kind } = work.state
  switch (event.kind) {
    case 'reopened':
      return isSealed(plan) ? work : { ...work, state: { kind: 'working' }, stays: undefined }
    case 'checkout-changed':
      return { ...work, checkout: event.checkout, ...(event.checkout?.files === 'removed' && { stays: undefined }) }
    case 'saved': {
      // Work that is saved during a move is looked at when the move is over.
      const isFixed = kind === 'discarded' || plan.state.kind === 'delivering'
      const isNew = !isFixed && (event.isChanged || kind === 'working')
      const worded = event.message && { messages: { ...work.messages, worker: event.message } }
      return {
        ...work,
        ...worded,
        checkout: event.checkout,
        ...(isNew && { state: { kind: 'saved' }, stays: undefined }),
      }
    }
    case 'worded':
      return { ...work, messages: { ...work.messages, [event.by]: event.message } }
    case 'judged': {
      const { commit, verdict } = event
      // During a move the review names the commit that is being delivered, by which later work is told from it.
      if (commit !== work.checkout?.saved || plan.state.kind === 'delivering') return work
      const judged = { ...work, review: { commit, doubts: verdict.doubts } }
      const isDue = kind === 'saved' || kind === 'accepted'
      return isDue ? { ...judged, state: { kind: verdict.failed ? 'saved' : 'accepted' } } : judged
    }
    case 'proved':
      return event.proof.commit === work.checkout?.saved ? { ...work, proof: event.proof } : work
    case 'discarded':
      return isSealed(plan) || kind === 'discarded' ? work : { ...work, state: { kind: 'discarded', at: event.at } }
    case 'noted':
      return { ...work, ...event.note }
  }
}

/** A work that leaves the plan's branch takes all that landed after it along, and a plan with work to do is open. */
function aboutWork(before: Plan, id: string, event: WorkEvent): Plan {
  const works = before.works.map(work => (work.id === id ? nextWork(work, event, before) : work))
  const reviewer = event.kind === 'saved' && event.isChanged ? before.reviewer : undefined
  const plan = { ...before, works, ...(reviewer && { reviewer: outdated(reviewer) }) }
  const state = works.find(work => work.id === id)?.state.kind
  const index = state === 'landed' ? -1 : tasksIn(plan).indexOf(id)
  if (index >= 0) return withLanded(plan, { ...plan, landed: plan.landed.slice(0, index) }, { kind: 'open' })
  if (event.kind === 'reopened' && !isSealed(plan)) return withLanded(plan, plan, { kind: 'open' })
  const isOutdated =
    event.kind === 'discarded' || event.kind === 'worded' || (event.kind === 'saved' && event.isChanged)
  return plan.isLone && isOutdated ? { ...plan, refused: undefined } : plan
}

/** A trial that could not be run has been tried again by now. */
function joined(known: readonly Doubt[] = [], latest: Verdict): Doubt[] {
  return [...known.filter(doubt => doubt.code !== 'not-reviewed' && !isOverruled(doubt, latest)), ...latest.doubts]
}

/** A task that changed nothing can land or leave while the commit stays the same, so the tasks are compared too. */
function combined(plan: Plan, { verdict: latest, ...event }: Extract<PlanEvent, { kind: 'combined' }>): Plan | false {
  if (!plan.isLone && !isDeepStrictEqual(tasksIn(event), tasksIn(plan))) return false
  const { at = event.at, changes, verdict: earlier = NO_VERDICT } = resultOf(plan) ?? {}
  const verdict = latest ? { ...latest, doubts: plan.isLone ? [] : joined(earlier.doubts, latest) } : earlier
  const reviewed = (work: Work): Work => {
    const known = standingReview(work)?.doubts ?? []
    return { ...work, review: { commit: event.from, doubts: latest ? joined(known, latest) : known } }
  }
  const works = plan.isLone ? plan.works.map(reviewed) : plan.works
  return withLanded({ ...plan, works }, event, { kind: 'ready', at, changes, verdict })
}

function withWorkSavedMeanwhile(plan: Plan): Plan {
  const changed = plan.works.filter(work => hasLanded(plan, work) && work.review && !standingReview(work))
  return changed.reduce(
    (next, { id, checkout }) => (checkout ? aboutWork(next, id, { kind: 'saved', checkout, isChanged: true }) : next),
    plan,
  )
}

export function lonePlan(terms: Omit<Plan, 'id' | 'title' | 'state' | 'works' | 'landed'>, work: Work): Plan {
  const { leader, createdAt, repository, target, baseRemote, folder, setup, teardown, base } = terms
  const { reviewer, publication } = terms.isLone ? terms : {}
  const ending = { ...(terms.deliver && { deliver: terms.deliver }), ...(publication && { publication }) }
  const own = {
    id: work.id,
    isLone: true,
    ...ending,
    title: work.title,
    works: [work],
    landed: [],
    ...(reviewer && { reviewer }),
  }
  return {
    ...own,
    ...(baseRemote && { baseRemote }),
    leader,
    createdAt,
    repository,
    target,
    folder,
    setup,
    teardown,
    base,
    state: { kind: 'open' },
  }
}

/** Later work in a checkout is a change on top of what was delivered, and is delivered by itself. */
function delivered(before: Plan, result: Result): Plan[] {
  // A pull request that has not brought the work is forgotten, so it is never called merged, and nothing is appended to it.
  const plan = before.publication && !before.publication.mergedAs ? { ...before, publication: undefined } : before
  const state = { ...result, kind: 'delivered' } as const
  const lone = plan.works.map(work => {
    const { checkout, review } = work
    const index = tasksIn(plan).indexOf(work.id)
    if (index < 0) return lonePlan(plan, work)
    const rebased = checkout && { ...checkout, base: review?.commit ?? checkout.saved, conflict: undefined }
    return withWorkSavedMeanwhile({
      ...lonePlan(
        { ...plan, base: plan.landed[index - 1]?.commit ?? plan.base },
        { ...work, messages: undefined, arrivals: undefined, checkout: rebased },
      ),
      state: plan.isLone ? state : { kind: 'delivered', at: result.at, verdict: NO_VERDICT },
      landed: plan.landed.slice(index, index + 1),
    })
  })
  const whole = { ...state, verdict: { ...state.verdict, doubts: doubtsOf(plan) } }
  const cleared = {
    works: [],
    shared: undefined,
    passes: undefined,
    baseFailures: undefined,
    stuck: undefined,
    refused: undefined,
  }
  return plan.isLone ? lone : [{ ...plan, ...cleared, state: whole }, ...lone]
}

/** The rounds that have been delivered stay so, whatever becomes of the one that begins. */
function withMergeKept(data: Records, plan: Plan, beginning: string): Plan {
  const works = plan.works.map(work => {
    const rounds = presentRoundsOf(data, work).filter(task => task.id !== beginning && !isOpen(task))
    const merge = { tasks: rounds.map(({ id }) => id), commit: tipOf(plan), changes: work.checkout?.changes }
    const { merges = [], review, proof } = work
    return rounds.length === 0
      ? work
      : { ...work, messages: { ...work.messages, worker: undefined }, merges: [...merges, { ...merge, review, proof }] }
  })
  return { ...plan, works, ...(plan.reviewer && { reviewer: newReviewer(plan.reviewer) }) }
}

/** Each work of a pull request that has just been found merged notes what the target has of it. */
function withArrivals(plan: Plan, { pushed, mergedAs }: Publication): Plan {
  if (!mergedAs || plan.publication?.mergedAs) return plan
  const works = plan.works.map((work): Work => {
    const { base, saved } = pushed?.works.find(({ id }) => id === work.id) ?? {}
    return base && saved ? { ...work, arrivals: [...(work.arrivals ?? []), { base, saved, mergedAs }] } : work
  })
  return { ...plan, works }
}

function nextPlan(data: Records, plan: Plan, event: PlanEvent): Plan | Plan[] | false {
  const { state } = plan
  switch (event.kind) {
    case 'about-work': {
      if (event.event.kind !== 'reopened') return aboutWork(plan, event.work, event.event)
      const { task, startsAt } = event.event
      const works = plan.works.map(work =>
        startsAt && work.id === event.work ? withNewDate(data.plans, work, startsAt) : work,
      )
      const dated = { ...plan, works }
      return state.kind === 'delivered' ? withMergeKept(data, dated, task) : aboutWork(dated, event.work, event.event)
    }
    case 'landed': {
      const { from, taken } = event
      const isAccepted = ({ work }: Piece): boolean =>
        plan.works.some(each => each.id === work.id && each.state.kind === 'accepted')
      const landed = [...plan.landed, ...taken.map(({ work, commit }) => ({ task: work.id, commit }))]
      const holds = !plan.isLone && stillWaits(data, plan, from, taken) && taken.every(isAccepted)
      return holds && withLanded(plan, { ...plan, landed }, state)
    }
    case 'finished': {
      const { from, check, setup, at, changes, verdict } = event
      const isSame = isDeepStrictEqual([from, check, setup], [tipOf(plan), plan.check, plan.setup])
      const isOver = hasAllWork(data, plan) && !reviewStepOf(data, plan)
      const holds = !plan.isLone && state.kind === 'open' && isSame && isOver
      return holds && { ...plan, isPaused: undefined, state: { kind: 'ready', at, changes, verdict } }
    }
    case 'combined':
      return isOnOffer(data, plan, event.from) && combined(plan, event)
    case 'restarted':
      return !plan.isLone && isOnOffer(data, plan, event.from) && withLanded(plan, event, { kind: 'open' })
    case 'base-moved':
      return state.kind === 'open' && withLanded(plan, { ...event, landed: [] }, state)
    case 'delivery-begun': {
      const holds = state.kind === 'ready' && event.from === tipOf(plan) && !event.verdict.failed
      return (
        holds && withLanded(plan, { ...plan, landed: event.signed ?? plan.landed }, { ...state, kind: 'delivering' })
      )
    }
    case 'published':
      return (
        (event.from === undefined || isOnOffer(data, plan, event.from)) && {
          ...withArrivals(plan, event.publication),
          publication: event.publication,
          ...(event.from && { refused: undefined }),
        }
      )
    case 'delivery-given-up':
      return state.kind === 'delivering' && withWorkSavedMeanwhile({ ...plan, state: { ...state, kind: 'ready' } })
    case 'delivered':
      // The local branch has the work now, so a further round starts from there.
      return state.kind === 'delivering' && delivered({ ...plan, baseRemote: undefined }, state)
    case 'found-delivered':
      return state.kind === 'ready' && event.from === tipOf(plan) && delivered(plan, state)
    case 'withdrawn': {
      const [{ before }, states] = [event, tasksOf(data, plan).map(task => task.state)]
      const holds = !isSealed(plan) && isDeepStrictEqual(states, event.states)
      return holds && { ...withLanded(plan, before, before.state), works: before.works, reviewer: before.reviewer }
    }
    case 'amended': {
      const isJudgedAnew = 'check' in event.terms || 'setup' in event.terms || 'landsAnyway' in event.terms
      // Whoever amends a plan may have mended something outside the repository, so its bases are tried again.
      const amended = { ...plan, ...event.terms, baseFailures: undefined }
      return !isSealed(plan) && { ...amended, ...(isJudgedAnew && { state: { kind: 'open' } }) }
    }
    case 'works-added': {
      const { works, asked } = event
      // Findings on the new work can go back, however often that has happened for the earlier work.
      const reviewer = plan.reviewer ? { ...plan.reviewer, returns: 0 } : event.reviewer
      const more = { works: [...plan.works, ...works], reviewer, ...(asked && { shared: { ...plan.shared, asked } }) }
      return !plan.isLone && !isSealed(plan) && withLanded({ ...plan, ...more }, plan, { kind: 'open' })
    }
    case 'reviewed': {
      const reviewer = plan.reviewer && event.change(plan.reviewer)
      return reviewer !== undefined && { ...plan, reviewer }
    }
    case 'retargeted':
      return (
        !isSealed(plan) &&
        !plan.publication?.pushed && { ...plan, target: event.target, baseRemote: undefined, refused: undefined }
      )
    case 'branch-moved':
      return { ...plan, branchAt: event.to, formerTips: undefined }
    case 'ran': {
      const others = (plan.passes ?? []).filter(([inputs]) => inputs !== event.inputs)
      const own = event.passedAt === undefined ? [] : [[event.inputs, event.passedAt] as const]
      return { ...plan, passes: [...others, ...own].slice(-PASSES_KEPT) }
    }
    case 'failed-on-base': {
      const { inputs, at, run } = event
      const others = (plan.baseFailures ?? []).filter(each => each.inputs !== inputs)
      return { ...plan, baseFailures: [...others, { inputs, at, run }].slice(-BASE_FAILURES_KEPT) }
    }
    case 'noted':
      return { ...plan, ...event.note }
  }
}

/** Gives the records that take the plan's place, or nothing where the event does not hold in the plan's state. */
export function transition(data: Records, plan: Plan, event: PlanEvent): Plan[] | undefined {
  const result = nextPlan(data, plan, event)
  return result ? [result].flat() : undefined
}
