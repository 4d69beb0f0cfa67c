/**
 * A restore brings back work that somebody else replaced, and keeps what has been done to the file since. Where the two
 * do not go together, it writes nothing until the person has chosen.
 */
import { join } from 'node:path'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Obstacle } from '../../protocol/reasons/changes.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { refusalFor } from '../../wording/say.ts'
import { type Change, PERSON, type Span, spansOf, versionsIn } from '../change.ts'
import { type ContentOf, contentsOf } from '../contents.ts'
import type { Folder } from '../folder.ts'
import type { Loss } from '../overview.ts'
import { addsBeside, type Edit, textOf } from '../seeing/survival.ts'
import { MAX_FILE_BYTES, type Version } from '../version.ts'
import { versionsOf } from '../versions.ts'
import type { WorkParts } from '../work.ts'
import { newAction, put, type Replacement } from './put.ts'
import { replay, reversed } from './replay.ts'

export interface Restored {
  /** Undoing `{ action }` takes the restore back. It is missing if the file already held the work. */
  readonly action: string | undefined
  readonly version: Version
  /** The file also keeps other edits, so it is not that version alone. */
  readonly isMerged: boolean
}

/** Nothing was written, because `version` could only replace the file as a whole. */
export interface Clash {
  readonly version: Version
  readonly present: Version
  /** A text is missing if the file is binary. */
  readonly presentText: string | undefined
  readonly wantedText: string | undefined
}

interface Wanted {
  readonly version: Version
  /** This change took the version away, where that is on record. */
  readonly replacedBy?: Change | undefined
  /** Without such a change, the version was gone again by this time. */
  readonly at?: number
  /** Says whether the person has chosen to replace this version of the file as a whole. */
  readonly mayReplace?: (present: Version) => boolean
}

function before(change: Change | undefined): Wanted | undefined {
  return change && { version: change.before, replacedBy: change }
}

function keptAs({ store }: Folder, path: string, { version, at }: Pick<Wanted, 'version'> & { at: number }): Wanted {
  return { version, at, replacedBy: store.history.of(path).findLast(change => change.before === version) }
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
    if (change.before === present) return false
    // A restore or an undo that only brought work back has replaced nothing.
    if (change.deed) return Boolean(change.lost?.length)
    const isUncommitted = earlier?.after === change.before && earlier.state !== 'committed'
    return change.lost || (isUncommitted && !change.by.includes(PERSON) && earlier.by.join() !== change.by.join())
  })
  const saved = versionsOf(folder.store, path).find(({ version, named }) => version !== present && !named)
  return (
    before(candidates.findLast(({ loss }) => loss === 'listed') ?? candidates.at(-1)) ??
    (saved && keptAs(folder, path, saved))
  )
}

function labelled(folder: Folder, path: string, label: string): Wanted {
  const kept = versionsOf(folder.store, path).find(each => each.label === label)
  if (!kept) throw refusalFor({ code: 'version-unknown', params: { path, label } })
  return { ...keptAs(folder, path, kept), mayReplace: () => true }
}

/** Gives the work that a change replaced: what it lost, or else what was in the file before it. */
function workBefore({ store: { history } }: Folder, change: Change): Span[] {
  const lost = history.lostTo(change)
  const earlier = history.of(change.path).filter(({ id, state }) => id < change.id && state === 'open')
  return spansOf(lost.length > 0 ? lost : earlier)
}

/** A change is not taken out unasked if it is committed, is an edit of the person's, or adds lines beside the lost ones. */
function mayTakeOut(folder: Folder, change: Change, present: Version, contentOf: ContentOf): boolean {
  if (change.state === 'committed' || change.inCommit) return false
  // Such a change only took the file back to an earlier version, or is a restore or an undo.
  if (change.state === 'gone' && change.after === present) return true
  if (change.by.includes(PERSON)) return false
  const editsOf = (spans: readonly Span[]): Edit[] =>
    spans.flatMap(span => {
      const [from, to] = versionsIn([span]).map(version => textOf(contentOf(version), MAX_FILE_BYTES))
      return from === undefined || to === undefined ? [] : { before: from, after: to }
    })
  return !editsOf([change]).some(edit => addsBeside(edit, editsOf(workBefore(folder, change))))
}

/**
 * Makes the lost edits again in the file as it is. If that cannot be, it takes out the change that replaced them.
 * Gives nothing if neither can be done.
 */
async function mergedBack(
  host: Host,
  folder: Folder,
  present: Version,
  replacedBy: Change,
  contentOf: ContentOf,
): Promise<Pick<Replacement, 'content' | 'open'> | undefined> {
  const { history } = folder.store
  const lost = history.lostTo(replacedBy)
  // Where no merge can run, a file that is still as the loss left it can be restored all the same.
  const redone =
    lost.length > 0 ? await replay(host, folder, present, spansOf(lost), contentOf).catch(() => 'conflict') : 'conflict'
  if (typeof redone !== 'string') return { content: redone, open: [...history.open(replacedBy.path), ...lost] }
  if (!mayTakeOut(folder, replacedBy, present, contentOf)) return undefined
  const content = await replay(host, folder, present, reversed([replacedBy]), contentOf)
  if (typeof content === 'string' || content.version === present) return undefined
  // A version that its own author seemed to discard may have been the person's, so it gets no owner back.
  const open = history.openWithout(replacedBy.path, [replacedBy])
  return { content, open: replacedBy.lost ? open : open.filter(({ state }) => state === 'open') }
}

