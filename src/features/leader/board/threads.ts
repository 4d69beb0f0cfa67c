/** A comment that is sent becomes a thread. This file records it, and finds its reply and what has become of its code. */
import { type FilePatch, patchesBetween, rangeAfter } from '../../../disk/git/patches.ts'
import { tipOf } from '../../../ledger/plan.ts'
import type { Thread } from '../../../ledger/reading.ts'
import { isOpen, type Task } from '../../../ledger/task.ts'
import { kindOf } from '../../../protocol/mail-ids.ts'
import type { ThreadView } from '../../../protocol/story.ts'
import type { LineComment } from '../../../protocol/views.ts'
import { diffOfPart, type Shown } from '../../../runtime/review/shown.ts'
import { digestOf } from '../../../util/digest.ts'
import type { Mask } from '../../../util/mask.ts'
import { clip, clipMiddle, randomHex } from '../../../util/text.ts'
import { turnsNow } from '../../../work/logs/logs.ts'
import { withoutStatus } from '../../../work/logs/stated.ts'
import { answersOf } from '../../../work/logs/turns.ts'
import type { LeaderParts } from '../parts.ts'

const TEXT_CHARS = 4000
const CODE_CHARS = 200

/** Of a longer range, a thread quotes the last lines. */
const CODE_LINES = 6

type Fate = Pick<ThreadView, 'path' | 'at' | 'changed'>

/** Gives the number of the last line of each place at which a text has the quoted lines. */
function placesOf(code: string, text: string): number[] {
  const [quoted = [], lines = []] = [code, text].map(each => each.split(/\r?\n/))
  return lines.flatMap((_, index) =>
    quoted.every((line, offset) => lines[index + offset] === line) ? index + quoted.length : [],
  )
}

/** A shared checkout has no commit to compare with, so a thread keeps a digest of its file. */
export function markIn(text: string, code: string | undefined): NonNullable<Thread['file']> {
  return { digest: digestOf(text, 16), isOnlyPlace: (code && placesOf(code, text).length === 1) || undefined }
}

/** Lines are found again by their text, which tells their fate only if the file had them once. */
export function fateInText({ path, line, isRemoved, code = '', file }: Thread, text: string): Fate {
  if (file?.digest === markIn(text, undefined).digest)
    return { path, at: isRemoved ? undefined : line, changed: 'nothing' }
  const places = file?.isOnlyPlace ? placesOf(code, text) : undefined
  return { path, at: places?.length === 1 ? places[0] : undefined, changed: places?.length === 0 ? 'lines' : 'file' }
}

export async function threadOf(
  parts: LeaderParts,
  shown: Shown,
  task: Task,
  comment: Partial<LineComment> & { text: string },
  mask: Mask,
): Promise<Thread> {
  const { id = randomHex(8), path, from, line, code: whole } = comment
  const lines = whole ? mask(whole).split('\n').slice(-CODE_LINES) : undefined
  const code = lines?.map(each => clip(each, CODE_CHARS)).join('\n')
  // The number of an outdated line leads nowhere in the work as it is.
  const isRemoved = comment.isRemoved || comment.isOutdated || undefined
  const text = shown.shared && path ? await diffOfPart(parts, shown).text(path) : undefined
  return {
    id,
    text: clipMiddle(mask(comment.text), TEXT_CHARS),
    task: task.id,
    briefs: task.briefs.length,
    path,
    from,
    line,
    isRemoved,
    code,
    commit: shown.committed && tipOf(shown.committed),
    file: text === undefined ? undefined : markIn(text, code === whole && !isRemoved ? code : undefined),
  }
}

/** Gives the id of the letter that took the thread to its worker, once that is sent. */
export function letterOf({ briefs }: Task, thread: Thread): string | undefined {
  return briefs.slice(thread.briefs).find(id => kindOf(id) === 'brief')
}

/** The reply is all that the worker has answered from the thread's letter up to the next. */
async function replyTo(parts: LeaderParts, task: Task, thread: Thread, mask: Mask): Promise<string | undefined> {
  const [turns, letter] = [await turnsNow(parts, task), letterOf(task, thread)]
  const start = turns.findIndex(({ turn }) => turn.inputs.some(({ id }) => id === letter))
  const end = turns.findIndex(
    ({ turn }, index) => index > start && turn.inputs.some(({ id }) => kindOf(id) === 'brief'),
  )
  const answers = start < 0 ? [] : answersOf(turns.slice(start, end < 0 ? undefined : end))
  if (answers.length === 0) return undefined
  return clipMiddle(mask(answers.map(withoutStatus).filter(Boolean).join('\n\n')), TEXT_CHARS)
}

export function fateOf(
  { path, from, line, isRemoved }: Pick<Thread, 'path' | 'from' | 'line' | 'isRemoved'>,
  patches: readonly FilePatch[],
): Fate {
  const patch = patches.find(each => (each.from ?? each.path) === path)
  const at = isRemoved ? undefined : line
  if (!patch) return { path, at, changed: 'nothing' }
  if (!at || !patch.rows) return { path: patch.path, at: undefined, changed: 'file' }
  const now = rangeAfter(patch.rows, from ?? at, at)
  return { path: patch.path, at: now.line, changed: now.isChanged ? 'lines' : 'file' }
}

export async function threadsOf(parts: LeaderParts, shown: Shown, mask: Mask): Promise<ThreadView[]> {
  const { committed, reading } = shown
  const commits = new Set(reading.threads.flatMap(({ path, commit }) => (path && commit) || []))
  const changes = [...commits].map(async commit => {
    const patches = committed && (await patchesBetween(committed.git, commit, tipOf(committed)).catch(() => undefined))
    return [commit, patches] as const
  })
  const since = new Map(await Promise.all(changes))
  const files = new Set(reading.threads.flatMap(({ path, file }) => (file && path) || []))
  const reads = [...files].map(async path => [path, await diffOfPart(parts, shown).text(path)] as const)
  const texts = new Map(await Promise.all(reads))
  function fateNow(thread: Thread): Fate {
    const { path, commit = '', file } = thread
    const [patches, text] = [path && since.get(commit), path && file && texts.get(path)]
    if (patches) return fateOf(thread, patches)
    return text ? fateInText(thread, text) : { path, at: undefined, changed: undefined }
  }
  const views = reading.threads.map(async (thread): Promise<ThreadView> => {
    const { id, text, from, line, isRemoved, code } = thread
    const task = parts.work.tasks.find(thread.task)
    const isAtWork = committed?.state === 'moving' || (task && isOpen(task))
    const reply = task && (await replyTo(parts, task, thread, mask))
    return {
      id,
      text,
      task: thread.task,
      from,
      line,
      isRemoved,
      code,
      reply,
      ...fateNow(thread),
      ...(isAtWork && { changed: undefined }),
    }
  })
  return Promise.all(views)
}
