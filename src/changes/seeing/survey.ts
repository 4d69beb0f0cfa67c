/** A survey asks git what differs from the commit, and narrows the question where the whole answer costs too much. */
import { homedir } from 'node:os'
import type { Clock } from '../../host/port.ts'
import { spellingOf } from '../../disk/spelling.ts'
import { isWithin } from '../../util/paths.ts'
import { isUnder } from './paths.ts'
import { type Entry, inBatches, PATHS_AT_ONCE, type Repository, type Status, TooManyFiles } from './repository.ts'

export const MAX_UNTRACKED = 5000
/** No call waits longer for the record. A work tree in which git takes longer is not surveyed as a whole. */
export const MAX_WAIT_MS = 5000
/** For more followed files than this, it is quicker to have git list all untracked files than to name each. */
const MAX_ASKED_BY_NAME = 500
/** A survey that was narrowed is tried as a whole again after this time. */
const RETRY_MS = 600_000

/**
 * In a `crowded` work tree, git is asked about tracked files and about the files that are followed. At `home` and where
 * git is `slow`, it is asked only about the latter.
 */
export type Narrowing = 'home' | 'crowded' | 'slow'

export interface Listing extends Status {
  /** Git was asked about these paths, and about all in them. */
  readonly scope: ReadonlySet<string>
}

function isUntracked({ base, staged }: Entry): boolean {
  return !base && !staged
}

function withoutUnfollowed(status: Status, followed: readonly string[]): Status {
  const wanted = new Set(followed)
  const entries = status.entries.entries().filter(([path, entry]) => !isUntracked(entry) || wanted.has(path))
  return { ...status, entries: new Map(entries) }
}

export class Survey {
  /** Git ignores these paths, as far as it has been asked. */
  ignored = new Set<string>()
  narrowing: Narrowing | undefined
  #narrowedAt = 0

  constructor(
    readonly repository: Repository,
    root: string,
    private readonly clock: Clock,
  ) {
    if (isWithin(root, spellingOf(homedir()).path)) this.narrowing = 'home'
  }

  /** Call this when the ignore rules have changed, which may be what a crowded work tree needed. */
  widen(): void {
    if (this.narrowing !== 'home') this.narrowing = undefined
  }

  /** `followed` are the files that are recorded as uncommitted, or that a call names. */
  async take(paths: ReadonlySet<string>, followed: () => string[]): Promise<Listing> {
    const isWhole = paths.has('') || paths.size > PATHS_AT_ONCE
    if (isWhole && this.clock.now() > this.#narrowedAt + RETRY_MS) this.widen()
    const scope = isWhole ? new Set(['']) : paths
    const listing = await (this.narrowing ? this.#narrow(scope, followed()) : this.#full(scope, followed))
    if (isWhole && !this.narrowing) this.ignored = new Set()
    for (const path of listing.ignored) this.ignored.add(path)
    return listing
  }

  async #full(scope: ReadonlySet<string>, followed: () => string[]): Promise<Listing> {
    const started = performance.now()
    const status = await this.repository.status(scope.has('') ? [] : [...scope], 'all').catch((error: unknown) => {
      if (!(error instanceof TooManyFiles)) throw error
      this.#narrowTo('crowded')
    })
    if (!status) return this.#narrow(scope, followed())
    if (performance.now() - started > MAX_WAIT_MS) this.#narrowTo('slow')
    const { entries } = status
    if (entries.size <= MAX_UNTRACKED || [...entries.values()].filter(isUntracked).length <= MAX_UNTRACKED)
      return { ...status, scope }
    if (!this.narrowing) this.#narrowTo('crowded')
    return { ...withoutUnfollowed(status, followed()), scope }
  }

  async #narrow(scope: ReadonlySet<string>, followed: readonly string[]): Promise<Listing> {
    const { repository } = this
    const [files, paths] = [followed.filter(path => isUnder(path, scope)), scope.has('') ? [] : [...scope]]
    const hasTracked = this.narrowing === 'crowded'
    if (hasTracked && files.length > MAX_ASKED_BY_NAME) {
      return { ...withoutUnfollowed(await repository.status(paths, 'all'), files), scope }
    }
    // Without a path git would look at everything, so it is asked about one that it never lists.
    const answers = [await (hasTracked ? repository.status(paths, 'no') : repository.status(['.git'], 'no'))]
    for (const batch of inBatches(files)) answers.push(await repository.status(batch, 'all'))
    return {
      head: answers[0]?.head ?? '',
      entries: new Map(answers.flatMap(({ entries }) => [...entries])),
      ignored: answers.flatMap(({ ignored }) => ignored),
      scope: hasTracked ? scope : new Set(files),
    }
  }

  #narrowTo(narrowing: Narrowing): void {
    this.narrowing = narrowing
    this.#narrowedAt = this.clock.now()
  }
}
