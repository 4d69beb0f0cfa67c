/** This file decides what an undo would do to each file, and which files it must leave. It writes nothing. */
import { join } from 'node:path'
import type { Host } from '../../host/port.ts'
import type { Obstacle } from '../../protocol/reasons/changes.ts'
import { Pace } from '../../util/pace.ts'
import { type Change, spansOf, versionsIn, withoutTakenBack } from '../change.ts'
import { type ContentOf, contentsOf } from '../contents.ts'
import type { Folder } from '../folder.ts'
import { inBatches } from '../seeing/repository.ts'
import { differOnlyInLayout, textOf } from '../seeing/survival.ts'
import { idsOf } from '../version.ts'
import { type Doubt, doubtAbout, isOf, type Part, partsIn, type Work } from '../work.ts'
import { obstacleAt, type Replacement } from './put.ts'
import { replay, reversed } from './replay.ts'

export interface UndoableWork extends Work {
  /** The work is that of this task. */
  readonly task?: string
  /** The work's log shows that it changed these absolute paths, as a session in `cwd` spells them. */
  readonly log?: { readonly files: readonly string[]; readonly cwd: string }
}

/** An undo is of some lines' work, or of an earlier undo or restore, by the id that this had. */
export type Undoable = UndoableWork | { readonly action: string }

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

export interface Planned {
  readonly view: UndoFile
  readonly replacement?: Replacement
}

export function leftFor(file: string, obstacle: Obstacle): UndoFile {
  return { file, effect: undefined, doubt: undefined, obstacle }
}

export function partsFor(folder: Folder, what: Undoable): Part[] {
  if ('lines' in what) return partsIn(folder, what)
  const made = folder.store.history.actions().filter(({ action }) => action === what.action)
  const byPath = Map.groupBy(made, ({ path }) => path)
  return Array.from(byPath, ([path, changes]) => ({ folder, path, changes }))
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

/** Lists the files that still hold changes of the work which the history has had to drop. */
function forgottenIn({ store: { history } }: Folder, { lines, since = 0, until = Infinity }: Work): string[] {
  const isTheirs = ({ forgotten }: Change): boolean =>
    forgotten !== undefined &&
    forgotten.to >= since &&
    forgotten.from <= until &&
    forgotten.by.some(line => lines.includes(line))
  return history.paths().filter(path => history.open(path).some(isTheirs))
}

/** Lists the files out of which others have taken changes of the work, which may live on in a stash or another file. */
function takenAwayIn({ store: { history } }: Folder, work: Work): string[] {
  const tookAway = (loss: Change): boolean =>
    loss.lost !== undefined &&
    loss.loss !== 'restored' &&
    !loss.deed &&
    !isOf(work, loss) &&
    history.lostTo(loss).some(change => change.state === 'gone' && isOf(work, change))
  return history.paths().filter(path => history.of(path).some(tookAway))
}

/**
 * A file that the work moved here may be all that is left of one that has no record, such as an ignored one. The
 * returned test says whether a change is such a move, which is any whose source the undo would not bring back.
 */
function strandedTest({ store: { history } }: Folder, work: Work): (change: Change) => boolean {
  const isReturning = ({ path }: Change): boolean =>
    withoutTakenBack(history.of(path))
      .slice(-1)
      .every(last => isOf(work, last))
  const sources = Map.groupBy(
    history.all().filter(change => isOf(work, change) && isReturning(change)),
    ({ before }) => idsOf([before]).join(),
  )
  return change =>
    change.moved === true &&
    !sources
      .get(idsOf([change.after]).join())
      ?.some(source => source.path !== change.path && (!doubtAbout(work, source) || doubtAbout(work, change)))
}

async function planFile(
  host: Host,
  what: Undoable,
  part: Part,
  known: ContentOf,
  isStranded: (change: Change) => boolean,
): Promise<Planned[]> {
  const { folder, path } = part
  const file = join(folder.root, path)
  const changes = part.changes.filter(({ state }) => state !== 'committed')
  const present = folder.read(path)
  const contentOf: ContentOf = version => (version === present.version ? present.content : undefined) ?? known(version)
  const doubt = 'lines' in what ? doubtAmong(what, changes, contentOf) : undefined
  const refused = (obstacle: Obstacle): Planned[] => [{ view: { ...leftFor(file, obstacle), doubt } }]
  if (changes.length === 0) return refused({ code: 'undo-committed' })
  if (changes.some(({ inCommit }) => inCommit)) return refused({ code: 'undo-in-commit' })
  const obstacle = obstacleAt(folder, path)
  if (obstacle) return refused(obstacle)
  if (present.version !== null && !present.content) return refused({ code: 'undo-no-copy' })

  const content = await replay(host, folder, present.version, reversed(spansOf(changes)), contentOf)
  if (typeof content === 'string') return refused({ code: `undo-${content}` })
  const committed =
    changes.length < part.changes.length ? [{ view: leftFor(file, { code: 'undo-partly-committed' }) }] : []
  if (content.version === present.version) return committed
  if (present.version !== null && changes.some(isStranded)) return refused({ code: 'undo-moved-here' })
  const changed = content.isMerged ? 'merge' : 'revert'
  const effect = content.version === null ? 'delete' : present.version === null ? 'bring-back' : changed
  const open = folder.store.history.openWithout(path, changes)
  const replacement = { path, present: present.version, content, open, reverses: changes }
  return [{ view: { file, effect, doubt, obstacle: undefined }, replacement }, ...committed]
}

/** Plans a few files at a time, so that their contents need not all be in memory. */
export async function* planUndo(host: Host, folder: Folder, what: Undoable): AsyncGenerator<Planned> {
  const pace = new Pace()
  const forgotten = new Set('lines' in what ? forgottenIn(folder, what) : [])
  for (const path of forgotten) yield { view: leftFor(join(folder.root, path), { code: 'undo-forgotten' }) }
  const isStranded = 'lines' in what ? strandedTest(folder, what) : () => false
  // New files go first, since one of them may lie where a deleted file has to come back.
  const isNew = ({ changes }: Part): number => Number(changes[0]?.before === null)
  const parts = partsFor(folder, what).filter(({ path }) => !forgotten.has(path))
  const listed = forgotten.union(new Set(parts.map(({ path }) => path)))
  for (const path of 'lines' in what ? takenAwayIn(folder, what) : [])
    if (!listed.has(path)) yield { view: leftFor(join(folder.root, path), { code: 'undo-taken-away' }) }
  parts.sort((a, b) => isNew(b) - isNew(a))
  for (const batch of inBatches(parts, 25)) {
    const wanted = batch.map(({ path, changes }) => {
      const uncommitted = spansOf(changes.filter(({ state }) => state !== 'committed'))
      return { path, versions: versionsIn([...uncommitted, ...changes.filter(({ named }) => !named).slice(-20)]) }
    })
    const contentOf = await contentsOf(folder, wanted)
    for (const part of batch) {
      yield* await planFile(host, what, part, contentOf, isStranded)
      if (pace.isDue) await pace.rest()
    }
  }
}
