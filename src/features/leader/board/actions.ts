/** This file carries out what the person does to a task or a plan on the board. None of it needs a Leader's turn. */
import { localBranches } from '../../../checkouts/base.ts'
import { tidyMessage } from '../../../disk/git/commits.ts'
import { Repository } from '../../../disk/git/repository.ts'
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import { awaitsDecision, isOpen, reasonOfTask, type Task } from '../../../ledger/task.ts'
import type { DeliveryKind } from '../../../protocol/publishing.ts'
import { currentMask } from '../../../util/mask.ts'
import { inertJson } from '../../../util/text.ts'
import { waitAtMost } from '../../../util/wait.ts'
import { refusalFor } from '../../../wording/say.ts'
import type { Budgets } from '../../../work/logs/budget.ts'
import { consentTo, planToMerge } from '../../../work/model/merging.ts'
import { placeOf, reviewedBy } from '../../../work/model/places.ts'
import { awaitsReviewer, isHindered } from '../../../work/model/standing.ts'
import { modelNamed } from '../../../work/service.ts'
import { requireKeepable } from '../budgets.ts'
import { mergeForPerson } from '../merges.ts'
import type { LeaderParts } from '../parts.ts'
import { amendedNotice, discardedNotice, tellLeader } from './notices.ts'

export type ActionParts = LeaderParts & { readonly merging: Map<string, DeliveryKind> }

/** A check can outlast any request, so the page waits only this long for a merge, and then follows the feed. */
const MERGE_WAIT_MS = 5000

const changed = (): Error => refusalFor({ code: 'changed-since-shown' })

/** The board shows the delivery while it runs. This gives nothing if it goes on, or if another is under way. */
export async function whileDelivering<Outcome>(
  { problems, board, merging }: ActionParts,
  { id }: Task | Plan,
  kind: DeliveryKind,
  deliver: () => Promise<Outcome>,
): Promise<Outcome | undefined> {
  if (merging.has(id)) return undefined
  const finishing = deliver().finally(() => {
    merging.delete(id)
    board.feed.changed()
  })
  merging.set(id, kind)
  board.feed.changed()
  const outcome = await waitAtMost(MERGE_WAIT_MS, finishing)
  if (!outcome) problems.detach(kind === 'merge' ? 'Merging' : 'Publishing', finishing)
  return outcome
}

export async function merge(parts: ActionParts, subject: Task | Plan): Promise<{ merged: boolean | undefined }> {
  // The consent is read in the tick that compared the versions, so it covers exactly the commit and the doubts shown.
  const outcome = await whileDelivering(parts, subject, 'merge', () =>
    mergeForPerson(parts, subject, { consent: consentTo(planToMerge(parts.ledger.data, subject)) }),
  )
  if (outcome?.merged === false && outcome.why.code === 'merge-changed-since-card') throw changed()
  return { merged: outcome?.merged }
}

export async function reword({ host, work }: ActionParts, task: Task, message: string): Promise<void> {
  await work.reword(task, 'person', (await currentMask(host))(tidyMessage(message)))
}

export async function branchesFor({ host, ledger }: ActionParts, subject: Task | Plan): Promise<string[]> {
  return localBranches(await Repository.at(host, planToMerge(ledger.data, subject).repository, 'read-only'))
}

export async function retarget(parts: ActionParts, subject: Task | Plan, target: string): Promise<void> {
  await parts.work.retarget(planToMerge(parts.ledger.data, subject), target)
  await tellLeader(parts, amendedNotice(subject, `made ${inertJson(target)} the target of ${subject.id}`))
}

export async function discard(parts: ActionParts, subject: Task | Plan): Promise<void> {
  if (!isPlan(subject) && !subject.work) throw refusalFor({ code: 'no-worktree', params: { task: subject.id } })
  const { discarded, cancelled } = await parts.work.discard(subject)
  if (discarded.length === 0) return
  const others = [...discarded, ...cancelled].map(({ id }) => id).filter(id => id !== subject.id)
  await tellLeader(parts, discardedNotice(subject, others))
}

/** Answers a worker, gives it a hint, or without words tries its task again. */
export async function carryOn(parts: ActionParts, task: Task, words: string, name?: string): Promise<void> {
  const model = name ? await modelNamed(parts.host, name) : undefined
  await requireKeepable(parts, task, { model })
  const said = (await currentMask(parts.host))(words) || undefined
  const waitsForProvider = task.state.kind === 'paused' && reasonOfTask(task)?.code.startsWith('provider-')
  if (said || model || !isOpen(task)) await parts.work.amend(task, { said, model })
  else if (waitsForProvider) await parts.work.tell(task, 'retried')
  else throw changed()
  const what = said && awaitsDecision(task) ? `answered the worker of ${task.id}` : `took ${task.id} up again`
  await tellLeader(parts, amendedNotice(task, name ? `${what}, with the model ${name},` : what))
}

/** Tries again a set-up, a check or a landing that could not run, or a check that fails on the base. `check` replaces that. */
export async function retry(parts: ActionParts, subject: Task | Plan, check?: string): Promise<void> {
  if (!isHindered(parts.ledger.data, subject)) throw changed()
  const other = check ? ` with the check ${inertJson((await currentMask(parts.host))(check))}` : ''
  await tellLeader(parts, amendedNotice(subject, `had ${subject.id} tried again${other}`))
  await parts.work.amend(subject, { check })
}

export async function landAnyway(parts: ActionParts, subject: Task | Plan): Promise<void> {
  parts.work.requireAmendable(subject, { landsAnyway: true })
  await tellLeader(parts, amendedNotice(subject, `accepted ${subject.id} as doubtful, over its failing check,`))
  await parts.work.amend(subject, { landsAnyway: true })
}

/** The subject can also be the reviewer's own task. The Leader learns of the skip from the report. */
export async function skipReview({ ledger, work }: ActionParts, subject: Task | Plan): Promise<void> {
  const plan = isPlan(subject) ? subject : (reviewedBy(ledger.data, subject) ?? placeOf(ledger.data, subject)?.plan)
  if (!plan?.reviewer || !awaitsReviewer(ledger.data, plan)) throw changed()
  await work.skipReview(plan)
}

export async function setBudget(
  parts: ActionParts,
  subject: Task | Plan,
  { budget, costBudget }: Budgets,
): Promise<void> {
  await requireKeepable(parts, subject, { budget, costBudget })
  await parts.work.amend(subject, { budget, costBudget })
  const what = `set the ${costBudget === undefined ? 'token' : 'cost'} budget of ${subject.id} to ${(costBudget ?? budget) || 'none'}`
  await tellLeader(parts, amendedNotice(subject, what))
}
