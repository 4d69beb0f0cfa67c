/** This file makes a task's checkout, saves its work, makes it again after damage, and removes it. */
import { join, relative, sep } from 'node:path'
import { Git } from '../../disk/git/git.ts'
import { entryAt, spellingOf } from '../../disk/spelling.ts'
import { planOf, tipOf } from '../../ledger/plan.ts'
import { isInPlan, orderOf, type Task } from '../../ledger/task.ts'
import type { Checkout, Conflict, Worktree } from '../../ledger/worktree.ts'
import { isWork } from '../../protocol/reasons/findings.ts'
import { currentMask } from '../../util/mask.ts'
import { isWithin } from '../../util/paths.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { allFinished } from '../../util/wait.ts'
import { refusalFor } from '../../wording/say.ts'
import type { TaskParts } from '../parts.ts'
import { damageTo, lossOf } from '../../checkouts/damage.ts'
import { copyIncluded, includedFiles } from '../../checkouts/included.ts'
import { bringBack, keepUncommitted, keepWorkersRepositories } from '../../checkouts/kept.ts'
import { adoptLinkedWorktree } from '../../checkouts/linked.ts'
import { branchOf, isMerged, isOwner, keptRefOf, type Owner, worktreePath } from '../model/owner.ts'
import { pulledInto } from '../../checkouts/own-git.ts'
import { Pool } from '../../checkouts/pool.ts'
import { makeReady, runSetup } from '../../checkouts/ready.ts'
import { Repository } from '../../disk/git/repository.ts'
import { type Branches, Bay } from '../../checkouts/bay.ts'
import { changesOf, leftoversAmong, listOfLeftOut, snapshot, unsavedFiles } from '../../checkouts/snapshot.ts'
import { fillSubmodules } from '../../checkouts/submodules.ts'
import { takenOutOf } from '../../checkouts/resolution.ts'
import { Trash } from '../../checkouts/trash.ts'
import { callsIn, runnerFor } from './occupants.ts'

type Parts = Pick<TaskParts, 'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'lines' | 'tasks'>

/** A checkout that is whole, with its record as it is now. */
export interface Saved {
  readonly owner: Owner
  readonly checkout: Checkout
  readonly bay: Bay
}

export function messageFor({ id, title }: Task): string {
  return `${title}\n\nTask ${id}`
}

export function branchesOf(owner: Owner, targetTip: string): Branches {
  return { own: branchOf(owner), target: owner.worktree.target, targetTip }
}

/** Each step is recorded before it begins, and can be repeated. The methods for one checkout run one at a time. */
export class Checkouts {
  readonly trash: Trash
  readonly pool: Pool
  readonly #oneAtATime = new Turnstile()

  constructor(private readonly parts: Parts) {
    this.trash = new Trash(parts)
    this.pool = new Pool(parts, this.trash)
  }

  owner(id: string): Owner {
    const task = this.parts.tasks.find(id)
    if (!task || !isOwner(task)) throw new Error(`The ledger has no worktree of task ${id}.`)
    return task
  }

