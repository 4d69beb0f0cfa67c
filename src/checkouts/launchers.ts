/**
 * DSH finds the program that starts its sandbox by name, on the command's own `PATH`. A checkout's `PATH` has folders
 * that a set-up fills, so a folder with the real launchers comes before them.
 */
import { symlink } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { entryAt } from '../disk/spelling.ts'
import { makePrivate } from './folders.ts'
import { onPath } from './languages/homes.ts'

const LAUNCHERS = ['bwrap', 'sandbox-exec', 'systemd-run']

/** Returns the folder, which is to come first on `PATH`. */
export async function linkLaunchers(folder: string): Promise<string> {
  for (const launcher of LAUNCHERS.flatMap(name => onPath(name) ?? [])) {
    const link = join(makePrivate(folder), basename(launcher))
    await symlink(launcher, link).catch((error: unknown) => {
      if (!entryAt(link)) throw error
    })
  }
  return folder
}
