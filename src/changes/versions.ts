/** This file lists the versions of one file that have a copy, each of which the person can bring back. */
import type { Change } from './change.ts'
import type { Store } from './store/store.ts'
import { idOf } from './version.ts'

export interface KeptVersion extends Pick<Change, 'at' | 'by' | 'named'> {
  readonly version: string
  /** The person names the version by this beginning of its id. */
  readonly label: string
}

export const LABEL_CHARS = 8

/** The newest comes first. A version that the file has had several times is listed with its first author. */
export function versionsOf(store: Store, path: string): KeptVersion[] {
  const changes = store.history.of(path)
  const made = [
    ...store.passing.of(path).map(each => ({ ...each, after: each.passing })),
    ...changes,
    // Outside git, and where the history has been pruned, the first version has no change that made it.
    ...changes.slice(0, 1).map(({ at, before }) => ({ at: at - 1, by: [], named: true, after: before })),
  ]
  const kept = new Map<string, KeptVersion>()
  for (const { at, by, named, after: version } of made.sort((a, b) => a.at - b.at)) {
    if (version === null || !store.hasCopy(version) || kept.has(idOf(version))) continue
    kept.set(idOf(version), { at, by, named, version, label: idOf(version).slice(0, LABEL_CHARS) })
  }
  return [...kept.values()].reverse()
}
