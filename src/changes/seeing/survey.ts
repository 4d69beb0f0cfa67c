/** A survey asks git what differs from the commit, and narrows the question where the whole answer costs too much. */
import { homedir } from 'node:os'
import type { Clock } from '../../host/port.ts'
import { spellingOf } from '../../disk/spelling.ts'
import { isWithin } from '../../util/paths.ts'
import { isUnder } from './paths.ts'
import { inBatches, PATHS_AT_ONCE, type Repository, type Status } from './repository.ts'

export const MAX_UNTRACKED = 5000
/** No call waits longer for the record. A work tree in which git takes longer is not surveyed as a whole. */
export const MAX_WAIT_MS = 5000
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
    const status = await this.repository.status(scope.has('') ? [] : [...scope], 'all')
    if (performance.now() - started > MAX_WAIT_MS) this.#narrowTo('slow')
    const isUntracked = ({ base, staged }: { base: unknown; staged: unknown }): boolean => !base && !staged
    if (
      status.entries.size <= MAX_UNTRACKED ||
      [...status.entries.values()].filter(isUntracked).length <= MAX_UNTRACKED
    )
      return { ...status, scope }
    if (!this.narrowing) this.#narrowTo('crowded')
    const wanted = new Set(followed())
    const entries = new Map([...status.entries].filter(([path, entry]) => !isUntracked(entry) || wanted.has(path)))
    return { ...status, entries, scope }
  }

  async #narrow(scope: ReadonlySet<string>, followed: readonly string[]): Promise<Listing> {
    const files = followed.filter(path => isUnder(path, scope))
    const hasTracked = this.narrowing === 'crowded'
    // Git needs some path to be asked about, and always says which commit the work tree is at.
    const batches = files.length > 0 || hasTracked ? inBatches(files) : [['.git']]
    const answers = await Promise.all([
      ...(hasTracked ? [this.repository.status(scope.has('') ? [] : [...scope], 'no')] : []),
      (async (): Promise<Status[]> => {
        const statuses = []
        for (const batch of batches) statuses.push(await this.repository.status(batch, 'all'))
        return statuses
      })(),
    ]).then(each => each.flat())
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
