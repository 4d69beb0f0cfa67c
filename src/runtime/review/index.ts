/** This file serves the page's review of a task, a plan or a line of work, and its undo in a shared checkout. */
import { resolve } from 'node:path'
import * as v from 'valibot'
import { reversibleIn } from '../../changes/overview.ts'
import { previewUndo, undo, type UndoFile } from '../../changes/undo/undo.ts'
import { filesChanged } from '../../changes/work.ts'
import type { Subject, UndoFileView } from '../../protocol/views.ts'
import { shortPath } from '../../util/paths.ts'
import { refusalFor } from '../../wording/say.ts'
import { Id, Path, requireVersion, versionOf } from '../board/board.ts'
import type { RuntimeParts } from '../parts.ts'
import { pageOf } from './rows.ts'
import { inSharedCheckout } from './shared.ts'
import type { Reviewable, SharedWork } from './source.ts'

type Parts = Pick<RuntimeParts, 'host' | 'lines' | 'directory' | 'changes' | 'board'>

const Row = v.pipe(v.number(), v.integer(), v.minValue(0))
const About = { subject: v.strictObject({ kind: v.picklist(['work', 'line']), id: Id }) }
const DiffRequest = v.strictObject({ ...About, version: Id, path: Path, from: Row })
const UndoRequest = v.strictObject({ ...About, version: Id, paths: v.pipe(v.array(Path), v.nonEmpty()) })

async function ofLine(parts: Parts, sessionId: string): Promise<Reviewable> {
  const { host, lines, directory, changes } = parts
  const { header } = await directory.requireTopLevel(sessionId)
  const line = lines.of(sessionId)
  const session = host.live(lines.current(line))
  const isUnderWay = session !== undefined && (session.isRunning() || session.hasSubagents())
  const shared = { work: { lines: [line] }, folder: directory.folderOf(header) ?? '/', isUnderWay }
  const source = changes.isOn ? 'shared' : 'unrecorded'
  return {
    facts: { version: line, source, doubts: [], leftOut: [], leftOutMore: 0, canMerge: false, canAmend: false },
    diff: inSharedCheckout(parts, shared),
    shared,
  }
}

function viewOf({ file, effect, doubt, obstacle }: UndoFile, folder: string): UndoFileView {
  return { path: shortPath(folder, file), effect, doubt, obstacle }
}

export function serveReviews(parts: Parts): void {
  const { board } = parts
  const find = async ({ kind, id }: Subject): Promise<Reviewable> =>
    kind === 'line' ? ofLine(parts, id) : board.workOf(id)

  /** The version covers what the work did and what an undo would do, so that only what was shown is undone. */
  async function preview(subject: Subject): Promise<SharedWork & { version: string; files: UndoFileView[] }> {
    const { shared } = await find(subject)
    if (!shared) throw refusalFor({ code: 'changed-since-shown' })
    if (shared.isUnderWay) throw refusalFor({ code: 'undo-while-at-work' })
    const files = (await previewUndo(parts, shared.work)).map(file => viewOf(file, shared.folder))
    return { ...shared, files, version: versionOf(files, await filesChanged(parts, shared.work)) }
  }

  board.action('review', v.strictObject(About), async ({ subject }) => {
    const { facts, diff } = await find(subject)
    const files = await diff.files()
    const first = files[0] && (await diff.patch(files[0].path))
    return { ...facts, files, first: first && pageOf(first, 0) }
  })
  board.action('diff', DiffRequest, async ({ subject, version, path, from }) => {
    const { facts, diff } = await find(subject)
    requireVersion(facts.version, version)
    const patch = await diff.patch(path)
    if (!patch) throw refusalFor({ code: 'not-in-diff' })
    return pageOf(patch, from)
  })
  board.action('undo-preview', v.strictObject(About), async ({ subject }) => {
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
