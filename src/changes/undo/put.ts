/**
 * This file is the only one that writes to the person's files. It runs outside any sandbox, so it follows no link, and
 * it replaces only a version that it has a copy of.
 */
import { chmodSync, mkdirSync, renameSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { blockerOf, parentsOf } from '../../disk/files.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Obstacle } from '../../protocol/reasons/changes.ts'
import { randomHex } from '../../util/text.ts'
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
  /** These changes are in the file afterwards. */
  readonly open: readonly Change[]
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

/** A file that is replaced keeps its permissions, apart from whether it can be run. */
export function writeVersion(file: string, version: string, bytes: Buffer, isPrivate: boolean): void {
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
    renameSync(temporary, file)
  } finally {
    discard(temporary)
  }
}

/** Call this inside `Folder.exclusive`. It is synchronous, so that no tool of DSH's writes between test and write. */
export function put(
  host: Host,
  folder: Folder,
  action: string,
  { path, present, content, open }: Replacement,
): Change | Obstacle {
  const { root, store, recorder } = folder
  const { history } = store
  const [found, obstacle, known] = [folder.read(path), obstacleAt(folder, path), recorder.files.get(path)]
  if (obstacle) return obstacle
  if (found.version !== present) return { code: 'undo-moved-on' }
  store.keep(found)
  if (present !== null && !store.hasCopy(present)) return { code: 'undo-no-copy' }
  store.keep({ version: content.version, content: content.bytes, stamp: undefined })
  try {
    if (content.version === null) removeFile(host, root, path)
    else
      writeVersion(
        join(root, path),
        content.version,
        content.bytes,
        [...history.of(path), ...store.passing.of(path)].some(each => each.private),
      )
  } catch (error) {
    return { code: 'undo-unwritable', params: { error: (error as NodeJS.ErrnoException).code ?? 'Error' } }
  }
  const lost = ownersOf(history.open(path).filter(change => !open.includes(change)))
  const step = {
    at: host.clock.now(),
    path,
    by: [PERSON],
    named: true,
    before: present,
    after: content.version,
    action,
  }
  const change = history.revert(
    { ...step, lost, loss: 'quiet', ...(linesAmong(lost).length > 0 && { untold: true }) },
    open,
  )
  recorder.files.set(path, { base: undefined, staged: null, ...known, version: content.version, stamp: undefined })
  return change
}
