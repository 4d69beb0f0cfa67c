import { homedir } from 'node:os'
import { isAbsolute, join, relative, sep } from 'node:path'

export function expandHome(path: string): string {
  return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path
}

/** Whether `path` is `folder` or lies under it. Compares names only: resolve links first. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** `path` as a session in `cwd` would name it. */
export function shortPath(cwd: string, path: string): string {
  return isWithin(cwd, path) ? relative(cwd, path) || '.' : path
}
