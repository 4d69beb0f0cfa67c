/** An origin says where a task's checkout would start from. All that can refuse a checkout is tried here, before anything is made. */
import { realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { relative, sep } from 'node:path'
import { Git } from '../disk/git/git.ts'
import { type Host, NO_SANDBOX } from '../host/port.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { DeliveryKind } from '../protocol/publishing.ts'
import { Refusal } from '../protocol/refusal.ts'
import { isWithin } from '../util/paths.ts'
import { startNamed } from './base.ts'
import { folderFor, makePrivate } from './folders.ts'
import { type GitAccess, Repository, type Start, topOf } from '../disk/git/repository.ts'
import { ignoredFilesOf } from './included.ts'
import { impliedSetup } from './setup.ts'

export interface Origin extends Start {
  readonly repository: string
  /** The last commit of the branch that was named, or else of the one that is checked out. */
  readonly base: string
  readonly setup: Setup | undefined
  readonly teardown?: string | undefined
  /** The task's folder, relative to the top of the repository. */
  readonly folder: string
  readonly gitDir: string
  readonly included: readonly string[]
  readonly leftBehind: readonly string[]
  readonly deliver?: DeliveryKind | undefined
  /** A pull request would go to this address. */
  readonly url?: string | undefined
}

/** This refusal says why there can be no worktree. The caller adds what to do instead. */
class Unfit extends Refusal {}

/** Under bubblewrap, each command that may write has an empty temporary folder of its own. */
async function requireVisible(host: Host, { path, gitDir }: Repository): Promise<void> {
  const checkouts = folderFor(host, 'checkouts')
  if (isWithin(path, checkouts)) {
    throw new Unfit(`A worktree must lie outside its repository, and DSH's home folder is inside ${path}.`)
  }
  const hidden = [path, gitDir, checkouts].find(folder => [tmpdir(), '/tmp'].some(top => isWithin(top, folder)))
  if (!hidden) return
  const git = new Git(host, { cwd: '/', writable: makePrivate(folderFor(host, 'trash')) })
  if ((await git.ask('-C', makePrivate(checkouts), '-C', path, 'rev-parse', '--git-dir')) === undefined) {
    throw new Unfit(`${hidden} is in the temporary folder, which DSH's sandbox hides, so a worktree could not read it.`)
  }
}

/** A checkout has every file, and such a clone would first have to download those outside its sparse folders. */
async function requireAllFiles({ path, git }: Repository): Promise<void> {
  const pattern = String.raw`^(core\.sparsecheckout|remote\..*\.promisor)$`
  const settings = await git.find('config', '-z', '--type=bool', '--get-regexp', pattern)
  if (['sparsecheckout', 'promisor'].every(name => settings.some(each => each.endsWith(`${name}\ntrue`)))) {
    throw new Unfit(`${path} is a sparse checkout of a partial clone, so it lacks files that a worktree needs.`)
  }
}

async function findOrigin(
  host: Host,
  workspace: string,
  access: GitAccess,
  named: string | undefined,
): Promise<Origin> {
  const git = new Git(host, { cwd: workspace, hasFullAccess: access === NO_SANDBOX })
  const [top, head, ref] = await Promise.all([
    topOf(git),
    git.ask('rev-parse', '--verify', '--quiet', 'HEAD'),
    git.ask('symbolic-ref', '--quiet', 'HEAD'),
  ])
  if (!top) throw new Unfit(`A worktree needs a git repository, and ${workspace} is not in one.`)
  if (!head && !named) throw new Unfit(`A worktree needs a commit to start from, and ${top} has none yet.`)
  if (!ref && !named)
    throw new Unfit(`${top} is on no branch, so there is nothing to merge into, unless base names one.`)
  const repository = await Repository.at(host, realpathSync.native(top), access)
  await requireVisible(host, repository)

  const start = named ? await startNamed(repository, named) : { target: ref?.replace(/^refs\/heads\//, '') ?? '' }
  const commit = (!named && head) || (await repository.requireStart(start))
  const folder = relative(repository.path, realpathSync.native(workspace)).replaceAll(sep, '/')
  const [setup, ignored] = await Promise.all([
    impliedSetup(repository, commit, folder),
    ignoredFilesOf(repository),
    requireAllFiles(repository),
    repository.requireRoomForBranches(),
  ])
  return { repository: repository.path, ...start, base: commit, setup, folder, gitDir: repository.gitDir, ...ignored }
}

/** The set-up of the result is the one that the lockfile implies. A refusal ends with the `advice`. */
export function originFor(
  host: Host,
  workspace: string,
  advice: string,
  access: GitAccess,
  base?: string,
): Promise<Origin> {
  return findOrigin(host, workspace, access, base).catch((error: unknown) => {
    throw error instanceof Unfit ? new Refusal(`${error.message} ${advice}`) : error
  })
}
