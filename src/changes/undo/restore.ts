/** A restore brings back a version that somebody else replaced, and keeps a copy of the version that it replaces. */
import { refusalFor } from '../../wording/say.ts'
import type { Change } from '../change.ts'
import { contentsOf } from '../contents.ts'
import type { Folder } from '../folder.ts'
import type { Loss } from '../overview.ts'
import type { WorkParts } from '../work.ts'
import { presentOf, put } from './put.ts'
import { newAction } from './undo.ts'

export interface Restored {
  /** Undoing `{ action }` takes the restore back. */
  readonly action: string
  /** This change had replaced the version that is now back. */
  readonly replacedBy: Change
}

/** The newest listed loss goes first. Without one, it is the newest version that another than its owner replaced. */
function latestReplaced(folder: Folder, path: string): Change | undefined {
  const present = presentOf(folder, path).version
  const all = folder.store.history.of(path)
  const candidates = all.filter(({ before, by, lost }, index) => {
    const earlier = all[index - 1]
    return before !== present && (lost || (earlier?.after === before && earlier.by.join() !== by.join()))
  })
  return candidates.findLast(({ loss }) => loss === 'listed') ?? candidates.at(-1)
}

async function bringBack(
  { host, changes }: WorkParts,
  folder: Folder,
  path: string,
  choose: () => Change | undefined,
): Promise<Restored> {
  const { store } = folder
  const action = newAction()
  const [replacedBy, made] = await folder.exclusive(async (): Promise<[Change, Change[]]> => {
    const change = choose()
    if (!change) throw refusalFor({ code: 'nothing-to-restore', params: { path } })
    const version = change.before
    const bytes = (await contentsOf(store, folder.repository, [{ path, version }]))(version)
    const present = presentOf(folder, path).version
    const open = store.history.openAfterReturn(path, version) ?? []
    const content = bytes && { version, bytes, isMerged: false }
    const result = content
      ? present !== version && put(host, folder, action, { path, present, content, open })
      : { code: 'undo-no-copy' as const }
    if (result && 'code' in result) throw refusalFor({ code: 'not-restored', params: { path, why: result } })
    if (change.loss) store.history.amend(change, { loss: 'restored' })
    return [change, result ? [result] : []]
  })
  changes.announce(folder, made)
  return { action, replacedBy }
}

/** `path` starts at the top of the folder. */
export function restoreFile(parts: WorkParts, folder: Folder, path: string): Promise<Restored> {
  return bringBack(parts, folder, path, () => latestReplaced(folder, path))
}

type LossKey = Pick<Loss, 'root' | 'id'>

async function find({ changes }: WorkParts, { root, id }: LossKey): Promise<{ folder: Folder; change: Change }> {
  const folder = (await changes.folders()).find(each => each.root === root)
  const change = folder?.store.history.all().find(each => each.id === id && each.loss)
  if (!folder || !change) throw refusalFor({ code: 'loss-gone' })
  return { folder, change }
}

export async function restoreLoss(parts: WorkParts, loss: LossKey): Promise<Restored> {
  const { folder, change } = await find(parts, loss)
  return bringBack(parts, folder, change.path, () => change)
}

/** Takes a loss off the list. `/restore` can still bring it back for as long as its copy is kept. */
export async function dismissLoss(parts: WorkParts, loss: LossKey): Promise<void> {
  const { folder, change } = await find(parts, loss)
  if (change.loss === 'listed') folder.store.history.amend(change, { loss: 'quiet' })
  folder.store.save()
  parts.changes.announce(folder, [])
}
