/** Lands finished tasks on their plan's branch. A batch is checked as one, and is split if that fails. */
import { type Plan, tipOf } from '../../ledger/plan.ts'
import { branchFor, type CheckRun } from '../../ledger/task.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { advance } from '../workers/advance.ts'
import type { Owner } from '../model/owner.ts'
import { Repository } from '../../disk/git/repository.ts'
import { retire } from '../workers/upkeep.ts'
import { canBeReached, runnerFor } from '../workers/occupants.ts'
import { reviewWork } from '../../checks/doubts.ts'
import { mayGoBack } from '../model/after-end.ts'
import { type Change, combine, unresolvedIn } from './combine.ts'
import { branchesOfPlan, setLanded, updateBranch } from './branch.ts'
import type { PlanParts } from './parts.ts'
import { checksOf, stillLanded, waitingToLand } from '../model/standing.ts'
import { checkPlanWork } from './trial.ts'

interface Landing {
  readonly parts: PlanParts
  readonly id: string
  readonly repository: Repository
  readonly signal: AbortSignal
}

/** Why a task cannot land. `commit` is its work on top of the plan's, where its checkout does not have that yet. */
interface Rejection {
  readonly files: readonly string[]
  readonly run?: CheckRun | undefined
  readonly commit?: string | undefined
}

/** The changes of these tasks that still wait to land, and as they are now. */
function changesOf({ parts, id }: Landing, tasks: readonly string[]): Change[] {
  const waiting = waitingToLand(parts.ledger.data, parts.plans.get(id))
  return tasks.flatMap(task => {
    const owner = waiting.find(each => each.id === task)
    const checkout = owner?.worktree.checkout
    return owner && checkout ? [{ owner, base: checkout.base, saved: checkout.saved }] : []
  })
}

/** A check takes long, and a task can be amended or discarded meanwhile. */
function stillHolds(landing: Landing, plan: Plan, changes: readonly Change[]): boolean {
  const now = changesOf(
    landing,
    changes.map(({ owner }) => owner.id),
  )
  const isSame = (change: Change, index: number): boolean => now[index]?.saved === change.saved
  return changes.every(isSame) && stillLanded(landing.parts.ledger.data, plan) === plan.landed
}

async function sendBack(
  { parts }: Landing,
  plan: Plan,
  change: Change,
  { files, run, commit }: Rejection,
): Promise<void> {
  const { owner, base, saved } = change
  const isNews = commit !== undefined && base !== tipOf(plan)
  const goesBack = mayGoBack(owner, isNews) && (await canBeReached(parts, owner))
  // The checkout gets the plan's work also where the task fails, since an amendment has to fit that work.
  if (isNews) await parts.checkouts.takeConflict(owner.id, tipOf(plan), { files, before: saved, after: commit })
  if (!goesBack) {
    const why: MergeReason = run
      ? { code: 'plan-check-failed', params: { ended: run.ended, output: run.output } }
      : { code: 'merge-conflict', params: { target: branchFor(plan.id), files: fewOf(files) } }
    return void (await advance(parts, owner.id, () => ({ kind: 'not-landed', why })))
  }
  if (!isNews) await parts.checkouts.save(owner.id)
  await advance(parts, owner.id, () =>
    run ? { kind: 'failed-on-plan', run, isNews } : { kind: 'conflicted', files: fewOf(files), isNews },
  )
}

async function land(landing: Landing, ids: readonly string[]): Promise<void> {
  const { parts, id, repository, signal } = landing
  const { pool } = parts.checkouts
  const plan = parts.plans.get(id)
  const changes = changesOf(landing, ids)
  const [first] = changes
  if (!first) return
  const { commit, taken, conflicts, commands, checked } = await pool.use(repository, async bay => {
    const combined = await combine(pool, bay, changes, branchesOfPlan(plan, tipOf(plan)))
    const more = combined.taken.map(({ change }) => change.owner)
    // Tasks that add nothing leave the branch as it was checked before.
    const due = combined.commit === tipOf(plan) ? [] : checksOf(more)
    return {
      ...combined,
      commands: due,
      checked: await checkPlanWork(parts, plan, bay, { commands: due, more, signal }),
    }
  })
  signal.throwIfAborted()
  if (!stillHolds(landing, plan, changes)) return
  if (conflicts.length > 0) return sendBack(landing, plan, first, { files: conflicts, commit })

  const tried = taken.map(({ change }) => change.owner.id)
  if (checked?.run.passed === false) {
    if (tried.length === 1) return sendBack(landing, plan, first, { files: [], run: checked.run, commit })
    const half = Math.ceil(tried.length / 2)
    await land(landing, tried.slice(0, half))
    return land(landing, tried.slice(half))
  }
  await setLanded(parts, id, {
    landed: [...plan.landed, ...taken.map(each => ({ task: each.change.owner.id, commit: each.commit }))],
    ...(commands.length > 0 && { checked: { commit, passed: commands } }),
  })
  parts.activity.touch(plan.leader)
  await updateBranch(parts, parts.plans.get(id))
  for (const task of tried) await retire(parts, task, repository)
}

/** Work that was saved after its task had completed has not been reviewed, and a crash can leave a conflict unsent. */
async function isReady(landing: Landing, task: Owner): Promise<boolean> {
  const { parts, id, repository, signal } = landing
  const { review, checkout } = task.worktree
  if (review?.commit === checkout?.saved) return true
  const saved = await parts.checkouts.save(task.id)
  const files = await unresolvedIn(repository, saved.owner)
  if (files.length > 0)
    await sendBack(landing, parts.plans.get(id), { owner: saved.owner, ...saved.checkout }, { files })
  else await reviewWork(parts, saved, task.check?.command, await runnerFor(parts, task, signal))
  return files.length === 0
}

/** Each call lands a task or sends one back, unless the tasks change meanwhile. Some may be left for the next call. */
export async function landBatch(
  parts: PlanParts,
  plan: Plan,
  batch: readonly Owner[],
  signal: AbortSignal,
): Promise<void> {
  const landing = { parts, id: plan.id, repository: await Repository.at(parts.host, plan.repository), signal }
  const ready: string[] = []
  for (const task of batch) if (await isReady(landing, task)) ready.push(task.id)
  await land(landing, ready)
}
