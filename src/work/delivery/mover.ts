import { join } from 'node:path'
import { mergedRefFor } from '../../checkouts/kept.ts'
import { areaAt, nameOf, writtenAreas } from '../../disk/area.ts'
import type { Repository } from '../../disk/git/repository.ts'
import { commitsOf, type Plan, tipOf, type Verdict } from '../../ledger/plan.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Obstacle } from '../model/merging.ts'
import { refuseMergeOfPublished } from '../model/publishing.ts'
import type { Using } from '../parts.ts'
import type { Delivery } from './delivery.ts'
import { FastForward } from './fast-forward.ts'
import { signedCopiesOf } from './outside/signing.ts'

/** Delivers a plan by moving the person's branch to its last commit, and finishes a move that was cut off. */
export class Mover implements Delivery {
  readonly #oneAtATime = new Turnstile()
  readonly #moves = new Set<FastForward>()

  constructor(private readonly parts: Using<'host' | 'ownership' | 'plans' | 'worktrees'>) {
    parts.host.onStop(() => this.#moves.forEach(move => move.abandon()))
  }

  /** The plan can have been published while this merge waited for its turn. */
  async baseFor(plan: Plan, repository: Repository): Promise<string> {
    refuseMergeOfPublished(plan)
    const [{ target }, tip, { mergedAs } = {}] = [plan, await repository.requireTip(plan.target), plan.publication]
    if (mergedAs && !(await repository.git.contains(tip, mergedAs)))
      throw refusalFor({ code: 'merge-pull-first', params: { target } })
    return tip
  }

  async obstacleTo(plan: Plan, repository: Repository): Promise<Obstacle | undefined> {
    const move = await FastForward.of(repository, plan.target, plan.base, tipOf(plan))
    return (await move.obstacle()) ?? (await this.#claimed(plan, move))
  }

  /** The move is planned only now, since the person may have changed branches while the work was checked. */
  async deliver(plan: Plan, repository: Repository, verdict: Verdict): Promise<Obstacle | undefined> {
    const { host, ownership, plans } = this.parts
    const [{ id, leader }, { claims }] = [plan, await ownership]
    const copies = await signedCopiesOf(host, repository, commitsOf(plan))
    const signed = plan.landed.map(({ task, commit }) => ({ task, commit: copies.get(commit) ?? commit }))
    const move = await FastForward.of(repository, plan.target, plan.base, tipOf({ ...plan, landed: signed }))
    const claimed = await this.#claimed(plan, move)
    if (claimed) return claimed
    // The files are claimed while they are replaced, so that no session starts on one in between.
    const terms = { line: leader, kind: 'auto', for: id, at: host.clock.now() } as const
    const top = move.checkout
    if (top) for (const { path } of move.changes) claims.acquireAutomatic({ ...areaAt(join(top, path)), ...terms })
    try {
      const hasBegun = await plans.tell(id, { kind: 'delivery-begun', from: tipOf(plan), verdict, signed })
      if (!hasBegun) return { why: { code: 'merge-changed-since-card' } }
      const obstacle = await this.#run(plan, move, false)
      await plans.tell(id, { kind: obstacle ? 'delivery-given-up' : 'delivered' })
      return obstacle
    } catch (error) {
      if (!move.hasBegun) await plans.tell(id, { kind: 'delivery-given-up' })
      throw error
    } finally {
      claims.release(claims.all().filter(claim => claim.line === leader && claim.for === id))
    }
  }

  /** Does nothing unless a crash or a stop has cut the plan's move off. */
  async finish(plan: Plan): Promise<void> {
    if (plan.state.kind !== 'delivering') return
    const { plans, worktrees } = this.parts
    const [{ id, target }, commit] = [plan, tipOf(plan)]
    const repository = await worktrees.repositoryOf(plan)
    const tip = await repository.requireTip(target)
    const move = await FastForward.of(repository, target, tip, commit)
    move.cleanUp()
    const hasArrived = await repository.git.contains(tip, commit)
    const canGoOn = !hasArrived && (await repository.git.contains(commit, tip))
    const obstacle = canGoOn ? await this.#run(plan, move, true) : undefined
    // The person's own git may hold the lock now. The move stays recorded, and the next attempt finishes it.
    if (obstacle) throw refusalFor(obstacle.why)
    if (hasArrived || canGoOn) return void (await plans.tell(id, { kind: 'delivered' }))
    await plans.tell(id, { kind: 'delivery-given-up' })
    await plans.tell(id, { kind: 'noted', note: { refused: { code: 'merge-target-moved', params: { target } } } })
  }

  async #claimed({ leader }: Plan, { checkout, changes }: FastForward): Promise<Obstacle | undefined> {
    if (!checkout) return undefined
    const { claims } = await this.parts.ownership
    const areas = changes.flatMap(({ path }) => writtenAreas(join(checkout, path), false))
    const files = [...new Set(claims.against(leader, areas).map(claim => nameOf(claim, checkout)))]
    const why = { code: 'merge-files-claimed', params: { files: fewOf(files) } } as const
    return files.length > 0 ? { why, files } : undefined
  }

  #run({ id }: Plan, move: FastForward, resumes: boolean): Promise<Obstacle | undefined> {
    const keptAs = mergedRefFor(id, this.parts.host.clock.now())
    this.#moves.add(move)
    // Two workspaces of one repository can have the same target.
    return this.#oneAtATime.run('', () => move.run({ resumes, keptAs })).finally(() => this.#moves.delete(move))
  }
}
