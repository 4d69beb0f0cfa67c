/** Reads a task's report and evidence from its worker's logs. The ledger keeps neither. */
import { diffstatOf, type RecordedFile, withUnrecorded, type Work } from '../../changes/work.ts'
import type { Plan } from '../../ledger/plan.ts'
import { hasStarted, isCompleted, isOpen, type Task } from '../../ledger/task.ts'
import type { Finding } from '../../protocol/reasons/findings.ts'
import type { Call } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { clipMiddle, oneLine } from '../../util/text.ts'
import { placesElsewhere } from '../../checks/elsewhere.ts'
import { workIn } from '../logs/shared-work.ts'
import { type Evidence, evidenceOf, verdictOf } from './evidence.ts'
import { CHARS_FOR_LEADER, resultOfReviewer } from './review-result.ts'
import { proofOfTask } from '../model/proving.ts'
import { doubtsOfReviewer, reviewerOfTask } from '../model/reviewing.ts'
import { deliveryOf, isPublished } from '../model/publishing.ts'
import { latestCheck } from '../model/merging.ts'
import { arrivedAs, placeOf, type Records, roundsOf, savedWorkOf, targetOf } from '../model/places.ts'
import { turnsNow, withDelegated } from '../logs/logs.ts'
import { spentBy } from '../logs/spent.ts'
import { type ShownUsage, shownUsage } from '../logs/usage.ts'
import { sinceLastUnblocked } from '../logs/progress.ts'
import { callsOf, type TaskTurn, wordsOf } from '../logs/turns.ts'
import type { Using } from '../parts.ts'
import { keptRefFor } from '../../checkouts/kept.ts'
import { toModel } from '../../wording/say.ts'

type Parts = Using<'host' | 'changes' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory'>

export interface Report {
  readonly words: string
  /** What the worker has said since it was last given a brief or an answer. */
  readonly lastWords: string
  readonly evidence: Evidence & { readonly usage: ShownUsage }
  /** How many messages the person steered into the task. */
  readonly steered: number
  /** Where the task's worktree is, and whether that is merged. */
  readonly worktree: string | undefined
}

/** A task's calls, with those of its subagents, in order. */
export async function allCallsOf(parts: Using<'reader' | 'directory'>, turns: readonly TaskTurn[]): Promise<Call[]> {
  return callsIn(await withDelegated(parts, turns))
}

function callsIn(turns: readonly TaskTurn[]): Call[] {
  return turns.flatMap(callsOf).sort((a, b) => a.time - b.time)
}

async function filesOf(parts: Parts, work: Work, calls: readonly Call[], root: string): Promise<RecordedFile[]> {
  const logged = calls.flatMap(call => call.changed)
  return withUnrecorded(parts, work, await diffstatOf(parts, work), logged, root)
}

/** Says how work stands that is not merged. It gives nothing for work that is to be merged locally. */
export function publishingState(plan: Plan): string | undefined {
  const { branch, link } = plan.publication ?? {}
  if (isPublished(plan)) return `published as ${branch}${link ? `: ${link}` : ''}`
  return deliveryOf(plan) === 'pull_request' ? 'not published until you call publish_task' : undefined
}

export function worktreeState(data: Records, task: Task): string | undefined {
  const place = placeOf(data, task)
  if (task.reviews || !place?.work.checkout || !roundsOf(data, place.work).some(hasStarted)) return undefined
  const { id, state, stays, checkout } = place.work
  const [{ path, isKept }, target, arrived] = [checkout, targetOf(place.plan), arrivedAs(place)]
  if (state.kind === 'discarded') return isKept ? `discarded; its commit is kept as ${keptRefFor(id)}` : 'discarded'
  if (task.kind === 'research' && checkout.saved === checkout.base) return 'nothing to merge'
  const fate = isOpen(task) || isCompleted(task) ? `to land on ${target} by itself` : `not landed on ${target}`
  if (!place.plan.isLone) return arrived ? `landed on ${target}` : `${path}, ${fate}`
  if (!arrived)
    return `${path}, ${publishingState(place.plan) ?? `not merged into ${target} until you call merge_task`}`
  return `merged into ${target} as ${place.plan.publication?.mergedAs ?? arrived}${stays ? `; ${path} stays: ${toModel(stays)}` : ''}`
}

/** The report of a task as it stands now, open or finished. */
export async function reportOn(parts: Parts, task: Task, mask: Mask): Promise<Report> {
  const turns = await turnsNow(parts, task)
  const all = await withDelegated(parts, turns)
  const calls = callsIn(all)
  const root = turns[0]?.facts.header.cwd ?? '/'
  const recorded = !task.work && turns.length > 0 ? await filesOf(parts, workIn(task, turns), calls, root) : undefined
  const { data } = parts.ledger
  const [check, work, reviewer] = [latestCheck(data, task), savedWorkOf(data, task), reviewerOfTask(data, task)]
  const [own, objections] = [evidenceOf(calls, root, mask, check, work, recorded), doubtsOfReviewer({ reviewer })]
  const evidence = {
    ...own,
    verdict: verdictOf(check, work, objections) ?? own.verdict,
    proof: proofOfTask(task, work)?.label,
    review: resultOfReviewer(reviewer, CHARS_FOR_LEADER),
    // A research task is not meant to run tests.
    findings: task.kind === 'research' || task.reviews ? [] : [...objections, ...own.findings],
  }
  const elsewhere = placesElsewhere(calls, root).map(({ folder }): Finding => ({
    code: 'worked-elsewhere',
    params: { folder: oneLine(mask(folder), 300) },
  }))
  const steering = turns.flatMap(({ turn, from }) =>
    turn.inputs.filter(input => input.author === 'person' && input.seq > from.seq),
  )
  const usage = shownUsage(await spentBy(parts, task, turns))
  const show = (words: string): string => clipMiddle(mask(words), parts.settings().reportMaxChars)
  return {
    words: show(wordsOf(turns)),
    lastWords: show(wordsOf(sinceLastUnblocked(turns))),
    evidence: { ...evidence, findings: [...evidence.findings, ...elsewhere.slice(0, 3)], usage },
    steered: steering.length,
    worktree: worktreeState(parts.ledger.data, task),
  }
}
