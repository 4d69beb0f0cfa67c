/** Release 0.1 gave a task a linked worktree inside the repository. This makes it a checkout, where it is. */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { remove } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { Checkout } from '../ledger/worktree.ts'
import { poolFolder } from './folders.ts'
import { branchOf, type Owner, worktreePath } from '../work/model/owner.ts'
import type { Repository } from '../disk/git/repository.ts'
import { Bay } from './bay.ts'

/** Git locks a worktree with the reason `initializing` while it makes it, and writes the index after the files. */
function isWhole({ worktree }: Owner, path: string, gitDir: string): boolean {
  const lock = join(gitDir, 'locked')
  const isHalfMade = existsSync(lock) && readFileSync(lock, 'utf8').trim() === 'initializing'
  const mayBeHalfRemoved = worktree.merged !== undefined
  return !isHalfMade && !mayBeHalfRemoved && [join(gitDir, 'index'), join(path, '.git')].every(existsSync)
}

/** A worktree that is not whole gets no marker, so that its missing files do not count as deleted. */
export async function adoptLinkedWorktree(host: Host, repository: Repository, owner: Owner): Promise<Checkout> {
  const { id, worktree, briefs } = owner
  const [path, own, gitDir] = [worktreePath(owner), branchOf(owner), join(repository.gitDir, 'worktrees', id)]
  const targetTip = await repository.requireTip(worktree.target)
  const tip = (await repository.tipOf(own)) ?? targetTip
  const base = await repository.git.run('merge-base', targetTip, tip)
  const bay = new Bay(host, repository, join(poolFolder(host, repository.path), id), path)
  await bay.note({ task: id, branchTips: [tip] })
  if (briefs.length > 0 && !worktree.removed && entryAt(path) && !bay.isMarked) {
    const whole = isWhole(owner, path, gitDir)
    await bay.resetGit(tip, { own, target: worktree.target, targetTip })
    await bay.git.run('read-tree', tip)
    if (whole) await bay.mark()
  }
  await remove(gitDir)
  const step = briefs.length === 0 || worktree.removed ? 'filling' : undefined
  return { bay: bay.dir, path, base, saved: tip, step }
}
