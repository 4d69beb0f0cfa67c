/** This file sends the person's comments from the review to the workers, and finds what has come of them. */
import { type FilePatch, patchesBetween, rangeAfter } from '../../../disk/git/patches.ts'
import { isPlan, type Plan, tipOf } from '../../../ledger/plan.ts'
import type { Thread } from '../../../ledger/reading.ts'
import { isOpen, type Task } from '../../../ledger/task.ts'
import { wordsOf } from '../../../protocol/comments.ts'
import { kindOf } from '../../../protocol/mail-ids.ts'
import type { ThreadView } from '../../../protocol/story.ts'
import { type Actions, type LineComment, NEW_PART } from '../../../protocol/views.ts'
import { type Shown, shownOf, tasksIn } from '../../../runtime/review/shown.ts'
import { currentMask, type Mask } from '../../../util/mask.ts'
import { clip, clipMiddle, randomHex } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import { turnsNow } from '../../../work/logs/logs.ts'
import { withoutStatus } from '../../../work/logs/stated.ts'
import { answersOf } from '../../../work/logs/turns.ts'
import { placeOf } from '../../../work/model/places.ts'
import { tasksOf } from '../../../work/model/standing.ts'
import { authorOf } from '../../../work/review/places.ts'
import type { LeaderParts } from '../parts.ts'
import { amendedNotice, tellLeader } from './notices.ts'

type Placed = Omit<LineComment, 'text'>

const TEXT_CHARS = 4000
const CODE_CHARS = 200

/** Of a longer range, a thread quotes the last lines. */
const CODE_LINES = 6

/** What is new has an earlier version on its left, and no commit of today has the numbers of those lines. */
function isOfEarlierVersion({ part, isRemoved, isOutdated }: Placed): boolean {
  return isOutdated === true || (part === NEW_PART && isRemoved)
}

async function recipientOf(subject: Task | Plan, { committed }: Shown, comment: Placed): Promise<string | undefined> {
  if (!isPlan(subject) || !committed) return subject.id
  if (tasksIn(committed).has(comment.part ?? '')) return comment.part
  const author = await authorOf(
    committed.git,
    committed,
    isOfEarlierVersion(comment) ? { ...comment, isRemoved: false } : comment,
  )
  // A file whose change was taken back is in no task's work any more, and may be wanted again.
  return author ?? (comment.part === NEW_PART || comment.isOutdated ? committed.landed.at(-1)?.task : undefined)
}

async function recipientsIn(
  subject: Task | Plan,
  shown: Shown,
  comments: readonly Placed[],
): Promise<(string | null)[]> {
  const found: (string | null)[] = []
  for (const comment of comments) found.push((await recipientOf(subject, shown, comment)) ?? null)
  return found
}

export async function recipientsOf(
  parts: LeaderParts,
  subject: Task | Plan,
  comments: readonly Placed[],
): Promise<(string | null)[]> {
  return recipientsIn(subject, await shownOf(parts, { kind: 'work', id: subject.id }), comments)
}

function threadOf(
  { committed }: Shown,
  task: Task,
  comment: Partial<LineComment> & { text: string },
  mask: Mask,
): Thread {
  const { id = randomHex(8), path, from, line, code, isRemoved = false } = comment
  return {
    id,
    text: clipMiddle(mask(comment.text), TEXT_CHARS),
    task: task.id,
    briefs: task.briefs.length,
    path,
    from,
    line,
    // The number of such a line leads nowhere in the work as it is.
    isRemoved: isRemoved || comment.isOutdated || undefined,
    code:
      code &&
      mask(code)
        .split('\n')
        .slice(-CODE_LINES)
        .map(each => clip(each, CODE_CHARS))
        .join('\n'),
    commit: committed && tipOf(committed),
  }
}

/** A comment has the path and the numbers of the diff that it was written in. This gives it those of another version. */
async function movedTo(
  { committed }: Shown,
  comments: readonly LineComment[],
  [base, tip]: readonly (string | undefined)[],
): Promise<LineComment[]> {
  const known = new Map<string, FilePatch[]>()
  const moved: LineComment[] = []
  for (const comment of comments) {
    const span = committed && (tasksIn(committed).get(comment.part ?? '') ?? committed)
    const [own, other] = comment.isRemoved ? [span?.base, base] : [span && tipOf(span), tip]
    const key = `${own} ${other}`
    if (committed && own && other && own !== other && !known.has(key))
      known.set(key, await patchesBetween(committed.git, own, other))
    const patches = isOfEarlierVersion(comment) ? [] : (known.get(key) ?? []).filter(({ status }) => status !== 'D')
    const { path = comment.path, at: line = comment.line } = fateOf({ ...comment, isRemoved: undefined }, patches)
    moved.push({ ...comment, path, line, from: comment.from && Math.max(1, comment.from + line - comment.line) })
  }
  return moved
}

