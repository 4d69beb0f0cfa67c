import { homedir } from 'node:os'
import { isAbsolute, join, relative, sep } from 'node:path'

export function expandHome(path: string): string {
  return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path
}

/** Says whether `path` is `folder` or lies under it. Only names are compared, so resolve links first. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Gives `path` as a session in `cwd` would name it. */
export function shortPath(cwd: string, path: string): string {
  return isWithin(cwd, path) ? relative(cwd, path) || '.' : path
}
