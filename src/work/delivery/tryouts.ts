import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { Bay } from '../../checkouts/bay.ts'
import { filesForSessions } from '../../checkouts/personal.ts'
import { furnish } from '../../checkouts/ready.ts'
import { isChangedSince } from '../../checkouts/touched.ts'
import { setUpCheckout } from '../../checkouts/worker-setup.ts'
import { Repository } from '../../disk/git/repository.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Owned } from '../../ledger/ledger.ts'
import { type Plan, teardownOf } from '../../ledger/plan.ts'
import { hasStarted } from '../../ledger/task.ts'
import type { Tryout } from '../../ledger/tryout.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { isShutdown } from '../../util/errors.ts'
import { isWithin } from '../../util/paths.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { randomHex } from '../../util/text.ts'
import { tryoutTitle } from '../../wording/titles.ts'
import { branchesOf, runnerOf } from '../landing/judge.ts'
import { tasksOf } from '../model/standing.ts'
import { offeredCommit, piecesOf } from '../model/transitions.ts'
import { isOutlived } from '../model/trying.ts'
import type { WorkParts } from '../parts.ts'

const IN_USE_RETRY_MS = 15_000

/** The owner of the ledger's `tryouts`. Each step is recorded before it begins, and can be repeated. */
export class Tryouts {
  readonly #own: Owned<'tryouts'>
  readonly #reconciler: Reconciler

  constructor(private readonly parts: WorkParts) {
    this.#own = parts.ledger.own(['tryouts'])
    this.#reconciler = new Reconciler('Looking after a try-out', parts, id => this.#step(id))
  }

  start(): void {
    const { ledger } = this.parts
    const lookAtAll = (): void => {
      for (const tryout of this.#all)
        if (this.#isDue(tryout) && !this.#reconciler.isDue(tryout.id)) this.#reconciler.poke(tryout.id)
    }
    ledger.onChange(lookAtAll)
    lookAtAll()
  }

  /** A second click finds the try-out of the first, unless the work has changed or that one is of no more use. */
  async open(plan: Plan, preset: string): Promise<string> {
    const { host } = this.parts
    const [commit, last] = [offeredCommit(plan), this.#all.findLast(each => each.plan === plan.id)]
    const isThere = last?.state === 'ready' && entryAt(last.checkout?.path ?? '') && !host.isArchived(last.session)
    if (last?.commit === commit && (last.state === 'preparing' || isThere)) return last.id
    const [{ title, repository }, id, session] = [plan, `try-${randomHex(3)}`, `session-${randomUUID()}`]
    await this.#write(all => [
      ...all,
      { id, plan: plan.id, title, repository, commit, session, preset, state: 'preparing' },
    ])
    return id
  }

  /** The person has a try-out removed, with all that they changed in it. */
  remove(id: string): Promise<void> {
    return this.#reconciler.exclusive(id, () => this.#change(id, { state: 'removing' }))
  }

  get #all(): readonly Tryout[] {
    return this.parts.ledger.data.tryouts ?? []
  }

