/**
 * This file is the only one that writes to the person's files. It runs outside any sandbox, so it follows no link, and
 * it replaces only a version that it has a copy of.
 */
import { chmodSync, mkdirSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { blockerOf, parentsOf, stampOf } from '../../disk/files.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Obstacle } from '../../protocol/reasons/changes.ts'
import { randomHex } from '../../util/text.ts'
import { renameWithRetrySync } from '../../util/rename.ts'
import { type Change, linesAmong, ownersOf, PERSON } from '../change.ts'
import type { Folder } from '../folder.ts'
import { discard } from '../store/journal.ts'
import { modeOf, MODES, type Version } from '../version.ts'
import type { Content } from './replay.ts'

export interface Replacement {
  readonly path: string
  /** The file is replaced only if it still has this version. */
  readonly present: Version
  readonly content: Content
  /** These changes are in the file afterwards, unless it returns to a version whose owners are on record. */
  readonly open: readonly Change[]
  /** The replacement takes these changes back, or makes good what they destroyed. */
  readonly reverses: readonly Change[]
}

export function newAction(): string {
  return `U-${randomHex(4)}`
}

export function obstacleAt({ root }: Folder, path: string): Obstacle | undefined {
  const stats = entryAt(join(root, path))
  const isBlocked =
    !entryAt(root)?.isDirectory() || blockerOf(root, path) || (stats && !stats.isFile() && !stats.isSymbolicLink())
  return isBlocked ? { code: 'undo-blocked' } : undefined
}

/** Folders that a deleted file leaves empty go too, as they do with git. A workspace stays. */
function removeFile(host: Host, root: string, path: string): void {
  unlinkSync(join(root, path))
  const workspaces = host.workspaces().map(each => each.path)
  try {
    for (const parent of parentsOf(path).reverse()) {
      if (workspaces.includes(join(root, parent))) return
      rmdirSync(join(root, parent))
    }
  } catch {
    // The folder has other files in it.
  }
}

/** A file that is replaced keeps its permissions, apart from whether it can be run. One that changes meanwhile stays, and the result is false. */
export function writeVersion(file: string, version: string, bytes: Buffer, isPrivate: boolean): boolean {
  const stamp = stampOf(file)
  const [temporary, old] = [join(dirname(file), `.dsh-restoring-${randomHex(4)}`), entryAt(file)]
  const isExecutable = modeOf(version) === MODES.executable
  mkdirSync(dirname(file), { recursive: true })
  try {
    if (modeOf(version) === MODES.link) {
      symlinkSync(bytes, temporary)
    } else {
      const access = old?.isFile() ? old.mode & 0o666 : isPrivate ? 0o600 : undefined
      writeFileSync(temporary, bytes, { flag: 'wx', mode: access ?? (isExecutable ? 0o777 : 0o666) })
      if (access !== undefined) chmodSync(temporary, isExecutable ? access | 0o100 | ((access & 0o044) >> 2) : access)
    }
    return renameWithRetrySync(temporary, file, () => stampOf(file) === stamp)
  } finally {
    discard(temporary)
  }
}

type Action = Pick<Change, 'action' | 'deed'>

/** Records who has lost work by the replacement, who has it back, and what that does to the list of losses. */
function record(host: Host, { store: { history } }: Folder, action: Action, replacement: Replacement): Change {
  const { path, present, content, reverses } = replacement
  const [earlier, open] = [history.open(path), history.openAfterReturn(path, content.version) ?? replacement.open]
  const listed = history.of(path).filter(({ loss }) => loss === 'listed')
  const lost = ownersOf(earlier.filter(change => !open.includes(change)))
  const victims = new Set(reverses.flatMap(change => change.lost ?? []))
  const back = ownersOf(open.filter(change => !earlier.includes(change) || change.by.some(owner => victims.has(owner))))
  const kept = linesAmong(ownersOf(open)).filter(line => !lost.includes(line) && !back.includes(line))
  const step = { at: host.clock.now(), path, by: [PERSON], named: true, before: present, after: content.version }
  const news = linesAmong([...lost, ...back, ...kept]).length > 0 && { untold: true as const }
  const change = history.revert({ ...step, ...action, lost, back, kept, loss: 'quiet', ...news }, open)
  for (const each of reverses) if (each.loss) history.amend(each, { loss: 'restored' })
  const again = history.of(path).findLast(each => !each.deed && each.loss && each.after === content.version)
  if (action.deed?.kind === 'take-back' && again?.loss === 'restored') history.amend(again, { loss: 'quiet' })
  const lostAgain = new Set(reverses.flatMap(({ settled = [] }) => settled))
  for (const each of history.of(path)) if (lostAgain.has(each.id)) history.amend(each, { loss: 'listed' })
  history.amend(change, { settled: listed.filter(({ loss }) => loss !== 'listed').map(({ id }) => id) })
  return change
}

/** Call this inside `Folder.exclusive`. It is synchronous, so that no tool of DSH's writes between test and write. */
export function put(host: Host, folder: Folder, action: Action, replacement: Replacement): Change | Obstacle {
  const { path, present, content } = replacement
  const { root, store, recorder } = folder
  const [found, obstacle, known] = [folder.read(path), obstacleAt(folder, path), recorder.files.get(path)]
  if (obstacle) return obstacle
  if (found.version !== present) return { code: 'undo-moved-on' }
  // Room for a copy can cost another, so the one that matters is made last.
  store.keep({ version: content.version, content: content.bytes, stamp: undefined }, 'work')
  store.keep(found, 'work')
  if (present !== null && !store.hasCopy(present)) return { code: 'undo-no-copy' }
  const isPrivate = [...store.history.of(path), ...store.passing.of(path)].some(each => each.private)
  try {
    if (content.version === null) removeFile(host, root, path)
    else if (!writeVersion(join(root, path), content.version, content.bytes, isPrivate))
      return { code: 'undo-moved-on' }
  } catch (error) {
    return { code: 'undo-unwritable', params: { error: (error as NodeJS.ErrnoException).code ?? 'Error' } }
  }
  const change = record(host, folder, action, replacement)
  recorder.files.set(path, { base: undefined, staged: null, ...known, version: content.version, stamp: undefined })
  return change
}
