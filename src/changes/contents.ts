/** The content of a version comes from its copy, or else from git. */
import type { Repository } from './seeing/repository.ts'
import { textOf } from './seeing/survival.ts'
import type { Store } from './store/store.ts'
import { idOf, isUnread, type Version } from './version.ts'

export interface Wanted {
  readonly path: string
  readonly version: Version
}

/** Gives empty content for a file that does not exist, and nothing for a version that is not to be had. */
export type ContentOf = (version: Version) => Buffer | undefined

export async function contentsOf(
  store: Store,
  repository: Repository | undefined,
  wanted: readonly Wanted[],
): Promise<ContentOf> {
  const contents = new Map<Version, Buffer | undefined>([[null, Buffer.alloc(0)]])
  const inGit: { path: string; version: string }[] = []
  for (const { path, version } of wanted) {
    if (version === null || contents.has(version) || isUnread(version)) continue
    const copy = await store.copies.read(idOf(version))
    contents.set(version, copy)
    if (!copy) inGit.push({ path, version })
  }
  const found = (await repository?.contents(inGit).catch(() => undefined)) ?? []
  inGit.forEach(({ version }, index) => contents.set(version, found[index]))
  return version => contents.get(version)
}

export async function textsOf(
  store: Store,
  repository: Repository | undefined,
  wanted: readonly Wanted[],
): Promise<(version: Version) => string | undefined> {
  const contentOf = await contentsOf(store, repository, wanted)
  return version => textOf(contentOf(version))
}