  /** Gives a task that is starting a whole checkout, and returns the task's folder in it. */
  prepare(id: string, task: Task, signal: AbortSignal): Promise<string> {
    return this.#oneAtATime.run(id, async () => {
      const owner = this.owner(id)
      const isFirst = owner.briefs.length === 0 && (owner.worktree.checkout || !entryAt(worktreePath(owner)))
      const tree = isFirst ? await this.#create(owner, task, signal) : (await this.#save(id, [])).bay.tree
      const asked = spellingOf(
        orderOf(task)?.create?.cwd ?? join(tree, (await runnerFor(this.parts, task)).folder),
      ).path
      const folder = isWithin(tree, asked) ? asked : join(tree, relative(owner.worktree.repository, asked))
      if (entryAt(folder)?.isDirectory() && isWithin(tree, spellingOf(folder).path)) return folder
      throw refusalFor({ code: 'folder-not-committed', params: { folder: asked, target: owner.worktree.target } })
    })
  }

  /** Makes the files of the checkout the task's commit. `takeIn` names left-out files that the person wants in it. */
  save(id: string, takeIn: readonly string[] = []): Promise<Saved> {
    return this.#oneAtATime.run(id, () => this.#save(id, takeIn))
  }

  /** Call this on a checkout that was just saved. The next save then leaves out what the check has written. */
  beginCheck({ owner, bay }: Saved): Promise<void> {
    const running = { by: 'check', since: this.parts.host.clock.now() } as const
    return this.#oneAtATime.run(owner.id, () => this.#bayOf(owner, bay.repository).note({ running }))
  }

  /** Replaces the task's work by that work on top of `base`, with conflict markers in it. */
  takeConflict(id: string, base: string, conflict: Conflict): Promise<unknown> {
    return this.#oneAtATime.run(id, async () => {
      const { host } = this.parts
      const { repository, conflict: { takenOut: earlier } = {} } = this.owner(id).worktree
      const [git, mask] = [new Git(host, { cwd: repository }), await currentMask(host)]
      const takenOut = await takenOutOf(git, this.#checkout(id), base, { ...conflict, takenOut: earlier }, mask)
      const putAside = this.#putAside(id)
      await this.#record(id, {
        conflict: { ...conflict, from: this.#checkout(id).base, takenOut },
        changes: undefined,
        checkout: { ...this.#checkout(id), base, saved: conflict.after, step: 'filling' },
      })
      return this.#save(id, [], undefined, putAside)
    })
  }

  /**
   * Removes a checkout whose work is merged or discarded, or that never had a worker. A merged one that has new work
   * stays. A caller that has the repository at hand gives it.
   */
  remove(id: string, known?: Repository): Promise<void> {
    return this.#oneAtATime.run(id, async () => {
      const owner = this.owner(id)
      const { checkout, removed, repository: path } = owner.worktree
      const hadWorker = owner.briefs.length > 0
      if (removed || (!checkout && !hadWorker)) return
      const repository = known ?? (await Repository.at(this.parts.host, path))
      if (checkout?.step !== 'removing') {
        if (hadWorker) await this.#save(id, [], repository)
        const { merged, discardedAt } = this.owner(id).worktree
        if (hadWorker && !merged && !discardedAt) return
        await this.#change(id, { step: 'removing' })
      }
      await this.#finishRemoval(id, repository)
    })
  }

  /** Deletes the ref that keeps the commit of a removed checkout. */
  dropKept(id: string): Promise<void> {
    return this.#oneAtATime.run(id, async () => {
      const owner = this.owner(id)
      const repository = await Repository.at(this.parts.host, owner.worktree.repository)
      await repository.setKeptRef(keptRefOf(owner), undefined)
      await this.#record(id, { isKept: undefined })
    })
  }

  /** A plan's branch follows the ledger, and can be a moment behind it. */
  async #targetTip(owner: Owner, repository: Repository): Promise<string> {
    const plan = isInPlan(owner) && planOf(this.parts.ledger.data, owner)
    return plan ? tipOf(plan) : repository.requireTip(owner.worktree.target)
  }

  async #create(owner: Owner, task: Task, signal: AbortSignal): Promise<string> {
    const { id, worktree } = owner
    const repository = await Repository.at(this.parts.host, worktree.repository)
    const [tip, runner] = await Promise.all([this.#targetTip(owner, repository), runnerFor(this.parts, task, signal)])
    const branches = branchesOf(owner, tip)
    const make = async (bay: Bay): Promise<string> => {
      const checkout = { bay: bay.dir, path: bay.tree, base: tip, saved: tip }
      await this.#record(id, { checkout: { ...checkout, step: 'filling' }, removed: undefined })
      await bay.note({ task: id, branchTips: [...bay.notes.branchTips, tip] })
      await allFinished([this.#moveBranch(owner, bay, tip), this.pool.reset(bay, tip, branches)])
      const since = this.parts.host.clock.now()
      // What a spare's set-up made is in the checkout too, and is no more the task's work than a fresh set-up's files.
      await makeReady(bay, worktree.setup, runner, this.trash)
      if (worktree.setup && !bay.notes.installed?.isAllIgnored) {
        await bay.note({ running: { by: 'setup', since } })
        await leftoversAmong(bay, await unsavedFiles(bay, tip), [])
      }
      await this.#record(id, { checkout, committedAt: this.parts.host.clock.now() })
      return bay.tree
    }
    const tree = await (worktree.checkout ? make(this.#bayOf(owner, repository)) : this.pool.use(repository, make))
    this.pool.replenish(repository, branches, worktree.setup, { ...runner, signal: undefined })
    return tree
  }

  async #save(
    id: string,
    takeIn: readonly string[],
    known?: Repository,
    putAside = this.#putAside(id),
  ): Promise<Saved> {
    const { host } = this.parts
    const repository = known ?? (await Repository.at(host, this.owner(id).worktree.repository))
    const { bay, checkout: opened, owner } = await this.#open(id, repository)
    const { worktree } = owner
    // What the worker has pulled in from the target is no work of the task's.
    const pulled = await pulledInto(bay, opened.base, () => this.#targetTip(owner, repository))
    const checkout = pulled ? { ...opened, base: pulled, saved: pulled } : opened
    const committedAt = host.clock.now()
    const isGone = !entryAt(bay.tree)?.isDirectory()
    for (const path of isGone ? [] : [...putAside, ...takeIn]) await bringBack(bay, id, path)
    const found = isGone ? [] : await unsavedFiles(bay, checkout.saved)
    const damage = isGone ? 'gone' : await damageTo(bay, found)
    const states = damage ? found.filter(({ state }) => state !== 'D') : found
    const calls = await callsIn(this.parts, owner)
    const takenIn = [...new Set([...(worktree.takenIn ?? []), ...takeIn])]

    const named = calls.flatMap(call => call.changed).filter(path => isWithin(bay.tree, path))
    const written = [...new Set(named)].map(path => relative(bay.tree, path).replaceAll(sep, '/'))
    const leftovers = await leftoversAmong(bay, states, calls)
    const taken = isGone
      ? { commit: checkout.saved, leftOut: new Map(), doubts: worktree.changes?.doubts ?? [] }
      : await snapshot(bay, checkout, { task: id, states, written, leftovers, takenIn, message: messageFor(owner) })
    const doubts = taken.doubts.length > 0 ? taken.doubts : undefined
    const isNew = taken.commit !== opened.saved
    const [counts] = await Promise.all([
      (!isNew && worktree.changes) || changesOf(repository.git, checkout.base, taken.commit),
      this.#moveBranch(owner, bay, taken.commit),
    ])
    // A merged task goes on showing what it merged, until it has new work.
    const changes =
      worktree.merged && !isNew ? worktree.changes : { ...counts, ...listOfLeftOut(taken.leftOut), doubts }
    const loss = damage && lossOf(damage, bay, calls, worktree, new Set(states.map(({ path }) => path)))
    const earlierLoss = worktree.merged && isNew ? undefined : worktree.loss
    await this.#record(id, {
      checkout: { ...checkout, saved: taken.commit, step: damage && 'filling' },
      committedAt,
      changes,
      takenIn: takenIn.length > 0 ? takenIn : undefined,
      ...(isNew && { merged: undefined, stays: undefined, refused: undefined }),
      loss: [loss, earlierLoss].find(each => each?.params.hadUnsavedWork) ?? loss ?? earlierLoss,
    })
    return this.#open(id, repository)
  }

  /** The left-out files that were kept when the checkout was removed. They come back unless the work is merged. */
  #putAside(id: string): string[] {
    const owner = this.owner(id)
    const { removed, changes } = owner.worktree
    if (!removed || isMerged(owner)) return []
    return changes?.leftOut.flatMap(({ path, reason }) => (isWork(reason.code) ? path : [])) ?? []
  }

  /** Finishes whatever step a crash cut off, and makes a checkout that was removed again. */
  async #open(id: string, repository: Repository): Promise<Saved> {
    if (!this.owner(id).worktree.checkout) {
      const checkout = await adoptLinkedWorktree(this.parts.host, repository, this.owner(id))
      await this.#record(id, { checkout, removed: undefined })
    }
    if (this.#checkout(id).step === 'removing') await this.#finishRemoval(id, repository)
    if (this.owner(id).worktree.removed) {
      const hasOwnWork = this.owner(id).worktree.isKept && !isMerged(this.owner(id))
      const tip = hasOwnWork ? undefined : await this.#targetTip(this.owner(id), repository)
      const checkout = { ...this.#checkout(id), ...(tip && { base: tip, saved: tip }), step: 'filling' } as const
      await this.#record(id, { checkout, removed: undefined })
    }
    const bay = this.#bayOf(this.owner(id), repository)
    if (this.#checkout(id).step === 'filling') await this.#refill(this.owner(id), bay)
    return { owner: this.owner(id), checkout: this.#checkout(id), bay }
  }

  /** Untracked files stay. The set-up may fail, as it must where a manifest has conflict markers, and the check then tells. */
  async #refill(owner: Owner, bay: Bay): Promise<void> {
    const { id, worktree } = owner
    const { base, saved } = this.#checkout(id)
    await bay.note({ task: id })
    await this.#moveBranch(owner, bay, saved)
    await keepWorkersRepositories(bay, id)
    await bay.fill(saved, branchesOf(owner, base))
    await fillSubmodules(bay)
    await copyIncluded(bay, await includedFiles(bay.repository))
    const { setup } = worktree
    if (setup) {
      await bay.note({ running: { by: 'setup', since: this.parts.host.clock.now() } })
      await runSetup(bay, setup, await runnerFor(this.parts, owner)).catch(() => {})
      await leftoversAmong(bay, await unsavedFiles(bay, saved), [])
    }
    await this.#change(id, { step: undefined })
  }

  async #finishRemoval(id: string, repository: Repository): Promise<void> {
    const { host } = this.parts
    const owner = this.owner(id)
    const bay = this.#bayOf(owner, repository)
    if (owner.briefs.length > 0 && entryAt(bay.tree) && bay.notes.indexAt) await keepUncommitted(bay, id)
    const isKept = owner.briefs.length > 0 && !isMerged(owner)
    if (isKept) await repository.setKeptRef(keptRefOf(owner), this.#checkout(id).saved)
    // A branch that the person has committed to or checked out is theirs now, and stays.
    await this.#moveBranch(owner, bay, undefined).catch(() => {})
    await this.trash.take(...(isWithin(bay.dir, bay.tree) ? [bay.dir] : [bay.tree, bay.dir]))
    for (const workspace of host.workspaces()) {
      if (isWithin(bay.tree, workspace.path)) await host.forgetWorkspace(workspace.id)
    }
    const checkout = { ...this.#checkout(id), step: undefined }
    await this.#record(id, { checkout, removed: true, stays: undefined, ...(isKept && { isKept }) })
  }

  async #moveBranch(owner: Owner, bay: Bay, to: string | undefined): Promise<void> {
    const { branchTips } = bay.notes
    if (to && branchTips.at(-1) !== to) await bay.note({ branchTips: [...branchTips, to].slice(-20) })
    await bay.repository.moveTaskBranch(branchOf(owner), to, [...branchTips, owner.worktree.checkout?.saved])
  }

  #bayOf({ id }: Owner, repository: Repository): Bay {
    const { bay, path } = this.#checkout(id)
    return new Bay(this.parts.host, repository, bay, path)
  }

  #checkout(id: string): Checkout {
    const { checkout } = this.owner(id).worktree
    if (!checkout) throw new Error(`Task ${id} has no checkout yet.`)
    return checkout
  }

  #change(id: string, change: Partial<Checkout>): Promise<void> {
    return this.#record(id, { checkout: { ...this.#checkout(id), ...change } })
  }

  #record(id: string, change: Partial<Worktree>): Promise<void> {
    return this.parts.tasks.changeWorktree(id, change)
  }
}
