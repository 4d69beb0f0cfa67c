/** A worktree is a checkout that somebody works in. This file makes it, saves it, makes it again, and removes it. */
import { relative, sep } from 'node:path'
import type { Repository } from '../disk/git/repository.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { type Checkout, type Conflict, type Setup, workLeftOut } from '../ledger/checkout.ts'
import { MESSAGE_CHARS } from '../protocol/views.ts'
import type { Call } from '../sessions/log/facts.ts'
import { currentMask } from '../util/mask.ts'
import { isWithin } from '../util/paths.ts'
import { clip } from '../util/text.ts'
import { allFinished } from '../util/wait.ts'
import { Bay, type Branches } from './bay.ts'
import type { Runner } from './command.ts'
import { damageTo, lossOf } from './damage.ts'
import { removeIncluded } from './included.ts'
import { bringBack, keepUncommitted, keepWorkersRepositories, keptRefFor } from './kept.ts'
import { messageByWorker, pulledInto } from './own-git.ts'
import { filesForSessions } from './personal.ts'
import type { Pool } from './pool.ts'
import { furnish } from './ready.ts'
import { doubtsAboutResolution, takenOutOf } from './resolution.ts'
import { changesOf, type CommitTerms, leftoversAmong, listOfLeftOut, snapshot, unsavedFiles } from './snapshot.ts'
import { isUntouched, replenishAfter, setUpCheckout } from './worker-setup.ts'

/** A lease is all that a worktree knows of what it is for. Its functions give the facts of the moment. */
export interface Lease {
  /** What is kept of the checkout has this name. */
  readonly id: string
  readonly branch: string
  readonly target: string
  /** The worker has been asked for a better message, so that of its last commit counts. */
  readonly takesLastMessage: boolean
  readonly setup: Setup | undefined
  readonly teardown: Setup | undefined
  /** Somebody has been given the checkout to work in. */
  readonly isUsed: boolean
  /** Whatever is changed in the checkout is left out of the commit. */
  readonly commitsNothing: boolean
  checkout(): Checkout | undefined
  /** `byWorker` is the message that the worker has just been found to have written. */
  commitTerms(byWorker: string | undefined): CommitTerms
  /** The target has the saved work. */
  hasArrived(): boolean
  /** The person's branch has the saved work, so nothing has to keep it. */
  isDelivered(): boolean
  /** The target has the work of all the tasks that this one builds on. */
  mayFollowTarget(): boolean
  targetTip(): Promise<string>
  calls(): Promise<Call[]>
  runner(): Promise<Runner>
  record(checkout: Checkout): Promise<void>
  /** Records a checkout whose files have just been saved. */
  recordSaved(checkout: Checkout, isChanged: boolean, byWorker?: string): Promise<void>
}

/** Each step is recorded before it begins, and can be repeated. The caller runs one method at a time. */
export class Worktree {
  constructor(
    private readonly host: Host,
    private readonly pool: Pool,
    private readonly repository: Repository,
    private readonly lease: Lease,
  ) {}

  get checkout(): Checkout {
    const checkout = this.lease.checkout()
    if (!checkout) throw new Error(`${this.lease.id} has no checkout yet.`)
    return checkout
  }

  /** The bay's notes are read anew each time. */
  bay(): Bay {
    return new Bay(this.host, this.repository, this.checkout.bay, this.checkout.path)
  }

