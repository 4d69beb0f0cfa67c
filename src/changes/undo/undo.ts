/** An undo takes one piece of work out of the files and leaves all other edits in. It can itself be undone. */
import { join } from 'node:path'
import type { Host } from '../../host/port.ts'
import type { Obstacle } from '../../protocol/reasons/changes.ts'
import { Pace } from '../../util/pace.ts'
import { randomHex } from '../../util/text.ts'
import { type Change, spansOf } from '../change.ts'
import { type ContentOf, contentsOf } from '../contents.ts'
import type { Folder } from '../folder.ts'
import { inBatches } from '../seeing/repository.ts'
import { differOnlyInLayout, textOf } from '../seeing/survival.ts'
import { type Doubt, doubtAbout, foldersOf, type Part, partsIn, type Work, type WorkParts } from '../work.ts'
import { obstacleAt, put, type Replacement } from './put.ts'
import { replay, reversed, versionsIn } from './replay.ts'
import { unstage } from './unstage.ts'

/** An undo is of some lines' work, or of an earlier undo or restore, by the id that this had. */
export type Undoable = Work | { readonly action: string }

export interface UndoFile {
  /** The path is absolute. */
  readonly file: string
  /** A `merge` keeps what others have changed in the file since. A file with an obstacle has no effect. */
  readonly effect: 'revert' | 'merge' | 'delete' | 'bring-back' | undefined
  /** Some of the changes may not be the work's. Such a file is undone only if it is asked for by name. */
  readonly doubt: Doubt | undefined
  /** The file cannot be undone cleanly, and stays as it is. */
  readonly obstacle: Obstacle | undefined
}

export interface Undone {
  /** Undoing `{ action }` takes this undo back. */
  readonly action: string
  readonly undone: readonly UndoFile[]
  /** These files have an obstacle, have a doubt, or were not asked for. */
  readonly left: readonly UndoFile[]
}

interface Planned {
  readonly view: UndoFile
  readonly changes: readonly Change[]
  readonly replacement?: Replacement
}

export function newAction(): string {
  return `U-${randomHex(4)}`
}

function partsFor(folder: Folder, what: Undoable): Part[] {
  if ('lines' in what) return partsIn(folder, what)
  const made = folder.store.history.all().filter(({ action, loss }) => action === what.action && loss !== 'restored')
  return made.map(change => ({ folder, path: change.path, changes: [change] }))
}

async function foldersFor(parts: WorkParts, what: Undoable): Promise<Folder[]> {
  if ('lines' in what) return foldersOf(parts, what)
  const folders = (await parts.changes.folders()).filter(folder => partsFor(folder, what).length > 0)
  await Promise.all(folders.map(folder => folder.refresh()))
  return folders
}

/** A formatter that ran over a file which the work wrote casts no doubt on it, since it adds nothing to lose. */
function doubtAmong(work: Work, changes: readonly Change[], contentOf: ContentOf): Doubt | undefined {
  const doubtful = changes.filter(change => doubtAbout(work, change))
  const isLayout = ({ before, after }: Change): boolean => {
    const [one, other] = [textOf(contentOf(before)), textOf(contentOf(after))]
    return (
      before !== null && after !== null && one !== undefined && other !== undefined && differOnlyInLayout(one, other)
    )
  }
  const telling = doubtful.length === changes.length ? doubtful : doubtful.filter(change => !isLayout(change))
  const doubts = telling.map(change => doubtAbout(work, change))
  return doubts.includes('person') ? 'person' : doubts[0]
}

/** What the undone changes had taken away is in the file again. */
function openWithout({ folder, path }: Part, undone: readonly Change[]): Change[] {
  const [ended, gone] = [new Set(undone.flatMap(({ openBefore = [] }) => openBefore)), new Set(undone)]
  return folder.store.history
    .of(path)
    .filter(
      change => !gone.has(change) && (change.state === 'open' || (change.state === 'gone' && ended.has(change.id))),
    )
}

