/** Finds published work in its target, where a forge has merged, squashed or rebased it. */
import { changesBetween, pathspecsFor } from '../../../disk/git/changes.ts'
import type { Git } from '../../../disk/git/git.ts'

/** The search covers the target's newest commits that touch the first files of the work. */
const COMMITS_SEARCHED = 100
const FILES_SEARCHED = 50

/** Without the lines around it, a change has the same id wherever other commits have moved it. */
const BARE_PATCH = ['diff-tree', '-p', '-U0', '--no-renames', '--full-index']

/** Maps the id of each change that git prints to its commit. */
async function patchIds(git: Git, ...args: string[]): Promise<Map<string, string>> {
  const list = await git.with({ stdin: `${await git.run(...BARE_PATCH, ...args)}\n` }).run('patch-id', '--stable')
  return new Map(Array.from(list.matchAll(/^(\w+) (\w+)$/gm), ([, id = '', commit = '']) => [id, commit]))
}

/** Gives a commit of the target's that has all the work of the branch at `head`. */
async function arrivalOf(git: Git, head: string, tip: string): Promise<string | undefined> {
  const fork = await git.ask('merge-base', head, tip)
  if (fork === head) return head
  if (!fork || fork === tip) return undefined
  const paths = (await changesBetween(git, fork, head)).map(({ path }) => path)
  const range = [
    `-${COMMITS_SEARCHED}`,
    '--no-merges',
    `${fork}..${tip}`,
    ...pathspecsFor(paths.slice(0, FILES_SEARCHED)),
  ]
  const theirs = paths.length > 0 && (await git.run('rev-list', ...range))
  if (!theirs) return undefined
  const idsOf = (commits: string): Promise<Map<string, string>> =>
    patchIds(git.with({ stdin: `${commits}\n` }), '--stdin')
  const [found, [whole = '']] = await Promise.all([idsOf(theirs), patchIds(git, fork, head).then(ids => ids.keys())])
  if (found.has(whole)) return found.get(whole)
  const differing = new Set((await changesBetween(git, head, tip)).map(({ path }) => path))
  if (!paths.some(path => differing.has(path))) return tip
  // A merge commit has no id, so a branch with one never counts as rebased.
  const own = await git.run('rev-list', `${fork}..${head}`)
  const picked = [...(await idsOf(own)).keys()].filter(id => found.has(id))
  return picked.length === own.split('\n').length ? tip : undefined
}

/** Others may have added to the branch before it was merged, so each of its `later` commits is looked for too. */
export async function arrivalAmong(
  git: Git,
  head: string,
  later: readonly (string | undefined)[],
  tip: string,
): Promise<string | undefined> {
  for (const each of new Set([head, ...later])) {
    const found = each && (await git.contains(each, head)) && (await arrivalOf(git, each, tip))
    if (found) return found
  }
  return undefined
}
