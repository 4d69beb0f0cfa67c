/** This file serves the undo of work in a shared checkout, from its review. */
import { resolve } from 'node:path'
import * as v from 'valibot'
import { reversibleIn } from '../../changes/overview.ts'
import { previewUndo, undo, type UndoFile } from '../../changes/undo/undo.ts'
import { filesChanged } from '../../changes/work.ts'
import type { Subject, UndoFileView } from '../../protocol/views.ts'
import { shortPath } from '../../util/paths.ts'
import { refusalFor } from '../../wording/say.ts'
import { Id, Path, requireVersion, SubjectRequest, versionOf } from '../board/board.ts'
import { shownOf, type ShownParts } from './shown.ts'
import type { Reviewable, SharedWork } from './source.ts'

const UndoRequest = v.strictObject({
  ...SubjectRequest.entries,
  version: Id,
  paths: v.pipe(v.array(Path), v.nonEmpty()),
})

function viewOf({ file, effect, doubt, obstacle }: UndoFile, folder: string): UndoFileView {
  return { path: shortPath(folder, file), effect, doubt, obstacle }
}

export function serveUndo(parts: ShownParts): void {
  const { board } = parts
  const find = (subject: Subject): Promise<Reviewable> => shownOf(parts, subject)

  /** The version covers what the work did and what an undo would do, so that only what was shown is undone. */
  async function preview(subject: Subject): Promise<SharedWork & { version: string; files: UndoFileView[] }> {
    const { shared } = await find(subject)
    if (!shared) throw refusalFor({ code: 'changed-since-shown' })
    if (shared.isUnderWay) throw refusalFor({ code: 'undo-while-at-work' })
    const files = (await previewUndo(parts, shared.work)).map(file => viewOf(file, shared.folder))
    return { ...shared, files, version: versionOf(files, await filesChanged(parts, shared.work)) }
  }

  board.action('undo-preview', SubjectRequest, async ({ subject }) => {
    const { version, files } = await preview(subject)
    return { version, files }
  })
  board.action('undo', UndoRequest, async ({ subject, version, paths }) => {
    const { work, folder, afterUndo, version: present } = await preview(subject)
    requireVersion(present, version)
    const asked = new Set(paths.map(path => resolve(folder, path)))
    const { action, undone, left } = await undo(parts, work, [...asked])
    if (undone.length > 0) await afterUndo?.(undone.map(({ file }) => shortPath(folder, file)))
    const refused = left.filter(({ file }) => asked.has(file))
    return { action, undone: undone.length, left: refused.map(file => viewOf(file, folder)) }
  })
  board.action('take-back', v.strictObject({ action: Id }), async taken => {
    const known = (await reversibleIn(parts.changes)).find(({ action }) => action === taken.action)
    if (!known) throw refusalFor({ code: 'nothing-to-take-back' })
    const { action, undone, left } = await undo(parts, taken)
    if (undone.length + left.length === 0) throw refusalFor({ code: 'nothing-to-take-back' })
    // The task may be gone from the ledger by now, and its Leader then has nothing to hear.
    const { shared } = (known.task && (await find({ kind: 'work', id: known.task }).catch(() => undefined))) || {}
    if (undone.length > 0) await shared?.afterTakeBack?.(undone.map(({ file }) => shortPath(shared.folder, file)))
    return { action, undone: undone.length, left: left.map(file => viewOf(file, known.root)) }
  })
}
