/** These lists say what is uncommitted, what was lost, and what the record does not cover. They change nothing. */
import { join } from 'node:path'
import type { Gap } from '../protocol/reasons/changes.ts'
import type { LossView } from '../protocol/views.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import type { Change } from './change.ts'
import type { Changes } from './changes.ts'
import type { Folder } from './folder.ts'
import { MAX_UNTRACKED } from './seeing/survey.ts'
import { isUnread, MAX_FILE_BYTES } from './version.ts'

export interface Uncommitted {
  /** The path is absolute. */
  readonly file: string
  readonly isDeleted: boolean
  /** The commit or the index has the file. */
  readonly isTracked: boolean
  readonly isStaged: boolean
  /** What the file holds could be brought back. */
  readonly hasCopy: boolean
  /** These changes are in the file, oldest first. */
  readonly changes: readonly Change[]
}

export interface Loss extends LossView {
  /** The work was that of these lines, or of `PERSON`. */
  readonly owners: readonly string[]
  /** One of these lines did it. */
  readonly by: readonly string[]
}

export interface Reversible {
  readonly action: string
  readonly kind: 'restore' | 'undo'
  /** The undo was of this task's work. */
  readonly task: string | undefined
  readonly at: number
  readonly root: string
  /** Each path starts at the top of its folder. */
  readonly paths: readonly string[]
}

export function uncommittedIn({ root, recorder, store }: Folder): Uncommitted[] {
  return Array.from(recorder.files, ([path, { version, base, staged }]) => ({
    file: join(root, path),
    isDeleted: version === null,
    isTracked: Boolean(base ?? staged),
    isStaged: base !== undefined && staged !== base,
    hasCopy: version === null || store.hasCopy(version),
    changes: store.history.open(path),
  })).filter(({ changes }) => changes.length > 0)
}

/** Lists the lost work that waits for the person, newest first. This asks neither git nor the disk. */
export async function lostWork(changes: Changes): Promise<Loss[]> {
  const losses = (await changes.folders()).flatMap(({ root, store }) =>
    store.history.listed().map(({ id, path, at, lost = [], by, named, before, after }) => ({
      root,
      id,
      path,
      at,
      owners: lost,
      by,
      mayBePersons: !named,
      wasDeleted: after === null,
      canRestore: before === null || store.hasCopy(before),
    })),
  )
  return losses.sort((a, b) => b.at - a.at || b.id - a.id)
}

/** Lists the restores and undos that the person can take back, newest first. A discard's undo comes back with its task. */
export async function reversibleIn(changes: Changes): Promise<Reversible[]> {
  const made = (await changes.folders()).flatMap(({ root, store }) =>
    store.history.actions().flatMap(({ action, deed, at, path }) => {
      if (!action || !deed || deed.kind === 'take-back' || deed.task === action || at < store.oldest) return []
      return { action, kind: deed.kind, task: deed.task, at, root, paths: [path] }
    }),
  )
  const all = Map.groupBy(made, ({ action }) => action)
    .values()
    .flatMap(own => own.slice(0, 1).map(first => ({ ...first, paths: own.flatMap(({ paths }) => paths) })))
  return [...all].sort((a, b) => b.at - a.at)
}

export function gapsOf({ isRepository, hasGitFailed, narrowing, recorder, store }: Folder): Gap[] {
  if (isRepository && hasGitFailed) return [{ code: 'gap-no-git' }]
  const lacking = [...recorder.files].filter(([, { version }]) => version !== null && !store.hasCopy(version))
  const unread = lacking.filter(([, { version }]) => isUnread(version)).map(([path]) => path)
  const { tooMany, unnamed } = recorder.leftOut
  const found: (Gap | false)[] = [
    narrowing === 'home' && { code: 'gap-home' },
    narrowing === 'slow' && { code: 'gap-slow' },
    narrowing === 'crowded' && { code: 'gap-crowded', params: { limit: MAX_UNTRACKED } },
    unread.length > 0 && { code: 'gap-large', params: { files: fewOf(unread), megabytes: MAX_FILE_BYTES / 1_000_000 } },
    tooMany + unnamed > 0 && { code: 'gap-left-out', params: { files: tooMany + unnamed } },
    store.fault !== undefined && {
      code: 'gap-disk',
      params: { error: (store.fault as NodeJS.ErrnoException).code ?? 'Error' },
    },
    store.fault === undefined &&
      lacking.length > unread.length && { code: 'gap-full', params: { files: lacking.length - unread.length } },
  ]
  return found.filter(gap => gap !== false)
}

/** Lists what is not covered in the folders that a call has concerned since DSH started. */
export async function gaps(changes: Changes): Promise<{ root: string; gap: Gap }[]> {
  const folders = (await changes.folders()).filter(({ usedAt }) => usedAt > 0)
  return folders.flatMap(folder => gapsOf(folder).map(gap => ({ root: folder.root, gap })))
}