async function plan(host: Host, folder: Folder, path: string, wanted: Wanted): Promise<Replacement | Clash | Obstacle> {
  const { version, replacedBy, at = 0, mayReplace } = wanted
  const spans = replacedBy ? [replacedBy, ...workBefore(folder, replacedBy)] : []
  const known = await contentsOf(folder, [{ path, versions: [version, ...versionsIn(spans)] }])
  const { version: present, content: held } = folder.read(path)
  const contentOf: ContentOf = each => (each === present ? held : undefined) ?? known(each)
  const bytes = contentOf(version)
  if (!bytes || !contentOf(present)) return { code: 'undo-no-copy' }

  const isUntouched = !replacedBy && Math.floor(entryAt(join(folder.root, path))?.ctimeMs ?? 0) <= at
  const result =
    present === null || present === version || isUntouched || mayReplace?.(present)
      ? { content: { version, bytes, isMerged: false }, open: [] }
      : replacedBy && (await mergedBack(host, folder, present, replacedBy, contentOf))
  if (result) return { path, present, ...result, reverses: replacedBy ? [replacedBy] : [] }
  return { version, present, presentText: textOf(held, MAX_FILE_BYTES), wantedText: textOf(bytes, MAX_FILE_BYTES) }
}

type BringBack = (path: string, wanted: Wanted | undefined) => Promise<Restored | Clash>

/** All that `work` brings back is one action, which is taken back as one. */
async function restoring<Result>(
  { host, changes }: WorkParts,
  folder: Folder,
  work: (bringBack: BringBack) => Promise<Result>,
): Promise<Result> {
  const [action, made] = [newAction(), [] as Change[]]
  const bringBack: BringBack = async (path, wanted) => {
    const refusal = (why: Obstacle): Error => refusalFor({ code: 'not-restored', params: { path, why } })
    if (!wanted) throw refusalFor({ code: 'nothing-to-restore', params: { path } })
    const { version, replacedBy } = wanted
    const planned = await plan(host, folder, path, wanted)
    if ('code' in planned) throw refusal(planned)
    if (!('content' in planned)) return planned
    const isMerged = planned.content.version !== version
    if (planned.content.version === planned.present) {
      if (replacedBy?.loss) folder.store.history.amend(replacedBy, { loss: 'restored' })
      return { action: undefined, version, isMerged }
    }
    const result = put(host, folder, { action, deed: { kind: 'restore' } }, planned)
    if ('code' in result) throw refusal(result)
    folder.store.save()
    made.push(result)
    return { action, version, isMerged }
  }
  return folder.exclusive(() => work(bringBack)).finally(() => changes.announce(folder, made))
}

/** `path` starts at the top of the folder. `label` names one of the file's versions, which then replaces the file. */
export function restoreFile(parts: WorkParts, folder: Folder, path: string, label?: string): Promise<Restored | Clash> {
  return restoring(parts, folder, bringBack =>
    bringBack(path, label ? labelled(folder, path, label) : latestReplaced(folder, path)),
  )
}

type LossKey = Pick<Loss, 'root' | 'id'>

async function find({ changes }: WorkParts, { root, id }: LossKey): Promise<{ folder: Folder; change: Change }> {
  const folder = (await changes.folders()).find(each => each.root === root)
  const change = folder?.store.history.all().find(each => each.id === id && each.loss)
  if (!folder || !change) throw refusalFor({ code: 'loss-gone' })
  return { folder, change }
}

/**
 * The losses are of one folder, and one that cannot come back does not stop the rest. With `replacing`, the person has
 * seen what would go of that version of the file, and has chosen to replace it.
 */
export async function restoreLosses(
  parts: WorkParts,
  losses: readonly LossKey[],
  replacing?: string,
): Promise<Map<number, Restored | Clash | Refusal>> {
  const found = await Promise.all(losses.map(loss => find(parts, loss)))
  const outcomes = new Map<number, Restored | Clash | Refusal>()
  if (!found[0]) return outcomes
  return restoring(parts, found[0].folder, async bringBack => {
    for (const { change } of found) {
      const wanted: Wanted = {
        version: change.before,
        replacedBy: change,
        mayReplace: present => present === replacing,
      }
      const outcome = bringBack(change.path, wanted)
      outcomes.set(
        change.id,
        await outcome.catch((error: unknown) => (error instanceof Refusal ? error : Promise.reject(error))),
      )
    }
    return outcomes
  })
}

/** Takes losses off the list. `/restore` can still bring each back for as long as its copy is kept. */
export async function dismissLosses(parts: WorkParts, losses: readonly LossKey[]): Promise<void> {
  const found = await Promise.all(losses.map(loss => find(parts, loss)))
  for (const [folder, own] of Map.groupBy(found, each => each.folder)) {
    for (const { change } of own) if (change.loss === 'listed') folder.store.history.amend(change, { loss: 'quiet' })
    folder.store.save()
    parts.changes.announce(folder, [])
  }
}
