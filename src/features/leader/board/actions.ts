/** This file carries out what the person does to a task or a plan on the board. None of it needs a Leader's turn. */
import { isPlan, type Plan, tipOf } from '../../../ledger/plan.ts'
import { awaitsDecision, isOpen, reasonOfTask, type Task } from '../../../ledger/task.ts'
import { wordsOf } from '../../../protocol/comments.ts'
import type { Actions } from '../../../protocol/views.ts'
import { advance } from '../../../work/workers/advance.ts'
import { discardAll } from '../../../work/workers/cancel.ts'
import { ownerOf } from '../../../work/model/owner.ts'
import { knownDoubts } from '../../../checks/doubts.ts'
import { mergedMail } from '../../../work/reports/letters.ts'
import type { MergeOutcome } from '../../../work/delivery/mover.ts'
import { mergeable, requireFinished } from '../../../work/model/request.ts'
import { requireRaise } from '../../../work/logs/budget.ts'
import { doubtsOf, tasksOf } from '../../../work/model/standing.ts'
import { currentMask } from '../../../util/mask.ts'
import { waitAtMost } from '../../../util/wait.ts'
import { refusalFor } from '../../../wording/say.ts'
import { amendPlan, amendTask, requireAmendable } from '../amendments.ts'
import { discardOf } from '../discards.ts'
import type { LeaderParts } from '../parts.ts'
import { authorOf } from './blame.ts'
import { amendedNotice, discardedNotice, tellLeader } from './notices.ts'

export type ActionParts = LeaderParts & { readonly merging: Set<string> }

/** A check can outlast any request, so the page waits only this long for a merge, and then follows the feed. */
const MERGE_WAIT_MS = 5000

const changed = (): Error => refusalFor({ code: 'changed-since-shown' })

/** The consent is read in the tick that compared the versions, so it covers exactly the commit and the doubts shown. */
function startMerge({ ledger, merger, planMerger }: ActionParts, work: Task | Plan): Promise<MergeOutcome> {
  const { data } = ledger
  if (isPlan(work)) {
    requireFinished(data, work)
    return planMerger.merge(work.id, { consent: { kind: 'card', commit: tipOf(work), doubts: doubtsOf(data, work) } })
  }
  const { task, owner } = mergeable(data, work)
  const doubts = knownDoubts(owner.worktree, task.check?.command)
  return merger.merge({ task, owner, consent: { kind: 'card', commit: owner.worktree.checkout?.saved ?? '', doubts } })
}

export async function merge(parts: ActionParts, work: Task | Plan): Promise<{ merged: boolean | undefined }> {
  const { ledger, problems, board, merging } = parts
  const { target = '', merged } = (isPlan(work) ? work : ownerOf(ledger.data, work)?.worktree) ?? {}
  if (merging.has(work.id)) return { merged: undefined }
  const finishing = startMerge(parts, work)
    .then(async outcome => {
      if (outcome.merged && outcome.commit !== merged) await tellLeader(parts, mergedMail(work, target, outcome.commit))
      return outcome
    })
    .finally(() => {
      merging.delete(work.id)
      board.feed.changed()
    })
  merging.add(work.id)
  board.feed.changed()
  const outcome = await waitAtMost(MERGE_WAIT_MS, finishing)
  if (!outcome) problems.detach('Merging', finishing)
  else if (!outcome.merged && outcome.why.code === 'merge-changed-since-card') throw changed()
  return { merged: outcome?.merged }
}

/** Returns the ids of the tasks that were sent words. If one of them cannot take its words, none gets any. */
export async function requestChanges(
  parts: ActionParts,
  work: Task | Plan,
  { comments, note, noteFor }: Parameters<Actions['request-changes']>[0],
): Promise<string[]> {
  const { host, ledger } = parts
  const authors: string[] = []
  for (const comment of comments) authors.push(isPlan(work) ? await authorOf(host, work, comment) : work.id)
  const candidates = isPlan(work) ? tasksOf(ledger.data, work) : [work]
  const noted = isPlan(work) ? noteFor : work.id
  if (note && !candidates.some(({ id }) => id === noted)) throw refusalFor({ code: 'no-task' })
  const mask = await currentMask(host)
  const letters = candidates.flatMap(task => {
    const own = comments.filter((_, index) => authors[index] === task.id)
    const said = mask(wordsOf(own, task.id === noted ? note : ''))
    return said ? [{ task, said }] : []
  })
  for (const { task } of letters) requireAmendable(parts, task, {})
  await Promise.all(letters.map(({ task, said }) => amendTask(parts, task, { said })))
  const ids = letters.map(({ task }) => task.id)
  await tellLeader(parts, amendedNotice(work, `asked for changes to ${ids.join(', ')}`))
  return ids
}

export async function discard(parts: ActionParts, work: Task | Plan): Promise<void> {
  if (!isPlan(work) && !ownerOf(parts.ledger.data, work))
    throw refusalFor({ code: 'no-worktree', params: { task: work.id } })
  const { discarded, cancelled } = discardOf(parts, work)
  if (discarded.length === 0) return
  await discardAll(parts, parts.tracker, discarded)
  const others = [...discarded, ...cancelled].map(({ id }) => id).filter(id => id !== work.id)
  await tellLeader(parts, discardedNotice(work, others))
}

/** Answers a worker, gives it a hint, or without words tries its task again. */
export async function carryOn(parts: ActionParts, task: Task, words: string): Promise<void> {
  const said = (await currentMask(parts.host))(words) || undefined
  const waitsForProvider = task.state.kind === 'paused' && reasonOfTask(task)?.code.startsWith('provider-')
  if (said || !isOpen(task)) await amendTask(parts, task, { said })
  else if (waitsForProvider) await advance(parts, task.id, () => ({ kind: 'retried' }))
  else throw changed()
  const what = said && awaitsDecision(task) ? `answered the worker of ${task.id}` : `took ${task.id} up again`
  await tellLeader(parts, amendedNotice(task, what))
}

export async function setBudget(parts: ActionParts, work: Task | Plan, budget: number): Promise<void> {
  requireRaise(parts.tasks, work.id, budget)
  await (isPlan(work) ? amendPlan(parts, work, { budget }) : amendTask(parts, work, { budget }))
  await tellLeader(parts, amendedNotice(work, `set the token budget of ${work.id} to ${budget || 'none'}`))
}