async function planFile(host: Host, what: Undoable, part: Part, known: ContentOf): Promise<Planned | undefined> {
  const { folder, path } = part
  const changes = part.changes.filter(({ state }) => state !== 'committed')
  const present = folder.read(path)
  const contentOf: ContentOf = version => (version === present.version ? present.content : undefined) ?? known(version)
  const view = {
    file: join(folder.root, path),
    doubt: 'lines' in what ? doubtAmong(what, changes, contentOf) : undefined,
  }
  const refused = (obstacle: Obstacle): Planned => ({ view: { ...view, effect: undefined, obstacle }, changes })
  if (changes.length === 0) return refused({ code: 'undo-committed' })
  const obstacle = obstacleAt(folder, path)
  if (obstacle) return refused(obstacle)
  if (present.version !== null && !present.content) return refused({ code: 'undo-no-copy' })

  const content = await replay(host, folder, present.version, reversed(spansOf(changes)), contentOf)
  if (typeof content === 'string') return refused({ code: `undo-${content}` })
  if (content.version === present.version) return undefined
  const effect =
    content.version === null
      ? 'delete'
      : present.version === null
        ? 'bring-back'
        : content.isMerged
          ? 'merge'
          : 'revert'
  const open = folder.store.history.openAfterReturn(path, content.version) ?? openWithout(part, changes)
  return {
    view: { ...view, effect, obstacle: undefined },
    changes,
    replacement: { path, present: present.version, content, open },
  }
}

/** Plans a few files at a time, so that their contents need not all be in memory. */
async function* plan(host: Host, folder: Folder, what: Undoable): AsyncGenerator<Planned> {
  const pace = new Pace()
  // New files go first, since one of them may lie where a deleted file has to come back.
  const isNew = ({ changes }: Part): number => Number(changes[0]?.before === null)
  for (const batch of inBatches(
    partsFor(folder, what).sort((a, b) => isNew(b) - isNew(a)),
    25,
  )) {
    const wanted = batch.flatMap(({ path, changes }) => {
      const spans = [
        ...spansOf(changes.filter(({ state }) => state !== 'committed')),
        ...changes.filter(({ named }) => !named).slice(-20),
      ]
      return versionsIn(spans).map(version => ({ path, version }))
    })
    const contentOf = await contentsOf(folder.store, folder.repository, wanted)
    for (const part of batch) {
      const planned = await planFile(host, what, part, contentOf)
      if (planned) yield planned
      if (pace.isDue) await pace.rest()
    }
  }
}

const byFile = (a: UndoFile, b: UndoFile): number => (a.file < b.file ? -1 : 1)

/** Says what `undo` would do to each file, and changes nothing. */
export async function previewUndo(parts: WorkParts, what: Undoable): Promise<UndoFile[]> {
  const views: UndoFile[] = []
  for (const folder of await foldersFor(parts, what)) {
    for await (const { view } of plan(parts.host, folder, what)) views.push(view)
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
  const [undone, left] = [[] as UndoFile[], [] as UndoFile[]]
  for (const folder of await foldersFor(parts, what)) {
    const made: Change[] = []
    await folder.exclusive(async () => {
      const taken: Change[] = []
      for await (const { view, replacement, changes: own } of plan(host, folder, what)) {
        const result =
          replacement && (chosen ? chosen.has(view.file) : !view.doubt)
            ? put(host, folder, action, replacement)
            : undefined
        if (!result || 'code' in result) {
          left.push(result ? { ...view, effect: undefined, obstacle: result } : view)
          continue
        }
        for (const change of own) if (change.loss) folder.store.history.amend(change, { loss: 'restored' })
        folder.store.save()
        undone.push(view)
        made.push(result)
        taken.push(...own)
      }
      if ('lines' in what) await unstage(folder, taken)
    })
    changes.announce(folder, made)
  }
  return { action, undone: undone.sort(byFile), left: left.sort(byFile) }
}
