/** This class chooses how each look finds a folder's files: through git, with no need to ask it, or outside git. */
import { join } from 'node:path'
import { entryAt, statOf } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Version } from '../version.ts'
import { isUnder, WHOLE } from './paths.ts'
import type { Followed } from './recorder.ts'
import { Repository } from './repository.ts'
import { type Listing, Survey } from './survey.ts'
import { canWatch, Watch, type WatchListener } from './watch.ts'

export interface View {
  /** The look covers these paths and all in them. */
  readonly scope: ReadonlySet<string>
  readonly listing: Listing | undefined
  /** Where git was not asked, the commit has these versions of the files that are not followed yet. */
  readonly bases?: ReadonlyMap<string, Version> | undefined
}

const RULES = /(^|\/)\.git(ignore|attributes)$/
/** For more files than this, one question to git is quicker than a search for each. */
const MAX_LOOKED_UP = 20

export class Finder {
  survey: Survey | undefined
  watch: Watch | undefined
  #stamp: string | undefined
  /** This knows the files of a commit, once git has listed them. */
  #tree: { readonly head: string; baseOf?: (path: string) => Version | undefined } | undefined

  constructor(
    private readonly host: Host,
    private readonly root: string,
    private readonly listener: WatchListener | undefined,
  ) {}

  get isRepository(): boolean {
    return statOf(join(this.root, '.git')) !== undefined
  }

  /** This is the hash function of the folder's versions. */
  get format(): string {
    return this.survey?.repository.format ?? 'sha1'
  }

  /** Says whether git has committed, staged or switched since the last look. */
  get isStale(): boolean {
    return this.survey ? this.survey.repository.stamp() !== this.#stamp : this.isRepository
  }

  get mayHaveNewCommit(): boolean {
    return this.survey ? !this.#stamp?.startsWith(this.survey.repository.commitStamp()) : this.isRepository
  }

  /** `named` are the files that calls name, and `head` is the commit of the last look. This throws if git fails. */
  async find(
    paths: ReadonlySet<string>,
    files: ReadonlyMap<string, Followed>,
    named: () => string[],
    head: string | undefined,
    isThorough: boolean,
  ): Promise<View> {
    if (!this.isRepository) {
      this.reset()
      return { scope: paths, listing: undefined }
    }
    const survey = (this.survey ??= new Survey(await Repository.at(this.host, this.root), this.root, this.host.clock))
    const stamp = survey.repository.stamp()
    const hasNewRules = [...paths].some(path => RULES.test(path))
    if (hasNewRules) survey.widen()
    const followed = (): string[] => [...new Set([...files.keys(), ...named()])]
    // Such a survey takes in only the files that are followed, which may need no question to git.
    const isNarrow = !isThorough && (survey.narrowing === 'home' || survey.narrowing === 'slow')
    const wanted = isNarrow ? followed().filter(path => isUnder(path, paths)) : [...paths]
    const scope =
      stamp !== this.#stamp || hasNewRules ? WHOLE : new Set(wanted.filter(path => !isUnder(path, survey.ignored)))
    const { ignored } = survey
    let listing: Listing | undefined
    const bases = this.#basesOf(scope, files, head)
    if (!bases) {
      listing = await survey.take(scope, followed)
      if (listing.head !== head && !listing.scope.has('')) listing = await survey.take(WHOLE, followed)
    }
    this.#stamp = stamp
    if (survey.narrowing === 'slow') this.#unwatch()
    else if (survey.narrowing !== 'home') this.#extendWatch(survey, [...paths, ...(listing?.scope ?? [])], ignored)
    if (this.watch && listing && listing.head !== this.#tree?.head) this.#readTree(survey.repository, listing.head)
    return { scope: listing?.scope ?? scope, listing, bases }
  }

  /** Lets go of the repository and of the watch. The next look starts again. */
  reset(): void {
    this.#unwatch()
    this.survey = undefined
    this.#tree = undefined
    this.#stamp = undefined
  }

  /**
   * Git need not be asked about a file that is followed or that the commit has, since neither kind is ignored. This
   * gives nothing if `scope` has any other path.
   */
  #basesOf(
    scope: ReadonlySet<string>,
    files: ReadonlyMap<string, Followed>,
    head: string | undefined,
  ): Map<string, Version> | undefined {
    const bases = new Map<string, Version>()
    for (const path of scope) {
      const file = files.get(path)
      // A folder may have taken the place of a file.
      if (entryAt(join(this.root, path))?.isDirectory()) return undefined
      if (file?.base !== undefined && !file.recheck) continue
      const isListed = !file && bases.size < MAX_LOOKED_UP && this.#tree?.head === head
      const base = isListed ? this.#tree?.baseOf?.(path) : undefined
      if (!base) return undefined
      bases.set(path, base)
    }
    return bases
  }

  /** Until the list is there, and if it cannot be had, git is asked about each file. */
  #readTree(repository: Repository, head: string): void {
    this.#tree = { head }
    const tree = this.#tree
    repository.treeOf(head).then(
      baseOf => (tree.baseOf = baseOf),
      () => {},
    )
  }

  #unwatch(): void {
    this.watch?.reset()
    this.watch = undefined
  }

  #extendWatch({ ignored }: Survey, paths: readonly string[], ignoredBefore: ReadonlySet<string>): void {
    if (!this.watch && this.listener && canWatch(this.root)) this.watch = new Watch(this.root, this.listener)
    if (ignored !== ignoredBefore) for (const path of ignoredBefore.difference(ignored)) this.watch?.review(path)
    void this.watch?.extend(paths, ignored)
  }
}
