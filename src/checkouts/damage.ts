/** Saving takes every missing file for deleted. This tells a worker's deletions from a checkout that is not whole. */
import { basename, relative } from 'node:path'
import type { FileState } from '../disk/git/changes.ts'
import type { Checkout } from '../ledger/checkout.ts'
import type { Loss } from '../protocol/reasons/findings.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import type { Call } from '../sessions/log/facts.ts'
import { isWithin } from '../util/paths.ts'
import type { Bay } from './bay.ts'

/**
 * A checkout is emptied if no file is left as it was saved, and most are deleted rather than changed or moved.
 * Hidden files at the top do not count, since `rm -rf *` spares them.
 */
async function isEmptied(bay: Bay, states: readonly FileState[]): Promise<boolean> {
  const files = (await bay.privateGit.list('ls-files', '-z')).filter(file => !file.startsWith('.'))
  const stateOf = new Map(states.map(({ path, state }) => [path, state]))
  const added = new Set(states.flatMap(({ path, state }) => (state === '?' ? basename(path) : [])))
  const deleted = files.filter(file => stateOf.get(file) === 'D' && !added.has(basename(file)))
  return files.every(file => stateOf.has(file)) && deleted.length > files.length / 2
}

export async function damageTo(bay: Bay, states: readonly FileState[]): Promise<'incomplete' | 'emptied' | undefined> {
  if (!states.some(({ state }) => state === 'D')) return undefined
  if (!bay.isMarked) return 'incomplete'
  return (await isEmptied(bay, states)) ? 'emptied' : undefined
}

/** Only the log can name what is gone, and it knows the files of file tools and of plain shell writes. */
export function lossOf(
  damage: Loss['params']['damage'],
  { tree }: Bay,
  calls: readonly Call[],
  { savedAt = 0 }: Checkout,
  survivors: ReadonlySet<string>,
): Loss {
  const unsaved = calls.filter(call => call.time > savedAt)
  const written = unsaved.flatMap(call => call.changed).filter(path => isWithin(tree, path))
  const lost = [...new Set(written.map(path => relative(tree, path)))].filter(path => !survivors.has(path))
  return { code: 'checkout-remade', params: { damage, hadUnsavedWork: unsaved.length > 0, lost: fewOf(lost) } }
}
