/** Says whether a checkout that is never saved holds anything that its removal would lose. */
import { join } from 'node:path'
import { holdsDependencies } from '../disk/caches.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Bay } from './bay.ts'
import { extrasIn } from './ready.ts'
import { leftoversAmong, unsavedFiles } from './snapshot.ts'
import { workInSubmodules } from './submodules.ts'

/** Caches, dependencies and what the set-up wrote do not count. Any other ignored file does, and so does a commit or a stash. */
export async function isChangedSince(bay: Bay, commit: string): Promise<boolean> {
  if (!entryAt(bay.tree)) return false
  if (entryAt(join(bay.gitDir, 'logs'))) return true
  const states = await unsavedFiles(bay, commit)
  const ofSetup = await leftoversAmong(bay, states, [])
  const tracked = states.flatMap(({ path, state }) => (state === '?' ? [] : path))
  const extras = (await extrasIn(bay)).filter(path => !holdsDependencies(path))
  if ([...tracked, ...extras].some(path => !ofSetup.has(path))) return true
  return (await workInSubmodules(bay, bay.notes.task ?? '', [])).size > 0
}