/** Returns the ids of the tasks that were sent words. If one of them cannot take its words, none gets any. */
export async function requestChanges(
  parts: LeaderParts,
  subject: Task | Plan,
  { comments, note, noteFor }: Parameters<Actions['request-changes']>[0],
): Promise<string[]> {
  const { host, ledger, readings, work } = parts
  const about = { kind: 'work', id: subject.id } as const
  const [shown, mask] = await Promise.all([shownOf(parts, about), currentMask(host)])
  const authors = await recipientsIn(subject, shown, comments)
  if (authors.includes(null)) throw refusalFor({ code: 'not-in-diff' })
  const candidates = isPlan(subject) ? tasksOf(ledger.data, subject) : [work.tasks.find(subject.id) ?? subject]
  const noted = isPlan(subject) ? noteFor : subject.id
  if (note && !candidates.some(({ id }) => id === noted)) throw refusalFor({ code: 'no-task' })
  const { committed } = shown
  const letters: { task: Task; said: string; threads: Thread[] }[] = []
  for (const task of candidates) {
    const own = comments.filter((_, index) => authors[index] === task.id)
    const ownNote = task.id === noted ? note : ''
    // A worker's checkout lacks what other tasks have done to its files.
    const { checkout } = placeOf(ledger.data, task)?.work ?? {}
    const forWorker = await movedTo(shown, own, [checkout?.base, checkout?.saved])
    const inWhole = await movedTo(shown, own, [committed?.base, committed && tipOf(committed)])
    const said = mask(
      wordsOf(
        forWorker.map(each => ({ ...each, isOutdated: isOfEarlierVersion(each) })),
        ownNote,
      ),
    )
    const threads = [...(ownNote ? [{ text: ownNote }] : []), ...inWhole].map(each => threadOf(shown, task, each, mask))
    if (said) letters.push({ task, said, threads })
  }
  for (const { task } of letters) work.requireAmendable(task, {})
  await Promise.all(letters.map(({ task, said }) => work.amend(task, { said })))
  // The person has answered this version, so the next round shows what differs from it.
  const read = committed &&
    (committed.state === 'at-rest' || shown.isAsLastRead) && { base: committed.base, landed: committed.landed }
  await readings.change(about, ({ threads }) => ({
    threads: [...threads, ...letters.flatMap(letter => letter.threads)],
    ...(read && { latest: read, earlier: read }),
  }))
  const ids = letters.map(({ task }) => task.id)
  await tellLeader(parts, amendedNotice(subject, `asked for changes to ${ids.join(', ')}`))
  return ids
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
): Pick<ThreadView, 'path' | 'at' | 'changed'> {
  const patch = patches.find(each => (each.from ?? each.path) === path)
  const at = isRemoved ? undefined : line
  if (!patch) return { path, at, changed: 'nothing' }
  if (!at || !patch.rows) return { path: patch.path, at: undefined, changed: 'file' }
  const now = rangeAfter(patch.rows, from ?? at, at)
  return { path: patch.path, at: now.line, changed: now.isChanged ? 'lines' : 'file' }
}

export async function threadsOf(parts: LeaderParts, { committed, reading }: Shown, mask: Mask): Promise<ThreadView[]> {
  const commits = new Set(reading.threads.flatMap(({ path, commit }) => (path && commit) || []))
  const changes = [...commits].map(async commit => {
    const patches = committed && (await patchesBetween(committed.git, commit, tipOf(committed)).catch(() => undefined))
    return [commit, patches] as const
  })
  const since = new Map(await Promise.all(changes))
  const views = reading.threads.map(async (thread): Promise<ThreadView> => {
    const { id, text, path, from, line, isRemoved, code } = thread
    const [task, patches] = [parts.work.tasks.find(thread.task), path && since.get(thread.commit ?? '')]
    const fate = patches ? fateOf(thread, patches) : { path, at: undefined, changed: undefined }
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
      ...fate,
      ...(isAtWork && { changed: undefined }),
    }
  })
  return Promise.all(views)
}
