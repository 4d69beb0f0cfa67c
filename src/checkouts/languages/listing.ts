/** Finds entries in a store. A lockfile's words only pick among what is there, so none of them can lead elsewhere. */
import { glob } from 'node:fs/promises'
import { sep } from 'node:path'

/** Gives the paths under `folder` that fit a pattern and are `wanted`, with forward slashes. */
export async function listed(
  folder: string,
  patterns: readonly string[],
  wanted: (path: string) => unknown = () => true,
): Promise<string[]> {
  const paths: string[] = []
  for await (const path of glob(patterns, { cwd: folder })) paths.push(path.replaceAll(sep, '/'))
  return paths.filter(wanted)
}

/** Gives a text for each match in a lockfile, which is made of the match's groups. */
export function named(lock: string, pattern: RegExp, spell: (...groups: string[]) => string): Set<string> {
  return new Set(Array.from(lock.matchAll(pattern), ([, ...groups]) => spell(...groups)))
}

/** The lockfiles of uv, Poetry and Cargo list each package in this form. */
export const TOML_PACKAGE = /^name = "(.+)"\r?\nversion = "(.+)"/gm

/** Gives what the groups of `pattern` match in `path`, with slashes between them. */
export function partsOf(path: string, pattern: RegExp): string {
  return pattern.exec(path)?.slice(1).join('/') ?? ''
}
