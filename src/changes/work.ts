/** This file says what some lines of work changed in a stretch of time, whatever others did to the same files. */
import { join, relative } from 'node:path'
import type { LineCounts } from '../disk/git/changes.ts'
import { stepsTo } from '../disk/files.ts'
import { spellingOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import { isWithin } from '../util/paths.ts'
import { type Change, PERSON, spansOf, versionsIn, withoutTakenBack } from './change.ts'
import type { Changes } from './changes.ts'
import { contentsOf } from './contents.ts'
import type { Folder } from './folder.ts'
import { pathIn } from './seeing/paths.ts'
import { inBatches } from './seeing/repository.ts'
import { textOf } from './seeing/survival.ts'
import { replay } from './undo/replay.ts'
import { countLines } from './undo/scratch.ts'
import type { Version } from './version.ts'

export interface WorkParts {
  readonly host: Host
  readonly changes: Changes
}

export interface Work {
  readonly lines: readonly string[]
  readonly since?: number | undefined
  readonly until?: number | undefined
}

/** A change may be another `line`'s because commands overlapped, or the `person`'s because no call named the file. */
export type Doubt = 'line' | 'person'

export interface ChangedFile {
  /** The path is absolute. */
  readonly file: string
  readonly kind: 'added' | 'changed' | 'deleted'
  /** The work last changed the file at this time. */
  readonly at: number
  /** This is set if no change to the file is surely the work's. */
  readonly doubt: Doubt | undefined
}

export interface FileDiff {
  /** A text is missing if the file is binary, is too large, or has no copy. It is empty if there was no file. */
  readonly oldText: string | undefined
  readonly newText: string | undefined
  /** Other edits lay between the work's and could not be taken out, so the diff shows those too. */
  readonly isMixed: boolean
}

export type RecordedFile = Pick<ChangedFile, 'file'> & Partial<LineCounts>

/** A part is what the work did to one file. */
export interface Part {
  readonly folder: Folder
  readonly path: string
  readonly changes: readonly Change[]
}

const MAX_DIFF_BYTES = 500_000
const MAX_FILES_COUNTED = 1000

export function isOf({ lines, since = 0, until = Infinity }: Work, { by, at }: Change): boolean {
  return at >= since && at <= until && by.some(line => lines.includes(line))
}

export function doubtAbout({ lines }: Work, { by, named }: Change): Doubt | undefined {
  if (by.some(line => !lines.includes(line))) return 'line'
  return named ? undefined : 'person'
}

/**
 * Gives the changes of one file that are the work's and still have an effect. A change that reverted somebody else's
 * work is gone itself, and counts for as long as that work stays lost and nobody else has changed the file.
 */
export function changesOf(work: Work, all: readonly Change[]): Change[] {
  const lastOfOthers = withoutTakenBack(all).findLast(change => !isOf(work, change))?.id ?? 0
  const sweeps = all.filter(
    ({ id, state, loss }) => id > lastOfOthers && state === 'gone' && loss && loss !== 'restored',
  )
  const swept = new Set(sweeps.flatMap(({ id, openBefore = [] }) => [id, ...openBefore]))
  return all.filter(change => isOf(work, change) && (change.state !== 'gone' || swept.has(change.id)))
}

/** Brings the record up to date in the folders where the work may have changed files. */
export async function foldersOf({ changes }: WorkParts, work: Work): Promise<Folder[]> {
  const folders = (await changes.folders()).filter(folder => folder.concerns(work.lines))
  await Promise.all(folders.map(folder => folder.refresh()))
  return folders
}

export function partsIn(folder: Folder, work: Work, paths = folder.store.history.paths()): Part[] {
  const { history } = folder.store
  return paths
    .map(path => ({ folder, path, changes: changesOf(work, history.of(path)) }))
    .filter(({ changes }) => spansOf(changes).some(({ before, after }) => before !== after))
}

async function partsOf(parts: WorkParts, work: Work): Promise<Part[]> {
  return (await foldersOf(parts, work)).flatMap(folder => partsIn(folder, work))
}

function endsOf({ changes }: Part): [Version, Version] {
  return [changes[0]?.before ?? null, changes.at(-1)?.after ?? null]
}

function describe(work: Work, part: Part): ChangedFile {
  const { folder, path, changes } = part
  const [first, last] = endsOf(part)
  const doubts = changes.map(change => doubtAbout(work, change))
  return {
    file: join(folder.root, path),
    kind: last === null ? 'deleted' : first === null ? 'added' : 'changed',
    at: changes.at(-1)?.at ?? 0,
    doubt: doubts.includes(undefined) ? undefined : doubts.includes('person') ? 'person' : 'line',
  }
}

/** Gives each file before the work, and with the work's changes alone. The parts are of one folder. */
async function sidesOf(
  host: Host,
  parts: readonly Part[],
): Promise<{ before: Buffer | undefined; after: Buffer | undefined; isMixed: boolean }[]> {
  const folder = parts[0]?.folder
  if (!folder) return []
  const wanted = parts.map(({ path, changes }) => ({ path, versions: versionsIn(spansOf(changes)) }))
  const contentOf = await contentsOf(folder, wanted)
  const sides = []
  for (const part of parts) {
    const [first, last] = endsOf(part)
    const alone = await replay(host, folder, first, spansOf(part.changes), contentOf).catch(() => 'conflict' as const)
    const isMixed = alone === 'conflict'
    sides.push({ before: contentOf(first), after: typeof alone === 'string' ? contentOf(last) : alone.bytes, isMixed })
  }
  return sides
}

/** Lists the files that the work changed, the most recently changed last. What it reverted again is left out. */
export async function filesChanged(parts: WorkParts, work: Work): Promise<ChangedFile[]> {
  return (await partsOf(parts, work)).map(part => describe(work, part)).sort((a, b) => a.at - b.at)
}

/** Gives the same files, each with its lines. Those are missing where git or a copy is, and after 1,000 files. */
export async function diffstatOf(parts: WorkParts, work: Work): Promise<(ChangedFile & Partial<LineCounts>)[]> {
  const all = await partsOf(parts, work)
  const counts = new Map<Part, LineCounts | undefined>()
  for (const [{ store }, inFolder] of Map.groupBy(all.slice(0, MAX_FILES_COUNTED), ({ folder }) => folder)) {
    for (const batch of inBatches(inFolder)) {
      const sides = await sidesOf(parts.host, batch)
      const whole = batch.flatMap((part, index) => {
        const { before, after } = sides[index] ?? {}
        return before && after ? [{ part, pair: [before, after] as const }] : []
      })
      const pairs = whole.map(({ pair }) => pair)
      const counted = await countLines(parts.host, store, pairs).catch(() => [])
      whole.forEach(({ part }, index) => counts.set(part, counted[index]))
    }
  }
  return all.map(part => ({ ...describe(work, part), ...counts.get(part) })).sort((a, b) => a.at - b.at)
}

/**
 * Adds to the files of the record those that a log names and that the record knows nothing of, such as ignored ones.
 * The files that the log names come first, in its order. Each is spelled as a session in `cwd` knows it, which may be
 * through a link.
 */
export async function withUnrecorded(
  { changes }: Pick<WorkParts, 'changes'>,
  { lines }: Work,
  recorded: readonly RecordedFile[],
  logged: Iterable<string>,
  cwd: string,
): Promise<RecordedFile[]> {
  const [folders, real] = [await changes.folders(), spellingOf(cwd).path]
  const respelled = (file: string, from: string, to: string): string =>
    isWithin(from, file) ? join(to, relative(from, file)) : file
  // What was written before the record began counts there as the person's, so the record cannot contradict the log.
  const isCovered = (all: readonly Change[]): boolean =>
    !all[0]?.by.includes(PERSON) || all.some(change => isOf({ lines }, change))
  const paths = folders.map(({ root, store: { history } }) => {
    const covered = history.paths().filter(path => isCovered(history.of(path)))
    return { root, known: new Set(covered.flatMap(stepsTo)) }
  })
  const isKnown = (file: string): boolean => paths.some(({ root, known }) => known.has(pathIn(root, file) ?? ''))
  const byFile = new Map(recorded.map(each => [respelled(each.file, real, cwd), each]))
  // A log has a glob as it was typed, and the record has the files that it stood for.
  const isUnknown = (file: string): boolean =>
    !isKnown(respelled(file, cwd, real)) && !(recorded.length > 0 && /[*?]/.test(file))
  const named = [...new Set(logged)].filter(file => byFile.has(file) || isUnknown(file))
  return Array.from(new Set([...named, ...byFile.keys()]), file => ({ ...byFile.get(file), file }))
}

/** Lists the work's files: the record has what programs wrote, and `logged` adds what has expired or was not covered. */
export async function pathsChanged(
  parts: WorkParts,
  work: Work,
  logged: Iterable<string>,
  cwd: string,
): Promise<string[]> {
  const all = await withUnrecorded(parts, work, await filesChanged(parts, work), logged, cwd)
  return all.map(({ file }) => file)
}

/** Gives nothing for a file that the work did not change, so this reads no other file. The texts are not masked. */
export async function diffOf(parts: WorkParts, work: Work, file: string): Promise<FileDiff | undefined> {
  const wanted = (await foldersOf(parts, work)).flatMap(folder =>
    partsIn(folder, work, [pathIn(folder.root, file) ?? '']),
  )
  const [sides] = await sidesOf(parts.host, wanted.slice(0, 1))
  return (
    sides && {
      oldText: textOf(sides.before, MAX_DIFF_BYTES),
      newText: textOf(sides.after, MAX_DIFF_BYTES),
      isMixed: sides.isMixed,
    }
  )
}
