/**
 * Format 3 takes a worktree out of its task, as a work of a plan, and gives both a tagged state. The schemas here name
 * only the fields of format 2 that the upgrade reads. All others pass through, and are checked as format 3.
 */
import { join } from 'node:path'
import * as v from 'valibot'

const [text, kept] = [v.optional(v.string()), v.optional(v.unknown())]

const Worktree = v.looseObject({
  repository: v.string(),
  target: v.string(),
  checkout: v.optional(v.looseObject({ base: v.string(), saved: v.string(), step: text })),
  review: v.optional(v.object({ commit: v.string(), doubts: v.array(v.unknown()) })),
  merging: text,
  merged: text,
})

const Task = v.looseObject({
  id: v.string(),
  state: v.looseObject({ kind: v.string(), status: text, at: v.optional(v.number()) }),
  briefs: v.array(v.string()),
  plan: v.optional(v.looseObject({ id: v.string() })),
  worktree: v.optional(Worktree),
  inWorktreeOf: text,
  mergeCheck: v.optional(v.object({ at: v.number(), command: v.string(), run: v.looseObject({}) })),
})

const Plan = v.looseObject({
  id: v.string(),
  base: v.string(),
  landed: v.array(v.object({ task: v.string(), commit: v.string() })),
  checked: v.optional(v.object({ commit: v.string(), passed: v.array(v.string()), failed: kept })),
  ended: v.optional(v.object({ at: v.number(), changes: kept, doubts: v.optional(v.array(v.unknown()), []) })),
})

export const Format2 = v.looseObject({ tasks: v.array(Task), plans: v.optional(v.array(Plan), []) })

type Task = v.InferOutput<typeof Task>
type Plan = v.InferOutput<typeof Plan>
type Owner = Task & { worktree: v.InferOutput<typeof Worktree> }

/** Release 0.1 recorded no checkout. It made a linked worktree inside the repository, just before the brief. */
function checkoutOf({ id, state, briefs, plan, worktree }: Owner): object | undefined {
  const { repository, committedAt: savedAt, changes, takenIn, loss, conflict, removed, isKept } = worktree
  const [path, branch] = [join(repository, '.dsh-worktrees', id), `dsh/${id}`]
  const mayBeLinked = !plan && (briefs.length > 0 || state.kind === 'starting')
  const linked = mayBeLinked ? { bay: path, path, base: branch, saved: branch, isLinked: true } : undefined
  const { step, ...place } = worktree.checkout ?? { ...linked, step: undefined }
  const files = removed ? 'removed' : (step ?? 'present')
  return (worktree.checkout ?? linked) && { ...place, files, savedAt, changes, takenIn, loss, conflict, isKept }
}

function workOf(owner: Owner, hasLanded: boolean): object {
  const { id, title, state, worktree } = owner
  const { checkout, review, discardedAt, stays, isShelved } = worktree
  const isJudged = review !== undefined && review.commit === checkout?.saved
  const ended = state.status === 'completed' && isJudged ? 'accepted' : 'saved'
  const kind = discardedAt ? 'discarded' : hasLanded ? 'landed' : state.kind === 'ended' ? ended : 'working'
  // A landed work's review names the commit that landed.
  const ofLanded = hasLanded && checkout && !isJudged && !worktree.merged && { commit: checkout.saved, doubts: [] }
  return {
    id,
    title,
    state: { kind, at: discardedAt },
    checkout: checkoutOf(owner),
    review: ofLanded || review,
    stays,
    isShelved,
  }
}

