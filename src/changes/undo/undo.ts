/** An undo takes one piece of work out of the files and leaves all other edits in. It can itself be undone. */
import { join } from 'node:path'
import { cacheFinder } from '../../disk/caches.ts'
import { entryAt, spellingOf } from '../../disk/spelling.ts'
import type { Gap } from '../../protocol/reasons/changes.ts'
import type { Change } from '../change.ts'
import type { Folder } from '../folder.ts'
import { gapsOf } from '../overview.ts'
import { isUnder, pathIn } from '../seeing/paths.ts'
import { filesChanged, foldersOf, withUnrecorded, type WorkParts } from '../work.ts'
import { leftFor, partsFor, planUndo, type Undoable, type UndoFile } from './plan.ts'
import { newAction, put } from './put.ts'
import { unstage } from './unstage.ts'

export type { Undoable, UndoableWork, UndoFile } from './plan.ts'

export interface Undone {
  /** Undoing `{ action }` takes this undo back. */
  readonly action: string
  readonly undone: readonly UndoFile[]
  /** These files have an obstacle, have a doubt, or were not asked for. */
  readonly left: readonly UndoFile[]
}

/** With one of these gaps, the record may not know of all that the work changed. */
const BLIND: readonly Gap['code'][] = ['gap-no-git', 'gap-home', 'gap-slow', 'gap-crowded', 'gap-left-out']

async function foldersFor(parts: WorkParts, what: Undoable): Promise<Folder[]> {
  if ('lines' in what) return foldersOf(parts, what)
  const folders = (await parts.changes.folders()).filter(folder => partsFor(folder, what).length > 0)
  await Promise.all(folders.map(folder => folder.refresh()))
  return folders
}

/** Lists the ignored files in the folders that a log names, such as a folder that was moved. */
function ignoredIn({ root, ignored }: Folder, logged: readonly string[]): string[] {
  const places = new Set(logged.flatMap(file => pathIn(root, spellingOf(file).path) || []))
  const cacheIn = cacheFinder(root)
  const inside = [...ignored].filter(path => !places.has(path) && isUnder(path, places) && !cacheIn(path))
  return inside.map(path => join(root, path)).filter(file => entryAt(file))
}

/** Names what the work may have changed without the record seeing it, which no undo can reach. */
async function unseenOf(parts: WorkParts, what: Undoable, folders: readonly Folder[]): Promise<UndoFile[]> {
  if (!('lines' in what)) return []
  const { files: logged = [], cwd = '/' } = what.log ?? {}
  const home = what.log && parts.changes.rootOf(cwd, cwd)
  const all = [...new Set([...folders, ...(await parts.changes.folders()).filter(({ root }) => root === home)])]
  const recorded = logged.length > 0 ? await filesChanged(parts, what) : []
  const known = new Set(recorded.map(({ file }) => file))
  const unrecorded = (await withUnrecorded(parts, what, recorded, logged, cwd)).filter(each => !('kind' in each))
  const files = new Set([...unrecorded.map(({ file }) => file), ...all.flatMap(folder => ignoredIn(folder, logged))])
  return [
    ...Array.from(files.difference(known), file => leftFor(file, { code: 'undo-unrecorded' })),
    ...all.flatMap(folder =>
      gapsOf(folder)
        .filter(({ code }) => BLIND.includes(code))
        .slice(0, 1)
        .map(why => leftFor(folder.root, { code: 'undo-not-covered', params: { why } })),
    ),
  ]
}

const byFile = (a: UndoFile, b: UndoFile): number => (a.file < b.file ? -1 : 1)

/** Says what `undo` would do to each file, and changes nothing. */
export async function previewUndo(parts: WorkParts, what: Undoable): Promise<UndoFile[]> {
  const folders = await foldersFor(parts, what)
  const views = await unseenOf(parts, what, folders)
  for (const folder of folders) {
    for await (const { view } of planUndo(parts.host, folder, what)) views.push(view)
  }
  return views.sort(byFile)
}

/**
 * Undoes the files that have neither a doubt nor an obstacle. With `files`, it undoes just those, also where they have
 * a doubt. Stop the lines first, or they may write the files again.
 */
export async function undo(
  parts: WorkParts,
  what: Undoable,
  files?: readonly string[],
  action = newAction(),
): Promise<Undone> {
  const { host, changes } = parts
  const chosen = files && new Set(files)
  const deed: Change['deed'] = 'lines' in what ? { kind: 'undo', task: what.task } : { kind: 'take-back' }
  const folders = await foldersFor(parts, what)
  const [undone, left] = [[] as UndoFile[], await unseenOf(parts, what, folders)]
  for (const folder of folders) {
    const made: Change[] = []
    await folder
      .exclusive(async () => {
        const taken: Change[] = []
        for await (const { view, replacement } of planUndo(host, folder, what)) {
          if (!replacement || !(chosen ? chosen.has(view.file) : !view.doubt)) {
            left.push(view)
            continue
          }
          // The plan rests on what was committed at the last look, and the person can commit at any moment.
          const result = folder.mayHaveNewCommit
            ? { code: 'undo-commit-unknown' as const }
            : put(host, folder, { action, deed }, replacement)
          if ('code' in result) {
            left.push({ ...view, effect: undefined, obstacle: result })
            continue
          }
          folder.store.save()
          undone.push(view)
          made.push(result)
          taken.push(...replacement.reverses)
        }
        if ('lines' in what) left.push(...(await unstage(folder, taken)))
      })
      .finally(() => changes.announce(folder, made))
  }
  return { action, undone: undone.sort(byFile), left: left.sort(byFile) }
}
