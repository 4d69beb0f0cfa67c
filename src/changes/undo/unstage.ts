/** An undo also takes out of git's index what it has taken out of the files, or the next commit would bring that back. */
import { join } from 'node:path'
import type { Change } from '../change.ts'
import type { Folder } from '../folder.ts'
import { PATHS_AT_ONCE } from '../seeing/repository.ts'
import { idOf, modeOf } from '../version.ts'
import { leftFor, type UndoFile } from './plan.ts'

/**
 * Only an entry that holds a version which one of these changes made goes back to what the commit has. Returns the
 * files whose entries could not be changed.
 */
export async function unstage({ root, repository }: Folder, undone: readonly Change[]): Promise<UndoFile[]> {
  const byPath = Map.groupBy(undone, ({ path }) => path)
  if (!repository || byPath.size === 0) return []
  // The person may have staged something since the last look.
  const { entries } = await repository.status(byPath.size > PATHS_AT_ONCE ? [] : [...byPath.keys()], 'no')
  const stale = [...entries].filter(
    ([path, { base, staged }]) => staged !== base && byPath.get(path)?.some(({ after }) => after === staged),
  )
  if (stale.length === 0) return []
  const none = `0 ${'0'.repeat(repository.format === 'sha1' ? 40 : 64)}`
  const answer = await repository.git
    .with({ writable: repository.gitDir })
    .fed(stale.map(([path, { base }]) => `${base === null ? none : `${modeOf(base)} ${idOf(base)}`}\t${path}`))
    .ask('update-index', '-z', '--index-info')
  return answer === undefined ? stale.map(([path]) => leftFor(join(root, path), { code: 'undo-still-staged' })) : []
}
