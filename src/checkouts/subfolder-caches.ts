/** The sandbox confines the worker of a subfolder to that folder, so its package caches move in there. */
import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { blockerOf, move, remove } from '../disk/files.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Bay } from './bay.ts'
import { cacheFolder } from './caches.ts'
import type { Runner } from './command.ts'

/** Call this after the set-up. The caches keep their paths, through a link in their usual place. */
export async function moveCachesToWorker({ tree }: Bay, { folder, sandbox }: Runner): Promise<void> {
  const path = `${folder}/.cache/dsh-packages`
  const [usual, own] = [cacheFolder(tree), join(tree, path)]
  if (!folder || sandbox !== 'workspace-write' || !entryAt(join(tree, folder))) return
  if (blockerOf(tree, path) || entryAt(usual)?.isSymbolicLink()) return
  if (!entryAt(own)) {
    await mkdir(usual, { recursive: true })
    await remove(join(usual, '.gitignore'))
    await writeFile(join(usual, '.gitignore'), '*\n')
    await move(usual, own)
  }
  if (!entryAt(own)?.isDirectory()) return
  await remove(usual)
  await symlink(own, usual, 'junction')
}
