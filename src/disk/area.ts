/**
 * An area is the set of files that a claim or a write is about. This file parses areas and says whether two overlap.
 */
import { basename, dirname, extname, join, parse, resolve, sep } from 'node:path'
import type { Area } from '../ledger/fields.ts'
import type { PathFlaw } from '../protocol/reasons/refusals.ts'
import { expandHome, isWithin, shortPath } from '../util/paths.ts'
import { oneLine } from '../util/text.ts'
import { refusalFor } from '../wording/say.ts'
import { expandBraces, globsMeet, hasWildcard, isBalanced } from './glob.ts'
import { entryAt, spellingOf, statOf } from './spelling.ts'

export function under(base: string, other: string): boolean {
  // Paths of one workspace start alike, so the cheap tests come first.
  if (other.length === base.length) return other === base
  return (other[base.length] === '/' || base.at(-1) === '/') && other.startsWith(base)
}

/** Gives the area of one file, or of a folder with all that is in it. */
export function areaAt(absolute: string): Area {
  const { path, fold } = spellingOf(absolute)
  const folder = statOf(path)?.isDirectory() ?? extname(path) === ''
  return { path, base: fold(path).replaceAll(sep, '/'), folder: folder || undefined }
}

/** A path that exists as it is written is not read as a glob, whatever characters it has. */
function areaOf(absolute: string): Area | undefined {
  if (!hasWildcard(absolute) || entryAt(absolute)) return areaAt(absolute)
  const { root } = parse(absolute)
  const names = absolute.slice(root.length).split(sep)
  const first = names.findIndex(
    (name, index) => /[*?{]/.test(name) && !statOf(join(root, ...names.slice(0, index + 1))),
  )
  if (first < 0) return areaAt(absolute)
  const { path, fold } = spellingOf(join(root, ...names.slice(0, first)))
  const glob = names.slice(first).join('/')
  const globs = expandBraces(fold(glob))
  return globs && { path: join(path, glob), base: areaAt(path).base, globs }
}

/** Gives the areas that a write to `absolute` touches. A write to a link touches both the link and its target. */
export function writtenAreas(absolute: string, asGlob: boolean): Area[] {
  const area = (asGlob && areaOf(absolute)) || areaAt(absolute)
  if (area.globs) return [{ ...area, folder: true }]
  const own = entryAt(absolute)
  const written = { ...area, folder: (own && statOf(absolute)?.isDirectory()) || undefined }
  if (!own?.isSymbolicLink()) return [written]
  const { path, base } = areaAt(dirname(absolute))
  return [written, { path: join(path, basename(absolute)), base: `${base}/${basename(absolute)}` }]
}

/** Reads a path, a folder or a glob as an agent or the person gives it. */
export function parseArea(given: string, cwd: string): Area {
  const text = expandHome(given.trim())
  const path = oneLine(given, 200)
  const refuse = (flaw: PathFlaw): Error => refusalFor({ code: 'path-unusable', params: { path, flaw } })
  if (!text || /\p{Cc}/u.test(text)) throw refuse('empty')
  const workspace = spellingOf(cwd).path
  const absolute = resolve(workspace, text)
  const isFolder = /[/\\]$/.test(text)
  if (!entryAt(absolute)) {
    if (!isBalanced(text)) throw refuse('unclosed')
    if (/\*\*\*|\{\}|^!/.test(text) || /[*?{].*\.\.[/\\,}]|[*?{].*[/\\]\.\.$/.test(text)) {
      throw refuse('unsupported')
    }
  }
  const area = areaOf(isFolder && hasWildcard(text) ? join(absolute, '**') : absolute)
  if (!area) throw refuse('alternatives')
  if (!isWithin(workspace, area.path)) throw refusalFor({ code: 'path-outside', params: { path, workspace } })
  return isFolder && !area.globs ? { ...area, folder: true } : area
}

export function nameOf(area: Area, cwd: string | undefined): string {
  return cwd === undefined ? area.path : shortPath(spellingOf(cwd).path, area.path)
}

/**
 * Gives the area as globs that start at `top`. A glob that may match folders includes their content only when it is
 * compared with a plain path.
 */
function globsOf(area: Area, top: string, against: Area): string[][] {
  const lead = area.base.slice(top.length).split('/').filter(Boolean)
  const rest = area.folder && !(area.globs && against.globs) ? ['**'] : []
  return (area.globs ?? ['']).map(glob => [...lead, ...glob.split('/').filter(Boolean), ...rest])
}

export function overlap(one: Area, other: Area): boolean {
  return one.base.length <= other.base.length ? reaches(one, other) : reaches(other, one)
}

function reaches(outer: Area, inner: Area): boolean {
  if (!under(outer.base, inner.base)) return false
  if (outer.except?.some(base => under(base, inner.base))) return false
  if (!outer.globs && (!inner.globs || outer.base !== inner.base || outer.folder)) return true
  const theirs = globsOf(inner, outer.base, outer)
  return globsOf(outer, outer.base, inner).some(glob => theirs.some(their => globsMeet(glob, their)))
}

/**
 * Gives a test for whether another area is a hard link to this file. A file that has only one name needs no such test.
 */
export function hardLinkTest(area: Area): ((other: Area) => boolean) | undefined {
  const stats = area.globs ? undefined : statOf(area.path)
  if (!stats?.isFile() || stats.nlink < 2) return undefined
  return other => {
    const theirs = other.globs ? undefined : statOf(other.path)
    return theirs?.ino === stats.ino && theirs.dev === stats.dev
  }
}

export function sameArea(one: Area, other: Area): boolean {
  return one.base === other.base && one.globs?.join() === other.globs?.join()
}
