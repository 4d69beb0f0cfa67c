/** The commit has the files as they are. A worker that leaves its own git in mid-step has other files than it meant. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitsIn, tidyMessage } from '../disk/git/commits.ts'
import type { Git } from '../disk/git/git.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import type { Bay } from './bay.ts'
import { doubtAbout } from './left-out.ts'

async function stashedFiles(git: Git): Promise<string[]> {
  const stashes = (await git.ask('rev-list', '--walk-reflogs', 'refs/stash'))?.split('\n') ?? []
  const lists = stashes.flatMap(stash => [
    git.ask('diff-tree', '-r', '-z', '--name-only', `${stash}^`, stash),
    git.ask('ls-tree', '-r', '-z', '--name-only', `${stash}^3`),
  ])
  return [...new Set((await Promise.all(lists)).flatMap(list => list?.split('\0').filter(Boolean) ?? []))]
}

/** Gives the worker's own git once it has moved a ref. That git obeys the worker's configuration, and so may write nothing. */
function usedGitOf({ repository, tree, gitDir, isMarked }: Bay): Git | undefined {
  return isMarked && entryAt(join(gitDir, 'logs'))
    ? repository.gitWith({ cwd: tree, gitDir, programs: undefined })
    : undefined
}

/** Gives the newest commit of the target that the worker has taken in, if that comes after `base`. */
export async function pulledInto(
  bay: Bay,
  base: string,
  targetTip: () => Promise<string>,
): Promise<string | undefined> {
  const git = usedGitOf(bay)
  const tip = git && (await targetTip().catch(() => undefined))
  const shared = tip && (await git.ask('merge-base', 'HEAD', tip))
  return shared && shared !== base && (await bay.repository.git.contains(shared, base)) ? shared : undefined
}

/**
 * Gives the message of the worker's first commit on `base`, or with `isLast` that of its last. Where the first commit is
 * the plugin's, those after it only mend that work, and do not describe it.
 */
export async function messageByWorker(bay: Bay, base: string, isLast: boolean): Promise<string | undefined> {
  const git = usedGitOf(bay)
  const range = ['--first-parent', '--no-merges', 'HEAD', `^${base}`, '--']
  const commits = git ? await commitsIn(git, ...range).catch(() => []) : []
  const commit = commits.at(isLast ? 0 : -1)
  return commit && commit.id !== bay.notes.filledAt ? tidyMessage(commit.message) || undefined : undefined
}

/** `unmerged` has the conflicts in the worker's index, and `changed` the files of the task's work. */
export async function doubtsAboutOwnGit(
  bay: Bay,
  base: string,
  unmerged: readonly string[],
  changed: ReadonlySet<string>,
): Promise<Doubt[]> {
  const { tree, gitDir, notes } = bay
  const hasMarkers = (path: string): boolean =>
    entryAt(join(tree, path))?.isFile() === true && /^<{7} /m.test(readFileSync(join(tree, path), 'latin1'))
  const doubts = doubtAbout('markers-left', unmerged.filter(hasMarkers))
  const git = usedGitOf(bay)
  if (!notes.filledAt || !git) return doubts
  const [hasStart, hasBase, stashed] = await Promise.all([
    git.contains('HEAD', notes.filledAt),
    git.contains('HEAD', base),
    entryAt(join(gitDir, 'refs/stash')) ? stashedFiles(git) : [],
  ])
  if (!hasStart && !hasBase) doubts.push({ code: 'left-on-other-commit' })
  return [
    ...doubts,
    ...doubtAbout(
      'left-in-stash',
      stashed.filter(path => !changed.has(path)),
    ),
  ]
}
