/** A restore brings back a version that somebody else replaced, and keeps a copy of the version that it replaces. */
import { refusalFor } from '../../wording/say.ts'
import type { Change } from '../change.ts'
import { contentsOf } from '../contents.ts'
import type { Folder } from '../folder.ts'
import type { Loss } from '../overview.ts'
import type { Version } from '../version.ts'
import { versionsOf } from '../versions.ts'
import type { WorkParts } from '../work.ts'
import { put } from './put.ts'
import { newAction } from './undo.ts'

export interface Restored {
  /** Undoing `{ action }` takes the restore back. */
  readonly action: string
  readonly version: Version
}

/** A version is wanted back. `replacedBy` is the change that took it away, where that is on record. */
interface Wanted {
  readonly version: Version
  readonly replacedBy?: Change | undefined
}

function before(change: Change | undefined): Wanted | undefined {
  return change && { version: change.before, replacedBy: change }
}

/**
 * The newest listed loss goes first. Without one, it is the newest version that another than its owner replaced, and
 * then the newest that the person may have saved while a command ran.
 */
function latestReplaced(folder: Folder, path: string): Wanted | undefined {
  const present = folder.read(path).version
  const all = folder.store.history.of(path)
  const candidates = all.filter((change, index) => {
    const earlier = all[index - 1]
    const hasOtherAuthor = earlier?.after === change.before && earlier.by.join() !== change.by.join()
    return change.before !== present && (change.lost || hasOtherAuthor)
  })
  return (
    before(candidates.findLast(({ loss }) => loss === 'listed') ?? candidates.at(-1)) ??
    versionsOf(folder.store, path).find(({ version, named }) => version !== present && !named)
  )
}

function labelled({ store }: Folder, path: string, label: string): Wanted {
  const kept = versionsOf(store, path).find(each => each.label === label)
  if (!kept) throw refusalFor({ code: 'version-unknown', params: { path, label } })
  const replacedBy = store.history.of(path).findLast(change => change.before === kept.version)
  return { version: kept.version, replacedBy }
}

async function bringBack(
  { host, changes }: WorkParts,
  folder: Folder,
  path: string,
  choose: () => Wanted | undefined,
): Promise<Restored> {
  const { store } = folder
  const action = newAction()
  const [restored, made] = await folder.exclusive(async (): Promise<[Version, Change[]]> => {
    const wanted = choose()
    if (!wanted) throw refusalFor({ code: 'nothing-to-restore', params: { path } })
    const { version, replacedBy } = wanted
    const bytes = (await contentsOf(store, folder.repository, [{ path, version }]))(version)
    const present = folder.read(path).version
    const open = store.history.openAfterReturn(path, version) ?? []
    const content = bytes && { version, bytes, isMerged: false }
    const result = content
      ? present !== version && put(host, folder, action, { path, present, content, open })
      : { code: 'undo-no-copy' as const }
    if (result && 'code' in result) throw refusalFor({ code: 'not-restored', params: { path, why: result } })
    if (replacedBy?.loss) store.history.amend(replacedBy, { loss: 'restored' })
    return [version, result ? [result] : []]
  })
  changes.announce(folder, made)
  return { action, version: restored }
}

/** `path` starts at the top of the folder. `label` names one of the file's versions. */
export function restoreFile(parts: WorkParts, folder: Folder, path: string, label?: string): Promise<Restored> {
  return bringBack(parts, folder, path, () => (label ? labelled(folder, path, label) : latestReplaced(folder, path)))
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
  return bringBack(parts, folder, change.path, () => before(change))
}

/** Takes a loss off the list. `/restore` can still bring it back for as long as its copy is kept. */
export async function dismissLoss(parts: WorkParts, loss: LossKey): Promise<void> {
  const { folder, change } = await find(parts, loss)
  if (change.loss === 'listed') folder.store.history.amend(change, { loss: 'quiet' })
  folder.store.save()
  parts.changes.announce(folder, [])
}
