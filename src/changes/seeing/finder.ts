/** This class chooses how each look finds a folder's files: through git, with no need to ask it, or outside git. */
import { join } from 'node:path'
import { statOf } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import { isUnder } from './paths.ts'
import type { Followed } from './recorder.ts'
import { Repository } from './repository.ts'
import { type Listing, Survey } from './survey.ts'
import { canWatch, Watch } from './watch.ts'

export interface View {
  /** The look covers these paths and all in them. */
  readonly scope: ReadonlySet<string>
  readonly listing: Listing | undefined
}

const RULES = /(^|\/)\.git(ignore|attributes)$/
const WHOLE: ReadonlySet<string> = new Set([''])

export class Finder {
  survey: Survey | undefined
  watch: Watch | undefined
  #stamp: string | undefined

  constructor(
    private readonly host: Host,
    private readonly root: string,
    private readonly onNews: ((news: 'event' | 'walked') => void) | undefined,
  ) {}

  get isRepository(): boolean {
    return statOf(join(this.root, '.git')) !== undefined
  }

  /** Says whether git has committed, staged or switched since the last look. */
  get isStale(): boolean {
    return this.survey ? this.survey.repository.stamp() !== this.#stamp : this.isRepository
  }

  /** `named` are the files that calls name, and `head` is the commit of the last look. This throws if git fails. */
  async find(
    paths: ReadonlySet<string>,
    files: ReadonlyMap<string, Followed>,
    named: () => string[],
    head: string | undefined,
  ): Promise<View> {
    if (!this.isRepository) {
      this.reset()
      return { scope: paths, listing: undefined }
    }
    const survey = this.survey ?? (await this.#open())
    const stamp = survey.repository.stamp()
    const hasNewRules = [...paths].some(path => RULES.test(path))
    if (hasNewRules) survey.widen()
    const scope =
      stamp !== this.#stamp || hasNewRules ? WHOLE : new Set([...paths].filter(path => !isUnder(path, survey.ignored)))
    const { ignored } = survey
    let listing: Listing | undefined
    // A file that is followed is known not to be ignored, and what the commit has of it is known too.
    const isKnown = (file: Followed | undefined): boolean => file?.base !== undefined && !file.recheck
    if (![...scope].every(path => isKnown(files.get(path)))) {
      const followed = (): string[] => [...new Set([...files.keys(), ...named()])]
      listing = await survey.take(scope, followed)
      if (listing.head !== head && !listing.scope.has('')) listing = await survey.take(WHOLE, followed)
    }
    this.#stamp = stamp
    if (survey.narrowing === 'slow') this.#unwatch()
    else if (survey.narrowing !== 'home') this.#extendWatch(survey, [...paths, ...(listing?.scope ?? [])], ignored)
    return { scope: listing?.scope ?? scope, listing }
  }

  /** Lets go of the repository and of the watch. The next look starts again. */
  reset(): void {
    this.#unwatch()
    this.survey = undefined
    this.#stamp = undefined
  }

  async #open(): Promise<Survey> {
    this.survey = new Survey(await Repository.at(this.host, this.root), this.root, this.host.clock)
    return this.survey
  }

  #unwatch(): void {
    this.watch?.reset()
    this.watch = undefined
  }

  #extendWatch({ ignored }: Survey, paths: readonly string[], ignoredBefore: ReadonlySet<string>): void {
    if (!this.watch && this.onNews && canWatch(this.root)) this.watch = new Watch(this.root, this.onNews)
    if (ignored !== ignoredBefore) for (const path of ignoredBefore.difference(ignored)) this.watch?.review(path)
    void this.watch?.extend(paths, ignored)
  }
}