/** The last check of a merge that no round has outdated becomes the verdict of the lone plan. */
function lonePlanOf(owner: Owner, rounds: readonly Task[], folder: unknown): object {
  const { id, title, leader, createdAt, worktree } = owner
  const { repository, target, setup, checkout, merging, merged, refused } = worktree
  const at = Math.max(...rounds.map(({ state }) => state.at ?? Infinity))
  const last = rounds.findLast(({ mergeCheck }) => mergeCheck && mergeCheck.at >= at)?.mergeCheck
  const checked = last && checkout && !worktree.discardedAt ? checkout.saved : undefined
  const failed = last?.run.passed === false ? { command: last.command, run: last.run } : undefined
  const verdict = { passed: last && !failed ? [last.command] : [], failed, doubts: [] }
  const commit = merging ?? merged ?? checked
  const kind = merging ? 'delivering' : merged ? 'delivered' : 'ready'
  return {
    id,
    isLone: true,
    title,
    leader,
    createdAt,
    repository,
    target,
    folder,
    setup,
    refused,
    state: commit ? { kind, at: owner.state.at ?? createdAt, verdict } : { kind: 'open' },
    works: [workOf(owner, commit !== undefined)],
    base: checkout?.base ?? target,
    landed: commit ? [{ task: id, commit }] : [],
  }
}

/** The queue of format 2 took a moment to cut an amended or a discarded task from `landed`, and to reopen the plan. */
function upgradePlan({ checked, ended, merging, merged, ...plan }: Plan, own: readonly Owner[]): object {
  const tip = plan.landed.at(-1)?.commit ?? plan.base
  const find = (id: string): Owner | undefined => own.find(task => task.id === id)
  const cut = merged ? -1 : plan.landed.findIndex(({ task, commit }) => find(task)?.worktree.merged !== commit)
  const landed = cut < 0 ? plan.landed : plan.landed.slice(0, cut)
  const ofTasks = (merged ? landed : []).flatMap(({ task }) => {
    const [title, worktree] = [find(task)?.title, find(task)?.worktree]
    const { loss, changes, review } = (worktree ?? {}) as Record<string, Record<string, unknown> | undefined>
    const doubts = [Object(loss?.params).hadUnsavedWork ? loss : [], changes?.doubts ?? [], review?.doubts ?? []].flat()
    return doubts.map(doubt => ({ code: 'task-in-doubt', params: { task, title, doubt } }))
  })
  const { passed = [], failed } = checked?.commit === tip ? checked : {}
  const verdict = { passed, failed, doubts: [...ofTasks, ...(ended?.doubts ?? [])] }
  const isReady = ended && cut < 0 && own.every(({ state }) => state.kind === 'ended')
  const kind = merged ? 'delivered' : merging ? 'delivering' : isReady && 'ready'
  const hasLanded = ({ id }: Owner): boolean => landed.some(({ task }) => task === id)
  return {
    ...plan,
    state: kind ? { kind, at: ended?.at ?? plan.createdAt, changes: ended?.changes, verdict } : { kind: 'open' },
    works: merged ? [] : own.map(task => workOf(task, hasLanded(task))),
    landed,
    formerTips: cut < 0 ? undefined : [tip],
  }
}

/** The result is not typed as the present format, because this function must stay as it is when that changes. */
export function upgradeFormat2({ tasks, plans, ...rest }: v.InferOutput<typeof Format2>): object {
  const owners = tasks.filter((task): task is Owner => task.worktree !== undefined)
  const planOf = (task: Task): Plan | undefined => plans.find(({ id }) => id === task.plan?.id)
  const workIdOf = (task: Task): string | undefined => (task.worktree ? task.id : task.inWorktreeOf)
  const ownersIn = (plan: Plan): Owner[] => owners.filter(task => planOf(task) === plan)
  const roundsOf = ({ id }: Owner): Task[] => tasks.filter(task => workIdOf(task) === id)
  const lone = owners.filter(task => !planOf(task) || planOf(task)?.merged)
  return {
    ...rest,
    version: 3,
    // The present schema drops the fields that have moved to the work.
    tasks: tasks.map(task => ({ ...task, work: workIdOf(task) })),
    plans: [
      ...plans.map(plan => upgradePlan(plan, ownersIn(plan))),
      ...lone.map(task => lonePlanOf(task, roundsOf(task), planOf(task)?.folder ?? '')),
    ],
  }
}
