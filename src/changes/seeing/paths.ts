/** A path here starts at the top of its folder and has forward slashes. The top itself is `''`. */
import { relative, sep } from 'node:path'
import { parentsOf } from '../../disk/files.ts'
import { isWithin } from '../../util/paths.ts'

export const WHOLE: ReadonlySet<string> = new Set([''])

/** Says whether `path` is one of `places`, or lies in one. */
export function isUnder(path: string, places: ReadonlySet<string>): boolean {
  return places.has('') || places.has(path) || (places.size > 0 && parentsOf(path).some(each => places.has(each)))
}

/** Says whether a path of one set is in the other, or lies in one of the other's. */
export function meet(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  return one.values().some(path => isUnder(path, other)) || other.values().some(path => isUnder(path, one))
}

/** Gives nothing for a path outside `root`, or in a git directory. */
export function pathIn(root: string, absolute: string): string | undefined {
  const path = isWithin(root, absolute) ? relative(root, absolute).replaceAll(sep, '/') : undefined
  return path?.split('/').includes('.git') ? undefined : path
}
