/** This file screens the new files of a checkout for keys and bulk, which stay out of the commit. */
import { readlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { cacheFinder } from '../disk/caches.ts'
import { blockerOf, stepsTo } from '../disk/files.ts'
import { entryAt, spellingOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { Doubt, LeftOutReason } from '../protocol/reasons/findings.ts'
import { type Few, fewOf } from '../protocol/reasons/table.ts'
import { isWithin } from '../util/paths.ts'
import type { Bay } from './bay.ts'

export const MOST_BYTES = 5_000_000

/** A shorter credential would match ordinary words. */
const SHORTEST_CREDENTIAL = 16

export const KEY_NAME =
  /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.netrc|\.env(?:\.(?!.*(?:example|sample|template|dist|defaults)$)[^/]+)?(?<!\.[cm]?[jt]s))$|\.(?:p12|pfx|jks|keystore|ppk)$/i

/** The header must be followed by a body, so that code which only mentions it is not taken for a key. */
const KEY_TEXT = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]{0,200}?[A-Za-z\d+/]{40}[^-]{0,200}/g

/** Why each path is left out. A folder stands for all that is in it. */
export type LeftOut = Map<string, LeftOutReason['code']>

function leadsOut(tree: string, file: string): boolean {
  const target = readlinkSync(file)
  const ends = [resolve(dirname(file), target), spellingOf(file).path]
  return isAbsolute(target) || ends.some(end => !isWithin(tree, end) || isWithin(join(tree, '.git'), end))
}

/** A folder that the task's base already has is the project's own, whatever its name. */
async function cachesAmong(bay: Bay, base: string, paths: readonly string[]): Promise<string[]> {
  const cacheAround = cacheFinder(bay.tree)
  const roots = [...new Set(paths.flatMap(path => cacheAround(path) ?? []))]
  if (roots.length === 0) return []
  const tracked = new Set(await bay.privateGit.list('ls-tree', '-r', '-d', '-z', '--name-only', base))
  return roots.filter(root => !tracked.has(root))
}

export async function credentialsOf(host: Host): Promise<string[]> {
  return (await host.credentials()).filter(value => value.length >= SHORTEST_CREDENTIAL)
}

/** Each key comes without its white space and what is not ASCII, so that it is the same under any line ending. */
export function keysIn(text: string, credentials: readonly string[]): string[] {
  const keys = [...(text.match(KEY_TEXT) ?? []), ...credentials.filter(value => text.includes(value))]
  return keys.map(key => key.replace(/[^!-~]/g, ''))
}

async function reasonFor(
  { tree }: Bay,
  path: string,
  credentials: readonly string[],
): Promise<LeftOutReason['code'] | undefined> {
  const file = join(tree, path)
  const stats = entryAt(file)
  if (stats?.isDirectory()) return 'left-out-repository'
  if (stats?.isSymbolicLink()) return leadsOut(tree, file) ? 'left-out-link' : undefined
  if (!stats?.isFile()) return undefined
  if (KEY_NAME.test(path)) return 'left-out-key'
  if (stats.size > MOST_BYTES) return 'left-out-large'
  return keysIn(await readFile(file, 'latin1'), credentials).length > 0 ? 'left-out-key' : undefined
}

async function lfsFilesAmong({ privateGit }: Bay, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0 || !(await privateGit.ask('config', '--get-regexp', String.raw`^filter\.lfs\.`))) return []
  const fields = await privateGit.fed(paths).list('check-attr', '-z', '--stdin', 'filter')
  return paths.filter((_, index) => fields[3 * index + 2] === 'lfs')
}

/** A file that was only moved or copied adds nothing to the history, and leaving it out would lose it. */
async function copiesAmong({ privateGit, tree }: Bay, base: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return []
  const entries = await privateGit.list('ls-tree', '-r', '-l', '-z', base)
  const sizeById = new Map(entries.map(entry => entry.split(/\s+/, 4).slice(2) as [string, string]))
  const sizes = new Set(sizeById.values())
  const copies: string[] = []
  for (const path of paths.filter(each => sizes.has(String(entryAt(join(tree, each))?.size)))) {
    if (sizeById.has(await privateGit.run('hash-object', '--', path))) copies.push(path)
  }
  return copies
}

export function isLeftOut(leftOut: LeftOut, path: string): boolean {
  return stepsTo(path).some(step => leftOut.has(step))
}

/** Git's status does not show an ignored file, so only the log can name those that the worker wrote. */
export async function ignoredAmong({ tree, privateGit, notes }: Bay, written: readonly string[]): Promise<string[]> {
  const cacheAround = cacheFinder(tree)
  const others = new Set(['.git', ...notes.submodules.map(([path]) => path)])
  const isOwn = (path: string): boolean => !stepsTo(path).some(step => others.has(step)) && !cacheAround(path)
  const files = written.filter(path => isOwn(path) && !blockerOf(tree, path) && entryAt(join(tree, path))?.isFile())
  if (files.length === 0) return []
  const ignored = await privateGit.fed(files.map(path => `./${path}`)).find('check-ignore', '-z', '--stdin')
  return ignored.map(path => path.slice(2))
}

/** `paths` are the files that the checkout has and `base` lacks. */
export async function leftOutAmong(bay: Bay, base: string, paths: readonly string[]): Promise<LeftOut> {
  const leftOut: LeftOut = new Map((await cachesAmong(bay, base, paths)).map(root => [root, 'left-out-cache']))
  const credentials = await credentialsOf(bay.host)
  for (const path of paths.filter(each => !isLeftOut(leftOut, each))) {
    const reason = await reasonFor(bay, path, credentials)
    if (reason) leftOut.set(path, reason)
  }
  const having = (...reasons: string[]): string[] =>
    [...leftOut].flatMap(([path, reason]) => (reasons.includes(reason) ? path : []))
  for (const path of await lfsFilesAmong(bay, having('left-out-large'))) leftOut.delete(path)
  for (const path of await copiesAmong(bay, base, having('left-out-large', 'left-out-key'))) leftOut.delete(path)
  return leftOut
}

type DoubtAboutFiles = Extract<Doubt, { params: { files: Few; ended?: never } }>

/** Gives the doubt if there is a file to name. */
export function doubtAbout(code: DoubtAboutFiles['code'], files: readonly string[]): Doubt[] {
  return files.length > 0 ? [{ code, params: { files: fewOf(files) } }] : []
}