  /** Gives the checkout its files. Its set-up is left to `setUp`, so that a worker can begin to read meanwhile. */
  async create(runner: Runner): Promise<void> {
    const { host, pool, repository, lease } = this
    const tip = await lease.targetTip()
    const make = async (bay: Bay): Promise<void> => {
      await lease.record({ bay: bay.dir, path: bay.tree, files: 'filling', base: tip, saved: tip })
      await bay.note({ task: lease.id, branchTips: [...bay.notes.branchTips, tip] })
      await allFinished([
        repository.startTaskBranch(lease.branch, tip, bay.notes.branchTips),
        pool.reset(bay, tip, this.#branches(tip)),
        filesForSessions(repository),
      ])
      await (lease.setup ? furnish(bay) : pool.makeReady(bay, { role: 'work', setup: undefined, runner }))
      if (!lease.setup) await setUpCheckout(pool, bay, { ...lease, runner, saved: tip }, true)
      await this.#change({ files: 'present', savedAt: host.clock.now(), ...(lease.setup && { awaitsSetup: true }) })
    }
    await (lease.checkout() ? make(this.bay()) : pool.take(repository, make))
    if (!lease.setup) this.#replenish(runner)
  }

  /** Runs the set-up that the checkout awaits, and throws if it fails. `isNew` says that nothing has run there yet. */
  async setUp(runner: Runner, isNew: boolean): Promise<void> {
    if (!this.checkout.awaitsSetup) return
    if (!isNew) await this.#renew()
    const isAsNew = isNew || (await isUntouched(this.bay(), this.checkout.saved))
    await setUpCheckout(this.pool, this.bay(), { ...this.lease, runner, saved: this.checkout.saved }, isAsNew)
    await this.#change({ awaitsSetup: undefined })
    this.#replenish(runner)
  }

  /** Makes the files one commit. `takeIn` names left-out files that the person wants in it. */
  async save(takeIn: readonly string[] = [], putAside = this.#putAside()): Promise<void> {
    const { host, repository, lease } = this
    const [bay, before] = [await this.#open(), this.checkout]
    // What the worker has pulled in from the target is no work of the task's.
    const shared = await pulledInto(bay, before.base, () => lease.targetTip())
    // The worker's own commit can be the very one that has landed, and that is still the task's work.
    const pulled = shared === before.saved && lease.hasArrived() ? undefined : shared
    const checkout = pulled ? { ...before, base: pulled, saved: pulled } : before
    const savedAt = host.clock.now()
    const isGone = !entryAt(bay.tree)?.isDirectory()
    for (const path of isGone ? [] : [...putAside, ...takeIn]) await bringBack(bay, lease.id, path)
    const found = isGone ? [] : await unsavedFiles(bay, checkout.saved)
    const damage = isGone ? 'gone' : await damageTo(bay, found)
    const states = damage ? found.filter(({ state }) => state !== 'D') : found
    const calls = await lease.calls()
    const takenIn = [...new Set([...(before.takenIn ?? []), ...takeIn])]

    const named = calls.flatMap(call => call.changed).filter(path => isWithin(bay.tree, path))
    const written = [...new Set(named)].map(path => relative(bay.tree, path).replaceAll(sep, '/'))
    // A worker's calls are held while a set-up runs, so one that a crash cut off has changed the files alone.
    const leftovers = await leftoversAmong(bay, states, before.awaitsSetup && bay.notes.running ? [] : calls)
    for (const { path } of lease.commitsNothing ? states : [])
      leftovers.set(path, leftovers.get(path) ?? 'left-out-research')
    const [mask, ownWords] = await Promise.all([
      currentMask(host),
      messageByWorker(bay, checkout.base, lease.takesLastMessage),
    ])
    const byWorker = ownWords && clip(mask(ownWords), MESSAGE_CHARS)
    const terms = lease.commitTerms(byWorker)
    const taken = isGone
      ? undefined
      : await snapshot(bay, checkout, { task: lease.id, states, written, leftovers, takenIn, terms })
    const saved = taken?.commit ?? checkout.saved
    const isChanged = saved !== before.saved
    const [counts, ofResolution] = await Promise.all([
      (!isChanged && before.changes) || changesOf(repository.git, checkout.base, saved),
      doubtsAboutResolution(repository.git, { ...checkout, saved }, mask),
      this.#moveBranch(bay, saved),
    ])
    const doubts = taken ? [...taken.doubts, ...ofResolution] : before.changes?.doubts
    const changes = { ...counts, ...listOfLeftOut(taken?.leftOut), doubts: doubts?.length ? doubts : undefined }
    const loss = damage && lossOf(damage, bay, calls, before, new Set(states.map(({ path }) => path)))
    const earlierLoss = lease.hasArrived() && isChanged ? undefined : before.loss
    const after: Checkout = {
      ...this.checkout,
      ...(pulled && { base: pulled }),
      files: damage ? 'filling' : 'present',
      saved,
      savedAt,
      // Work that has arrived goes on showing what it brought, until there is new work.
      changes: lease.hasArrived() && !isChanged ? before.changes : changes,
      takenIn: takenIn.length > 0 ? takenIn : undefined,
      loss: [loss, earlierLoss].find(each => each?.params.hadUnsavedWork) ?? loss ?? earlierLoss,
    }
    await lease.recordSaved(after, isChanged, byWorker)
    if (damage) await this.#open()
  }

  /** Replaces the work by that work on top of `base`, with conflict markers in it. */
  async takeConflict(base: string, conflict: Conflict): Promise<void> {
    const { host, repository, lease, checkout } = this
    const earlier = { ...conflict, takenOut: checkout.conflict?.takenOut }
    const takenOut = await takenOutOf(repository.git, checkout, base, earlier, await currentMask(host))
    const putAside = this.#putAside()
    const moved = { base, saved: conflict.after, conflict: { ...conflict, from: checkout.base, takenOut } }
    await lease.recordSaved({ ...checkout, ...moved, changes: undefined, files: 'filling' }, true)
    await this.save([], putAside)
  }

  /** Gives up all that was done since the work was these commits. */
  async revertTo({ base, saved }: Pick<Checkout, 'base' | 'saved'>): Promise<void> {
    await this.save()
    if (this.checkout.saved === saved) return
    const earlier = { base, saved, changes: undefined, conflict: undefined, files: 'filling' } as const
    await this.lease.recordSaved({ ...this.checkout, ...earlier }, true)
    await this.save()
  }

  /** The last files are saved first. `mayGo` is asked after that, since those can be new work. */
  async remove(mayGo: () => boolean): Promise<void> {
    if (this.checkout.files !== 'removing') {
      if (this.lease.isUsed) await this.save()
      if (!mayGo()) return
      await this.#change({ files: 'removing' })
    }
    await this.#finishRemoval()
  }

  /** The left-out files that were kept when the checkout was removed. They come back unless the work is delivered. */
  #putAside(): string[] {
    return this.checkout.files === 'removed' && !this.lease.isDelivered() ? workLeftOut(this.checkout) : []
  }

  /** Finishes whatever step a crash cut off, and makes a checkout that was removed again. */
  async #open(): Promise<Bay> {
    if (this.checkout.files === 'removing') await this.#finishRemoval()
    if (this.checkout.files === 'removed') {
      const tip = this.checkout.isKept && !this.lease.isDelivered() ? undefined : await this.lease.targetTip()
      await this.#change({ ...(tip && { base: tip, saved: tip }), files: 'filling' })
    }
    const bay = this.bay()
    if (this.checkout.files === 'filling') await this.#refill(bay)
    return bay
  }

