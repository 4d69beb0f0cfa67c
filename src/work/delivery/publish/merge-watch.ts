import { join } from 'node:path'
import { stampOf } from '../../../disk/files.ts'
import { changesBetween } from '../../../disk/git/changes.ts'
import type { Repository } from '../../../disk/git/repository.ts'
import { isSealed, type Plan, tipOf } from '../../../ledger/plan.ts'
import { hasStarted, isOpen } from '../../../ledger/task.ts'
import { isShutdown } from '../../../util/errors.ts'
import { Reconciler } from '../../../util/reconciler.ts'
import { presentRoundsOf } from '../../model/places.ts'
import { standingPublication, unmergedPublications } from '../../model/publishing.ts'
import { isAbandoned, tasksOf } from '../../model/standing.ts'
import { offeredCommit } from '../../model/transitions.ts'
import type { WorkParts } from '../../parts.ts'
import { mergedMail } from '../../reports/letters.ts'
import type { Merger } from '../merger.ts'
import { arrivalAmong } from './arrival.ts'
import { dropEditions } from '../../../checkouts/published.ts'
import { amendPublication } from './look.ts'
import { followedRef } from './route.ts'

const LOOK_EVERY_MS = 2000

/** A ref that has no file of its own is in one of these. */
const REF_STORES = ['packed-refs', 'reftable/tables.list']

/**
 * The watch sees a pull request merged once the person has fetched its target. It contacts no remote, and runs git only
 * when the files of the refs have changed.
 */
export class MergeWatch {
  readonly #reconciler: Reconciler
  readonly #looked = new Map<string, { readonly files: readonly string[]; readonly stamp: string }>()

  constructor(
    private readonly parts: WorkParts,
    private readonly merger: Merger,
  ) {
    this.#reconciler = new Reconciler('Looking whether a pull request is merged', parts, id => this.look(id))
  }

  start(): void {
    const { host, ledger } = this.parts
    const lookAtAll = (): void => {
      for (const plan of ledger.data.plans.filter(each => this.#isWatched(each))) {
        const { files = [], stamp } = this.#looked.get(plan.id) ?? {}
        if (stamp !== this.#stampOf(plan, files)) this.#reconciler.poke(plan.id)
      }
    }
    const timer = setInterval(lookAtAll, LOOK_EVERY_MS).unref()
    host.onStop(() => clearInterval(timer))
  }

  /** Ends a plan whose pull request is merged, if it has no other work. Do not call this while holding the plan. */
  async settle(id: string): Promise<void> {
    const { host, ledger, plans, post, worktrees } = this.parts
    const plan = plans.get(id)
    const { pushed, mergedAs, target = '' } = plan.publication ?? {}
    const rounds = plan.works.flatMap(work => presentRoundsOf(ledger.data, work))
    const subject = plan.isLone ? rounds.find(hasStarted) : plan.state.kind === 'ready' && plan
    if (!pushed || !mergedAs || !subject || !this.#isWatched(plan) || tasksOf(ledger.data, plan).some(isOpen)) return
    const repository = await worktrees.repositoryOf(plan)
    const isAllPublished = async (): Promise<boolean> =>
      (await changesBetween(repository.git, pushed.offered, offeredCommit(plans.get(id)))).length === 0
    const end = async (): Promise<undefined> => {
      const from = offeredCommit(plans.get(id))
      if (!(await isAllPublished())) return
      const combined = { from, at: host.clock.now(), base: pushed.base, landed: [{ task: id, commit: pushed.tip }] }
      await ledger.update(write => {
        if (plan.isLone) plans.tellIn(write, id, { kind: 'combined', ...combined, verdict: undefined })
        if (plans.tellIn(write, id, { kind: 'found-delivered', from: plan.isLone ? tipOf(plans.get(id)) : from }))
          post.send(write, 'notice', mergedMail(subject, target, mergedAs))
      })
    }
    // The checkouts are saved first, since their files can have changed since the push.
    const outcome = (await isAllPublished()) ? await this.merger.prepare(subject, { run: end }) : undefined
    if (outcome?.merged === false && outcome.why.code === 'merge-worktree-in-use') this.#looked.delete(id)
    if (!isSealed(plans.get(id))) return
    if (plan.isLone) await worktrees.retire(id)
    await dropEditions(repository, unmergedPublications(ledger.data))
  }

  #isWatched(plan: Plan): boolean {
    return plan.publication?.pushed !== undefined && !isSealed(plan) && !isAbandoned(this.parts.ledger.data, plan)
  }

  #stampOf(plan: Plan, files: readonly string[]): string {
    const { remote, target, mergedAs } = plan.publication ?? {}
    const isAtWork = tasksOf(this.parts.ledger.data, plan).some(isOpen)
    const ofPlan = [remote, target, mergedAs, plan.state.kind, offeredCommit(plan), isAtWork]
    return [...files.map(file => stampOf(file)), ...ofPlan].join()
  }

  /** Looks at what the person has fetched. Do not call this while holding the plan. */
  async look(id: string): Promise<void> {
    const { plans, worktrees } = this.parts
    const plan = plans.find(id)
    if (!plan) return
    // A repository that is gone shows nothing, and is not asked again until the plan changes.
    const repository = await worktrees.repositoryOf(plan).catch((error: unknown) => {
      if (isShutdown(error)) throw error
      return undefined
    })
    const { remote = '', target = '' } = plan.publication ?? {}
    const own = `refs/remotes/${remote}/${target}`
    const refs = [...new Set([own, (repository && (await followedRef(repository, plan))) ?? own])]
    const files = repository ? [...refs, ...REF_STORES].map(file => join(repository.gitDir, file)) : []
    this.#looked.set(id, { files, stamp: this.#stampOf(plan, files) })
    if (!repository) return
    for (const ref of refs) await this.merger.exclusive(plan, () => this.#findArrival(repository, plans.get(id), ref))
    await this.settle(id)
  }

  async #findArrival(repository: Repository, plan: Plan, ref: string): Promise<void> {
    const standing = standingPublication(plan)
    if (!standing) return
    const [tip, head] = await Promise.all([
      repository.git.ask('rev-parse', '--verify', '--quiet', `${ref}^{commit}`),
      repository.tipOfStart({ baseRemote: standing.remote, target: standing.branch }),
    ])
    const mergedAs = tip && (await arrivalAmong(repository.git, standing.pushed.head, [head, standing.theirs], tip))
    if (mergedAs) await amendPublication(this.parts.plans, plan.id, { mergedAs })
  }
}
