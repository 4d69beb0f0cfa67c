/** A proof runs the check on two variants of the work: one without its code, and one whose code is unloadable. */
import { posix } from 'node:path'
import type { Change } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { type Edit, readBlobs } from './blobs.ts'
import type { Sorted } from './files.ts'
import type { Versions } from './language.ts'
import { languageOf } from './languages.ts'

const BYTE_ORDER_MARK = /^\xEF\xBB\xBF/

/** A file of code is rewritten with plain line feeds, and `spelt` gives the result the file's own. */
interface Source extends Change, Versions {
  readonly spelt: (text: string) => string
}

export interface Work {
  readonly sources: readonly Source[]
  /** The tests in a known language that the work wrote, with their new texts. */
  readonly tests: readonly { readonly path: string; readonly text: string }[]
}

const isFile = (mode: string): boolean => mode.startsWith('100')

export async function readWork(git: Git, { code, tests }: Sorted): Promise<Work | undefined> {
  const written = tests.filter(({ path, mode }) => isFile(mode) && languageOf(path))
  const sides = code.flatMap(each => [isFile(each.oldMode) ? each.oldId : [], isFile(each.mode) ? each.newId : []])
  const texts = await readBlobs(git, [...written.map(({ newId }) => newId), ...sides.flat()])
  if (!texts) return undefined
  const plain = (id: string): string | undefined => texts.get(id)?.replace(BYTE_ORDER_MARK, '').replaceAll('\r\n', '\n')
  const sources = code.map((change): Source => {
    const raw = texts.get(change.newId) ?? ''
    const [mark, lineEnd] = [BYTE_ORDER_MARK.exec(raw)?.[0] ?? '', raw.includes('\r\n') ? '\r\n' : '\n']
    const spelt = (text: string): string => mark + text.replaceAll('\n', lineEnd)
    return { ...change, before: plain(change.oldId), after: plain(change.newId), spelt }
  })
  return { sources, tests: written.map(({ path, newId }) => ({ path, text: plain(newId) ?? '' })) }
}

/** Gives the path by which a file is imported, which stays the same when `a.js` becomes `a.ts` or `a/index.js`. */
function moduleOf(path: string): string {
  return path.replace(/(?:\/(?:index|__init__))?\.\w+$/, '')
}

function wordsIn(text: string): string[] {
  return text.match(/[\w$]+/g) ?? []
}

/**
 * Gives the stubs by path. A test that imports something new would fail on the old code even if it were empty. So where
 * the tests mention a new name or a new file, the old code gets a stub for each, and only what they do is taken away.
 */
function stubsFor({ sources, tests }: Work): Map<string, string> {
  const mentioned = new Set(tests.flatMap(({ text }) => wordsIn(text)))
  const samples = new Map(tests.map(({ path, text }) => [languageOf(path), text]))
  const moved = new Set(sources.filter(({ status }) => status === 'D').map(({ path }) => moduleOf(path)))
  const stubs = new Map<string, string>()
  let areNeeded = false
  for (const source of sources) {
    const { path, status, before, after, spelt } = source
    const isNew = status === 'A' && !moved.has(moduleOf(path))
    if (after === undefined || (before === undefined && !isNew)) continue
    const language = languageOf(path)
    const stubbed = language?.stubbed?.(source, samples.get(language) ?? '')
    if (!stubbed || stubbed.text === before) continue
    stubs.set(path, spelt(stubbed.text))
    areNeeded ||= stubbed.names.some(name => mentioned.has(name))
    areNeeded ||= isNew && wordsIn(posix.basename(moduleOf(path))).every(word => mentioned.has(word))
  }
  return areNeeded ? stubs : new Map()
}

/** Only the code goes back. The tests need the manifests, the data and the configuration as the work has them. */
export function withoutCode(work: Work): Edit[] {
  const stubs = stubsFor(work)
  return work.sources.map(({ path, status, mode, oldMode, oldId }): Edit => {
    const text = stubs.get(path)
    if (text !== undefined) return { path, mode, text }
    return status === 'A' ? { path, mode } : { path, mode: oldMode, id: oldId }
  })
}

/** A file that the work deleted and a link have no text that could be made unloadable. */
export function withUnloadableCode({ sources }: Work): Edit[] {
  return sources.flatMap(({ path, mode, after, spelt }) => {
    const text = after === undefined ? undefined : languageOf(path)?.unloadable(after)
    return text === undefined ? [] : { path, mode, text: spelt(text) }
  })
}
