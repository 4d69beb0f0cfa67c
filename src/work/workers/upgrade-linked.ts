/**
 * Release 0.1 gave a task a linked worktree inside the repository. This is the part of its upgrade that needs git: the
 * worktree becomes a checkout, where it is.
 */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Bay } from '../../checkouts/bay.ts'
import { poolFolder } from '../../checkouts/folders.ts'
import type { Lease } from '../../checkouts/worktree.ts'
import { remove } from '../../disk/files.ts'
import type { Repository } from '../../disk/git/repository.ts'
import type { Host } from '../../host/port.ts'
import type { Checkout } from '../../ledger/checkout.ts'

/** Git locks a worktree with the reason `initializing` while it makes it, and writes the index after the files. */
function isWhole(path: string, gitDir: string): boolean {
  const lock = join(gitDir, 'locked')
  const isHalfMade = existsSync(lock) && readFileSync(lock, 'utf8').trim() === 'initializing'
  return !isHalfMade && [join(gitDir, 'index'), join(path, '.git')].every(existsSync)
}

/** A worktree that is not whole, or may be half removed, gets no marker, so that its missing files do not count as deleted. */
export async function adoptLinked(host: Host, repository: Repository, lease: Lease): Promise<Checkout | undefined> {
  const [{ id, branch, target, isUsed }, checkout] = [lease, lease.checkout()]
  if (!checkout || (!isUsed && !existsSync(checkout.path))) return undefined
  const { path, files } = checkout
  const [gitDir, targetTip] = [join(repository.gitDir, 'worktrees', id), await repository.requireTip(target)]
  const tip = (await repository.tipOf(branch)) ?? targetTip
  const base = await repository.git.run('merge-base', targetTip, tip)
  const bay = new Bay(host, repository, join(poolFolder(host, repository.path), id), path)
  await bay.note({ task: id, branchTips: [tip] })
  if (isUsed && files !== 'removed' && existsSync(path) && !bay.isMarked) {
    const whole = isWhole(path, gitDir) && !lease.isDelivered()
    await bay.resetGit(tip, { own: branch, target, targetTip })
    await bay.git.run('read-tree', tip)
    if (whole) await bay.mark()
  }
  await remove(gitDir)
  return { ...checkout, bay: bay.dir, base, saved: tip, isLinked: undefined }
}