  /** Untracked files stay. The set-up may fail, as it must where a manifest has conflict markers, and the check then tells. */
  async #refill(bay: Bay): Promise<void> {
    const { id } = this.lease
    const { base, saved } = this.checkout
    await bay.note({ task: id })
    await this.#moveBranch(bay, saved)
    await keepWorkersRepositories(bay, id)
    await bay.fill(saved, this.#branches(base))
    await furnish(bay)
    const terms = { ...this.lease, runner: await this.lease.runner(), saved }
    // Dependencies that the worker has used stay, since an install fails on a manifest with conflict markers.
    const setUp = async (): Promise<void> =>
      setUpCheckout(this.pool, bay, terms, !bay.notes.installed && (await isUntouched(bay, saved)))
    if (!this.checkout.awaitsSetup) await setUp().catch(() => {})
    await this.#change({ files: 'present' })
  }

  /** A set-up may have failed on a committed or an included file, which has been mended since. */
  async #renew(): Promise<void> {
    await this.save()
    const { base, saved } = this.checkout
    const tip = base === saved && this.lease.mayFollowTarget() ? await this.lease.targetTip() : undefined
    await this.#change({ ...(tip && { base: tip, saved: tip }), files: 'filling' })
    await removeIncluded(this.bay())
    await this.#open()
  }

  #replenish(runner: Runner): void {
    const { lease, checkout } = this
    const terms = { ...lease, runner: { ...runner, signal: undefined } }
    replenishAfter(this.pool, this.bay(), this.#branches(checkout.base), terms)
  }

  async #finishRemoval(): Promise<void> {
    const { host, pool, repository, lease } = this
    const bay = this.bay()
    await pool.tearDown(bay)
    if (lease.isUsed && entryAt(bay.tree) && bay.notes.indexAt)
      await keepUncommitted(bay, lease.id, workLeftOut(this.checkout))
    const isKept = lease.isUsed && !lease.isDelivered()
    if (isKept) await repository.setKeptRef(keptRefFor(lease.id), this.checkout.saved)
    // A branch that the person has committed to or checked out is theirs now, and stays.
    await this.#moveBranch(bay, undefined).catch(() => {})
    await pool.trash.take(...(isWithin(bay.dir, bay.tree) ? [bay.dir] : [bay.tree, bay.dir]))
    for (const workspace of host.workspaces()) {
      if (isWithin(bay.tree, workspace.path)) await host.forgetWorkspace(workspace.id)
    }
    await this.#change({ files: 'removed', ...(isKept && { isKept }) })
  }

  async #moveBranch(bay: Bay, to: string | undefined): Promise<void> {
    const { branchTips } = bay.notes
    if (to && branchTips.at(-1) !== to) await bay.note({ branchTips: [...branchTips, to].slice(-20) })
    await this.repository.moveTaskBranch(this.lease.branch, to, [...branchTips, this.checkout.saved])
  }

  #branches(targetTip: string): Branches {
    return { own: this.lease.branch, target: this.lease.target, targetTip }
  }

  #change(change: Partial<Checkout>): Promise<void> {
    return this.lease.record({ ...this.checkout, ...change })
  }
}
