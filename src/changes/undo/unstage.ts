/** An undo also takes out of git's index what it has taken out of the files, or the next commit would bring that back. */
import type { Change } from '../change.ts'
import type { Folder } from '../folder.ts'
import { idOf, modeOf } from '../version.ts'

/** Only an entry that holds a version which one of these changes made goes back to what the commit has. */
export async function unstage({ repository, recorder }: Folder, undone: readonly Change[]): Promise<void> {
  if (!repository) return
  const none = `0 ${'0'.repeat(repository.format === 'sha1' ? 40 : 64)}`
  const entries = undone.flatMap(({ path, after }) => {
    const { base, staged } = recorder.files.get(path) ?? {}
    if (base === undefined || staged === base || staged !== after) return []
    return `${base === null ? none : `${modeOf(base)} ${idOf(base)}`}\t${path}`
  })
  if (entries.length === 0) return
  // Another git may hold the index. The files are undone all the same, and `git status` then shows what is staged.
  await repository.git
    .with({ writable: repository.gitDir })
    .fed([...new Set(entries)])
    .ask('update-index', '-z', '--index-info')
}