  #isDue(tryout: Tryout): boolean {
    const { state } = tryout
    return (
      state === 'preparing' || state === 'removing' || (state !== 'stays' && isOutlived(this.parts.ledger.data, tryout))
    )
  }

  async #step(id: string): Promise<void> {
    const { host, ledger, plans } = this.parts
    const tryout = this.#all.find(each => each.id === id)
    if (!tryout || !this.#isDue(tryout)) return
    const { state, checkout } = tryout
    if (state === 'preparing' && !isOutlived(ledger.data, tryout)) {
      const outcome = await this.#prepare(tryout, plans.get(tryout.plan)).catch(async (error: unknown) => {
        if (isShutdown(error)) throw error
        return { state: 'failed', problem: await causeOf(error, host) } as const
      })
      return this.#change(id, outcome)
    }
    const sessions = host.liveSessions().filter(({ header }) => checkout && isWithin(checkout.path, header.cwd ?? '/'))
    if (sessions.some(session => session.isRunning() || session.background().length > 0))
      return this.#reconciler.pokeIn(id, IN_USE_RETRY_MS)
    if (state === 'removing') return this.#finishRemoval(tryout)
    // What cannot be read may have been changed.
    const isChanged = async (bay: Bay | undefined): Promise<boolean> => !bay || isChangedSince(bay, tryout.commit)
    const stays =
      state === 'ready' &&
      (await this.#bayOf(tryout)
        .then(isChanged)
        .catch(() => true))
    await this.#change(id, { state: stays ? 'stays' : 'removing' })
  }

  /** The set-up runs the workers' code, so it has their permissions. The person can still look at work whose set-up fails. */
  async #prepare(tryout: Tryout, plan: Plan): Promise<Partial<Tryout>> {
    const { host, ledger, pool, worktrees } = this.parts
    const { id, commit, checkout } = tryout
    const repository = await worktrees.repositoryOf(plan)
    const runner = {
      ...(await runnerOf(this.parts, tasksOf(ledger.data, plan).filter(hasStarted), undefined)),
      keptAs: id,
    }
    let outcome: Partial<Tryout> = {}
    const make = async (bay: Bay): Promise<void> => {
      await this.#change(id, { checkout: { bay: bay.dir, path: bay.tree } })
      await bay.note({ task: id })
      await pool.reset(bay, commit, branchesOf(plan, piecesOf(plan)[0]?.base ?? plan.base))
      await filesForSessions(repository)
      await (plan.setup ? furnish(bay) : pool.makeReady(bay, { role: 'work', setup: undefined, runner }))
      const terms = { setup: plan.setup, teardown: teardownOf(plan), runner, saved: commit }
      const problem = await setUpCheckout(pool, bay, terms, true).then(
        () => undefined,
        (error: unknown) => causeOf(error, host),
      )
      await this.#makeSession(tryout, join(bay.tree, plan.folder))
      outcome = { state: 'ready', problem }
    }
    await (checkout ? make(new Bay(host, repository, checkout.bay, checkout.path)) : pool.take(repository, make))
    return outcome
  }

  /** The session is the person's own, with the permission that DSH gives any new one. */
  async #makeSession({ session: id, plan, title, preset }: Tryout, cwd: string): Promise<void> {
    const { host } = this.parts
    const name = tryoutTitle(plan, title, host.language())
    if (!host.workspaces().some(({ path }) => path === cwd)) await host.createWorkspace(cwd, name)
    const session = await host.createSession({ id, cwd, preset })
    session.rename(name)
    await session.flush()
  }

  /** Gives nothing where the repository is gone. */
  async #bayOf({ repository, checkout }: Tryout): Promise<Bay | undefined> {
    const { host } = this.parts
    if (!checkout || !entryAt(join(repository, '.git'))) return undefined
    return new Bay(host, await Repository.at(host, repository), checkout.bay, checkout.path)
  }

  async #finishRemoval(tryout: Tryout): Promise<void> {
    const { host, pool, lines } = this.parts
    const [{ id, checkout }, bay] = [tryout, await this.#bayOf(tryout)]
    if (bay) await pool.tearDown(bay)
    for (const session of lines.sessions(lines.of(tryout.session))) await host.archive(session)
    if (checkout) await pool.trash.take(checkout.bay)
    for (const workspace of host.workspaces())
      if (checkout && isWithin(checkout.path, workspace.path)) await host.forgetWorkspace(workspace.id)
    await this.#write(all => all.filter(each => each.id !== id))
  }

  #change(id: string, change: Partial<Tryout>): Promise<void> {
    return this.#write(all => all.map(each => (each.id === id ? { ...each, ...change } : each)))
  }

  #write(change: (all: readonly Tryout[]) => Tryout[]): Promise<void> {
    return this.parts.ledger.update(write => void (this.#own(write).tryouts = change(this.#all)))
  }
}
