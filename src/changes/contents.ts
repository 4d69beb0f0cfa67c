/** The content of a version comes from its copy, or else from git. */
import { LRUCache } from 'lru-cache'
import type { Repository } from './seeing/repository.ts'
import { textOf } from './seeing/survival.ts'
import type { Store } from './store/store.ts'
import { idOf, isUnread, type Reading, type Version } from './version.ts'

const MAX_CHARS_KEPT = 1_000_000

export interface Wanted {
  readonly path: string
  readonly versions: readonly Version[]
}

/** Gives empty content for a file that does not exist, and nothing for a version that is not to be had. */
export type ContentOf = (version: Version) => Buffer | undefined

/** Gives the text of a version of the file, or nothing if that is binary, too large or not to be had. */
export type TextOf = (version: Version) => string | undefined

interface Sources {
  readonly store: Store
  readonly repository: Repository | undefined
}

export async function contentsOf({ store, repository }: Sources, wanted: readonly Wanted[]): Promise<ContentOf> {
  const contents = new Map<Version, Buffer | undefined>([[null, Buffer.alloc(0)]])
  const inGit: { path: string; version: string }[] = []
  const each = wanted.flatMap(({ path, versions }) => versions.map(version => ({ path, version })))
  for (const { path, version } of each) {
    if (version === null || contents.has(version) || isUnread(version)) continue
    const copy = await store.copies.read(idOf(version))
    contents.set(version, copy)
    if (!copy) inGit.push({ path, version })
  }
  const found = (await repository?.contents(inGit).catch(() => undefined)) ?? []
  inGit.forEach(({ version }, index) => contents.set(version, found[index]))
  return version => contents.get(version)
}

/**
 * Each step on a file that has several owners compares the same earlier versions, and the committed one costs a call of
 * git. So the texts that were used last stay in memory.
 */
export class Texts {
  readonly #recent = new LRUCache<string, string>({ maxSize: MAX_CHARS_KEPT, sizeCalculation: text => text.length })

  constructor(private readonly store: Store) {}

  /** Call this for a version that was just read and will be compared, so that its copy need not be read again. */
  note({ version, content }: Reading): void {
    const text = textOf(content)
    if (version && text) this.#recent.set(version, text)
  }

  async of(repository: Repository | undefined, wanted: readonly Wanted[]): Promise<TextOf> {
    const all = wanted.flatMap(({ versions }) => versions)
    const texts = new Map(all.map(version => [version, version ? this.#recent.get(version) : '']))
    const isMissing = (version: Version): boolean => texts.get(version) === undefined
    const missing = wanted.map(({ path, versions }) => ({ path, versions: versions.filter(isMissing) }))
    const contentOf = await contentsOf({ store: this.store, repository }, missing)
    for (const version of all.filter(isMissing)) texts.set(version, textOf(contentOf(version)))
    for (const [version, text] of texts) if (version && text) this.#recent.set(version, text)
    return version => (version === null ? '' : texts.get(version))
  }
}
