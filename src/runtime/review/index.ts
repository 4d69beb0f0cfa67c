/** This file serves the page's review of a task, a plan or a line of work. */
import * as v from 'valibot'
import { tipOf } from '../../ledger/plan.ts'
import { type InDiff, NEW_PART, type Review, type Subject, WHOLE_PART } from '../../protocol/views.ts'
import { refusalFor } from '../../wording/say.ts'
import { Id, Path, requireVersion, SubjectRequest } from '../board/board.ts'
import { contextOf, pageOf } from './rows.ts'
import { baselineOf, diffOfPart, newsIn, shownOf, type ShownParts, tasksIn } from './shown.ts'
import type { DiffSource } from './source.ts'
import { serveUndo } from './undo.ts'

const Count = v.pipe(v.number(), v.integer(), v.minValue(0))
const Asked = { ...SubjectRequest.entries, part: v.optional(Id) }
const File = { ...Asked, version: Id, path: Path }

/** Without a part, or with one that is gone, the review opens on what is new, once the person has commented or marked a file. */
async function reviewOf(parts: ShownParts, subject: Subject, asked: string | undefined): Promise<Review> {
  const shown = await shownOf(parts, subject)
  const { facts, committed, reading, isAsLastRead } = shown
  const tasks = committed && committed.landed.length > 1 ? [...tasksIn(committed).keys()] : []
  // The commits of an earlier reading may be gone, and then nothing can be said of what is new.
  const news = (
    await newsIn(shown)
      ?.files()
      .catch(() => undefined)
  )?.length
  const opensOnNews = news && (asked === NEW_PART || reading.threads.length + reading.read.length > 0)
  const part = asked === WHOLE_PART || (asked && tasks.includes(asked)) ? asked : opensOnNews ? NEW_PART : WHOLE_PART
  const diff = diffOfPart(parts, shown, part)
  const files = (await diff.files()).map(file =>
    committed?.state !== 'moving' && committed?.resolved.includes(file.path) ? { ...file, isResolved: true } : file,
  )
  const stamps = await Promise.all(reading.read.map(([path]) => diff.stampOf(path)))
  const read = reading.read.flatMap(([path, stamp], index) => (stamps[index] === stamp ? path : []))
  const first = files[0] && !files[0].isGenerated ? await diff.patch(files[0].path) : undefined
  const whole = part === WHOLE_PART ? files : await diffOfPart(parts, shown).files()
  const sum = (side: 'added' | 'removed'): number => whole.reduce((total, file) => total + (file[side] ?? 0), 0)
  const diffstat = { files: whole.length, added: sum('added'), removed: sum('removed') }
  return { ...facts, diffstat, files, first: first && pageOf(first, 0), part, tasks, news, read, isAsLastRead }
}

/** A commit with nothing new, as after a move to a newer target, leaves what was new before as it is. */
async function noteSeen(parts: ShownParts, subject: Subject, version: string): Promise<void> {
  const shown = await shownOf(parts, subject)
  const { committed, facts, reading } = shown
  if (committed?.state !== 'at-rest' || facts.version !== version) return
  if (reading.latest && tipOf(reading.latest) === tipOf(committed)) return
  const hasNews = Boolean(
    (
      await newsIn(shown)
        ?.files()
        .catch(() => undefined)
    )?.length,
  )
  const latest = { base: committed.base, landed: committed.landed }
  await parts.readings.change(subject, now => ({ latest, earlier: hasNews ? baselineOf(now, latest) : now.earlier }))
}

export function serveReviews(parts: ShownParts): void {
  const { board, readings } = parts
  async function inDiff<Found>(
    { subject, part, version }: InDiff,
    find: (diff: DiffSource) => Promise<Found | undefined> | undefined,
  ): Promise<Found> {
    const shown = await shownOf(parts, subject)
    requireVersion(shown.facts.version, version)
    const found = await find(diffOfPart(parts, shown, part))
    if (found === undefined) throw refusalFor({ code: 'not-in-diff' })
    return found
  }

  board.action('review', v.strictObject(Asked), ({ subject, part }) => reviewOf(parts, subject, part))
  board.action('saw', v.strictObject({ ...SubjectRequest.entries, version: Id }), ({ subject, version }) =>
    noteSeen(parts, subject, version),
  )
  board.action('diff', v.strictObject({ ...File, from: Count }), async request =>
    pageOf(await inDiff(request, diff => diff.patch(request.path)), request.from),
  )
  board.action('context', v.strictObject({ ...File, from: Count, to: Count }), async request =>
    contextOf(await inDiff(request, diff => diff.text(request.path)), request.from, request.to),
  )
  board.action('pictures', v.strictObject(File), request => inDiff(request, diff => diff.pictures?.(request.path)))
  board.action('mark-read', v.strictObject({ ...File, isRead: v.boolean() }), async request => {
    const { subject, path, isRead } = request
    const stamp = await inDiff(request, diff => diff.stampOf(path))
    await readings.change(subject, ({ read }) => ({
      read: [
        ...read.filter(each => each[0] !== path || each[1] !== stamp),
        ...(isRead ? [[path, stamp] as const] : []),
      ],
    }))
  })
  serveUndo(parts)
}
