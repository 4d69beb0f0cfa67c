/** Finds what of the person's a move of their checkout would overwrite, in the index and on disk. */
import { readdirSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { blockerOf, stepsTo } from '../../disk/files.ts'
import { type Change, pathspecsFor, stagedAgainst, statusOfFiles, SUBMODULE_MODE } from '../../disk/git/changes.ts'
import { entryAt, spellingOf } from '../../disk/spelling.ts'
import type { Seat } from './seat.ts'

export interface IndexLook {
  /** A conflict waits in the index, as after `git stash pop`. */
  readonly isUnmerged: boolean
  /** The changes that the index does not have yet. Git leaves the files of the others alone. */
  readonly due: readonly Change[]
  /** The person has staged something at, above or below these paths of `due`. */
  readonly staged: readonly string[]
  /** The letter of `git ls-files -v` for each path of `due` that is marked `assume-unchanged` or `skip-worktree`. */
  readonly marks: ReadonlyMap<string, string>
}

const pathsOf = (changes: readonly Change[]): string[] => changes.map(({ path }) => path)

export async function lookAtIndex({ git }: Seat, from: string, to: string, all: readonly Change[]): Promise<IndexLook> {
  const [own, listed] = await Promise.all([
    stagedAgainst(git, from),
    git.list('ls-files', '-v', '-z', ...pathspecsFor(pathsOf(all))),
  ])
  const changed = new Set(pathsOf(all))
  const hasSome = own.some(({ path }) => changed.has(path))
  const lacking = hasSome ? new Set(pathsOf(await stagedAgainst(git, to))) : changed
  const others = pathsOf(own).filter(path => lacking.has(path))
  const theirs = new Set([...others, ...pathsOf(own).filter(path => !changed.has(path))])
  const around = new Set([...theirs].flatMap(stepsTo))
  const due = all.filter(({ path }) => lacking.has(path))
  const marked = listed.filter(entry => /^[a-zS] /.test(entry) && lacking.has(entry.slice(2)))
  return {
    isUnmerged: own.some(({ status }) => status === 'U'),
    due,
    staged: pathsOf(due).filter(path => around.has(path) || stepsTo(path).some(step => theirs.has(step))),
    marks: new Map(marked.map(entry => [entry.slice(2), entry.charAt(0)])),
  }
}

/** Git's status is silent on a marked file, so its content is compared. */
async function differs({ path: top, git }: Seat, { path, oldId, oldMode }: Change): Promise<boolean> {
  const file = join(top, path)
  const stats = blockerOf(top, path) ? undefined : entryAt(file)
  if (!stats || oldMode === SUBMODULE_MODE) return false
  if (stats.isFile()) return (await git.run('hash-object', '--', path)) !== oldId
  return !stats.isSymbolicLink() || (await git.run('cat-file', 'blob', oldId)) !== readlinkSync(file)
}

/** The tracked files that differ from the index. */
export async function editedFiles(seat: Seat, { due, marks }: IndexLook): Promise<string[]> {
  const paths = new Set(pathsOf(due))
  const states = await statusOfFiles(seat.git, '--untracked-files=no', ...pathspecsFor([...paths]))
  const edited = states.filter(({ path, state }) => state !== ' ' && paths.has(path)).map(({ path }) => path)
  for (const change of due) if (marks.has(change.path) && (await differs(seat, change))) edited.push(change.path)
  return edited
}

/** The untracked files where the move needs a file or a folder. That includes ignored ones, which git would not spare. */
export function untrackedInTheWay({ path: top }: Seat, { due }: IndexLook): string[] {
  // On a disk that ignores case, the file that is found under a new spelling is the one that is about to be deleted.
  const { fold } = spellingOf(top)
  const leaving = new Set(due.filter(({ status }) => status === 'D').map(({ path }) => fold(path)))
  const stays = (path: string): boolean =>
    entryAt(join(top, path))?.isDirectory()
      ? readdirSync(join(top, path)).some(name => stays(`${path}/${name}`))
      : !leaving.has(fold(path))
  return due.flatMap(({ path, status, oldMode }) => {
    if (status === 'D') return []
    const blocker = blockerOf(top, path)
    if (blocker) return stays(blocker) ? blocker : []
    const isNew = status === 'A' || (status === 'T' && oldMode === SUBMODULE_MODE)
    return isNew && entryAt(join(top, path)) && stays(path) ? path : []
  })
}
