import { join } from 'node:path'
import { areaAt, nameOf, writtenAreas } from '../../disk/area.ts'
import type { CheckRun } from '../../ledger/task.ts'
import type { Worktree } from '../../ledger/worktree.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { Turnstile } from '../../util/turnstile.ts'
import { refusalFor } from '../../wording/say.ts'
import { mergedRefFor } from '../../checkouts/merged-refs.ts'
import { Repository } from '../../disk/git/repository.ts'
import type { TaskParts } from '../parts.ts'
import { FastForward, type Obstacle } from './fast-forward.ts'

type MergeRecord = Pick<Worktree, 'repository' | 'target' | 'merging' | 'refused'>

/** A subject is what is being merged: a task's worktree, or a plan. */
export interface Subject {
  readonly id: string
  readonly leader: string
  read(): MergeRecord
  record(change: Pick<MergeRecord, 'merging' | 'refused'>): Promise<void>
  /** Records that the target has the work, at this commit. */
  conclude(commit: string): Promise<unknown>
}

export type MergeOutcome = { readonly check?: CheckRun | undefined } & (
  | { readonly merged: true; readonly commit: string; readonly isEmpty: boolean }
  | ({ readonly merged: false } & Obstacle)
)

export function refused(why: MergeReason, files?: readonly string[]): MergeOutcome {
  return { merged: false, why, files }
}

export function checkFailed(check: CheckRun, { changes }: FastForward): MergeOutcome {
  const files = changes.map(({ path }) => path)
  return {
    ...refused({ code: 'merge-check-failed', params: { ended: check.ended, files: fewOf(files) } }, files),
    check,
  }
}

/** Moves the person's branch, for one merge at a time in each repository, and finishes a move that was cut off. */
export class Mover {
  readonly #oneAtATime = new Turnstile()
  readonly #moves = new Set<FastForward>()

  constructor(private readonly parts: Pick<TaskParts, 'host' | 'problems' | 'ownership'>) {
    parts.host.onStop(() => this.#moves.forEach(move => move.abandon()))
  }

  /** Call this at the start, for a merge that a crash or a stop may have cut off. */
  resume(subject: Subject): void {
    const { merging, repository } = subject.read()
    if (!merging) return
    // The person may be in the middle of something there, which is no fault of the plugin's. Merging again goes on.
    const finishing = this.#oneAtATime.run(repository, () =>
      this.#finish(subject).catch(async (error: unknown) =>
        subject.record({ refused: await this.#why(subject, error) }),
      ),
    )
    this.parts.problems.detach('Finishing a merge', finishing)
  }

  /** Runs a merge. Any error in it becomes a refusal, and a refusal is recorded. */
  attempt(
    subject: Subject,
    signal: AbortSignal | undefined,
    merge: () => Promise<MergeOutcome>,
  ): Promise<MergeOutcome> {
    return this.#oneAtATime.run(subject.read().repository, async () => {
      const outcome = await this.#finish(subject)
        .then(merge)
        .catch(async (error: unknown) => {
          signal?.throwIfAborted()
          return refused(await this.#why(subject, error))
        })
      if (!outcome.merged) await subject.record({ refused: outcome.why })
      return outcome
    })
  }

  /** A check can take long, so what would refuse the move anyway is looked for first. */
  async obstacleTo(subject: Subject, move: FastForward): Promise<Obstacle | undefined> {
    return (await move.obstacle()) ?? (await this.#claimed(subject, move))
  }

  /** The move is planned only now, since the person may have changed branches while the work was checked. */
  async land(subject: Subject, repository: Repository, from: string, to: string): Promise<Obstacle | undefined> {
    const { host, ownership } = this.parts
    const { id, leader } = subject
    const { claims } = await ownership
    const move = await FastForward.of(repository, subject.read().target, from, to)
    const claimed = await this.#claimed(subject, move)
    if (claimed) return claimed
    // The files are claimed while they are replaced, so that no session starts on one in between.
    const terms = { line: leader, kind: 'auto', for: id, at: host.clock.now() } as const
    const top = move.checkout
    if (top) for (const { path } of move.changes) claims.acquireAutomatic({ ...areaAt(join(top, path)), ...terms })
    try {
      await subject.record({ merging: to })
      const obstacle = await this.#run(subject, move, false)
      if (obstacle) await subject.record({ merging: undefined })
      return obstacle
    } catch (error) {
      if (!move.hasBegun) await subject.record({ merging: undefined })
      throw error
    } finally {
      claims.release(claims.all().filter(claim => claim.line === leader && claim.for === id))
    }
  }

  /** While a move is recorded, some of the person's files may have been replaced already. */
  async #why(subject: Subject, error: unknown): Promise<MergeReason> {
    const code = subject.read().merging ? 'merge-cut-off' : 'merge-impossible'
    return { code, params: { cause: causeOf(error, await currentMask(this.parts.host)) } }
  }

  async #claimed({ leader }: Subject, { checkout, changes }: FastForward): Promise<Obstacle | undefined> {
    if (!checkout) return undefined
    const { claims } = await this.parts.ownership
    const areas = changes.flatMap(({ path }) => writtenAreas(join(checkout, path), false))
    const files = [...new Set(claims.against(leader, areas).map(claim => nameOf(claim, checkout)))]
    return files.length > 0
      ? { why: { code: 'merge-files-claimed', params: { files: fewOf(files) } }, files }
      : undefined
  }

  #run({ id }: Subject, move: FastForward, resumes: boolean): Promise<Obstacle | undefined> {
    const keptAs = mergedRefFor(id, this.parts.host.clock.now())
    this.#moves.add(move)
    // Two workspaces of one repository can have the same target.
    return this.#oneAtATime.run('', () => move.run({ resumes, keptAs })).finally(() => this.#moves.delete(move))
  }

  async #finish(subject: Subject): Promise<void> {
    const { merging, target, repository: path } = subject.read()
    if (!merging) return
    const repository = await Repository.at(this.parts.host, path)
    const tip = await repository.requireTip(target)
    const move = await FastForward.of(repository, target, tip, merging)
    move.cleanUp()
    const hasArrived = await repository.git.contains(tip, merging)
    const canGoOn = !hasArrived && (await repository.git.contains(merging, tip))
    const obstacle = canGoOn ? await this.#run(subject, move, true) : undefined
    // The person's own git may hold the lock now. The move stays recorded, and the next attempt finishes it.
    if (obstacle) throw refusalFor(obstacle.why)
    if (hasArrived || canGoOn) await subject.conclude(merging)
    else await subject.record({ merging: undefined, refused: { code: 'merge-target-moved', params: { target } } })
  }
}
