/** Finds published work in its target, where a forge has merged, squashed or rebased it. */
import { changesBetween, pathspecsFor } from '../../../disk/git/changes.ts'
import type { Git } from '../../../disk/git/git.ts'

const COMMITS_SEARCHED = 100

/** Without the lines around it, a change has the same id wherever other commits have moved it. */
const BARE_PATCH = ['diff-tree', '-p', '-U0', '--no-renames', '--full-index']

async function patchIds(git: Git, ...args: string[]): Promise<string[][]> {
  const patches = await git.run(...BARE_PATCH, ...args)
  const list = await git.with({ stdin: `${patches}\n` }).run('patch-id', '--stable')
  return list.split('\n').map(line => line.split(' '))
}

async function squashOf(git: Git, fork: string, head: string, tip: string, file: string): Promise<string | undefined> {
  const range = [`-${COMMITS_SEARCHED}`, '--no-merges', `${fork}..${tip}`, ...pathspecsFor([file])]
  const commits = await git.run('rev-list', ...range)
  if (!commits) return undefined
  const [[[wanted] = []], candidates] = await Promise.all([
    patchIds(git, fork, head),
    patchIds(git.with({ stdin: `${commits}\n` }), '--stdin'),
  ])
  return candidates.find(([id]) => wanted && id === wanted)?.[1]
}

/** Gives a commit of the target's that has all the work of the branch at `head`. */
export async function arrivalOf(git: Git, head: string, tip: string): Promise<string | undefined> {
  const fork = await git.ask('merge-base', head, tip)
  if (fork === head) return head
  if (!fork || fork === tip) return undefined
  const paths = (await changesBetween(git, fork, head)).map(({ path }) => path)
  if (!paths[0]) return undefined
  const squash = await squashOf(git, fork, head, tip, paths[0])
  if (squash) return squash
  const differing = new Set((await changesBetween(git, head, tip)).map(({ path }) => path))
  if (!paths.some(path => differing.has(path))) return tip
  const unpicked = await git.run('rev-list', '--cherry-pick', '--right-only', `${tip}...${head}`)
  return unpicked ? undefined : tip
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
