/**
 * A side checkout is a passing copy of a shared checkout, with one task's work in it and without the work of other
 * lines. It gets the ignored files too, so that a check finds what it would find in place, and needs no set-up.
 */
import { constants } from 'node:fs'
import { cp, mkdir, readlink, symlink } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative } from 'node:path'
import { layOut, type Sketch } from '../changes/apart.ts'
import type { Folder } from '../changes/folder.ts'
import { cacheFinder } from '../disk/caches.ts'
import { blockerOf, remove } from '../disk/files.ts'
import { entryAt, spellingOf } from '../disk/spelling.ts'
import { isWithin } from '../util/paths.ts'
import { randomHex } from '../util/text.ts'
import { Bay } from '../checkouts/bay.ts'
import { childrenOf, folderFor, makePrivate } from '../checkouts/folders.ts'
import type { Repository } from '../disk/git/repository.ts'
import { commitTree } from '../checkouts/snapshot.ts'
import { fillSubmodules } from '../checkouts/submodules.ts'
import type { Trash } from '../checkouts/trash.ts'
import type { Host } from '../host/port.ts'

/** An ignored folder that does not fit in this much is linked and not copied, so a check cannot write in it. */
const MAX_COPIED = { bytes: 1_000_000_000, files: 100_000 }

export interface Layers {
  /** These are the uncommitted files as the check is to see them. */
  readonly withWork: readonly Sketch[]
  /** These are the task's files as they were before it. */
  readonly beforeWork: readonly Sketch[]
}

export interface Side {
  readonly bay: Bay
  readonly branch: string
  /** These two commits differ by the task's work. Only the side checkout has them. */
  readonly base: string
  readonly commit: string
  /** These files still have other lines' edits in them. */
  readonly mixed: readonly string[]
  /** This link, in a folder that was too large to copy, leads to the shared checkout's own files. */
  readonly linkBack: string | undefined
}

/** Package managers link a workspace's own packages into `node_modules`, at its top or under a scope. */
function linkBackIn(root: string, folder: string): string | undefined {
  const leadsBack = (file: string): boolean => {
    const end = entryAt(file)?.isSymbolicLink() && spellingOf(file).path
    return Boolean(end && isWithin(root, end) && !cacheFinder(root)(relative(root, end)) && !isWithin(folder, end))
  }
  const found = childrenOf(folder)
    .flatMap(child => [child, ...childrenOf(child)])
    .find(leadsBack)
  return found && relative(root, found)
}

/** A link that names the shared checkout by its full path is made to lead to the copy. */
async function relink(root: string, tree: string, links: readonly string[]): Promise<void> {
  for (const link of links) {
    const [target, copy] = [await readlink(link), join(tree, relative(root, link))]
    const end = isAbsolute(target) && join(spellingOf(dirname(target)).path, basename(target))
    if (!end || !isWithin(root, end)) continue
    await remove(copy)
    await symlink(join(tree, relative(root, end)), copy, 'junction')
  }
}

/** Returns a link that still leads back, if there is one. */
async function copyIgnored(
  host: Host,
  { root, repository }: Folder,
  tree: string,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  let linkBack: string | undefined
  const { ignored = [] } = (await repository?.status([], 'all')) ?? {}
  const isOurs = (path: string): boolean => isWithin(join(root, path), spellingOf(host.home).path)
  const isFolder = (path: string): number => Number(entryAt(join(root, path))?.isDirectory())
  let used = { bytes: 0, files: 0 }
  for (const path of ignored.filter(each => !isOurs(each)).sort((a, b) => isFolder(a) - isFolder(b))) {
    const [from, to, usedBefore] = [join(root, path), join(tree, path), used]
    if (blockerOf(tree, path) || entryAt(to)) continue
    const links: string[] = []
    const filter = (source: string): boolean => {
      const stats = entryAt(source)
      used = { bytes: used.bytes + (stats?.size ?? 0), files: used.files + 1 }
      if (signal?.aborted || used.bytes > MAX_COPIED.bytes || used.files > MAX_COPIED.files)
        throw new Error('too large')
      if (stats?.isSymbolicLink()) links.push(source)
      return stats !== undefined && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())
    }
    await mkdir(dirname(to), { recursive: true })
    try {
      await cp(from, to, {
        recursive: true,
        verbatimSymlinks: true,
        preserveTimestamps: true,
        mode: constants.COPYFILE_FICLONE,
        filter,
      })
      await relink(root, tree, links)
    } catch {
      signal?.throwIfAborted()
      used = usedBefore
      await remove(to)
      await symlink(from, to, 'junction')
      linkBack ??= linkBackIn(root, from)
    }
  }
  return linkBack
}

async function commitFiles({ git }: Bay, sketches: readonly Sketch[], parent: string): Promise<string> {
  await git.fed(sketches.map(({ path }) => path)).run('update-index', '--add', '--remove', '--replace', '-z', '--stdin')
  return commitTree(git, await git.run('write-tree'), parent, 'Uncommitted work')
}

/** Gives `work` a side checkout, and deletes that afterwards. It lies in the trash, so a crash leaves nothing either. */
export async function inSideCheckout<T>(
  host: Host,
  trash: Trash,
  { folder, repository, layers }: { folder: Folder; repository: Repository; layers: Layers },
  signal: AbortSignal | undefined,
  work: (side: Side) => Promise<T>,
): Promise<T> {
  const [head, name] = await Promise.all([
    repository.git.run('rev-parse', '--verify', 'HEAD'),
    repository.git.ask('symbolic-ref', '--quiet', '--short', 'HEAD'),
  ])
  const branch = name ?? 'detached'
  const bay = new Bay(host, repository, makePrivate(folderFor(host, 'trash', `side-${randomHex(4)}`)))
  try {
    await bay.fill(head, { own: branch, target: branch, targetTip: head })
    await fillSubmodules(bay)
    const { withWork, beforeWork } = layers
    const mixed = await layOut(host, folder, withWork, bay.tree)
    const tree = `${await commitFiles(bay, withWork, head)}^{tree}`
    await layOut(host, folder, beforeWork, bay.tree)
    const base = await commitFiles(bay, beforeWork, head)
    const commit = await commitTree(bay.git, tree, base, 'The task')
    await bay.git.run('read-tree', '--reset', '-u', commit)
    const linkBack = await copyIgnored(host, folder, bay.tree, signal)
    return await work({ bay, branch, base, commit, mixed, linkBack })
  } finally {
    await trash.take(bay.dir)
  }
}
