/** This file sends the person's comments from the review to the workers. */
import { type FilePatch, patchesBetween } from '../../../disk/git/patches.ts'
import { isPlan, type Plan, tipOf } from '../../../ledger/plan.ts'
import type { Thread } from '../../../ledger/reading.ts'
import type { Task } from '../../../ledger/task.ts'
import { wordsOf } from '../../../protocol/comments.ts'
import { type Actions, type LineComment, NEW_PART } from '../../../protocol/views.ts'
import { type Shown, shownOf, tasksIn } from '../../../runtime/review/shown.ts'
import { currentMask } from '../../../util/mask.ts'
import { refusalFor } from '../../../wording/say.ts'
import { placeOf } from '../../../work/model/places.ts'
import { tasksOf } from '../../../work/model/standing.ts'
import { authorOf } from '../../../work/review/places.ts'
import type { LeaderParts } from '../parts.ts'
import { amendedNotice, tellLeader } from './notices.ts'
import { fateOf, threadOf } from './threads.ts'

type Placed = Omit<LineComment, 'text'>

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
    const written = [...(ownNote ? [{ text: ownNote }] : []), ...inWhole]
    const threads = await Promise.all(written.map(each => threadOf(parts, shown, task, each, mask)))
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
