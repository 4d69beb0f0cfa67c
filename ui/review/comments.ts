/** The person's comments on a diff are kept until they are sent, also while the review is closed and through a reload. */
import { useEffect, useMemo } from 'react'
import * as v from 'valibot'
import type { ThreadView } from '../../src/protocol/story.ts'
import type { DiffRow, LineComment, Review, Subject } from '../../src/protocol/views.ts'
import { randomHex } from '../../src/util/text.ts'
import type { Page } from '../host/port.ts'
import { useQuery } from '../state/actions.ts'
import { useApp, useStore } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'
import { followLine, sideOf } from './follow-line.ts'

export interface Draft extends LineComment {
  readonly id: string
  /** The work was this commit when the comment last had its place checked. */
  readonly commit?: string | undefined
  /** The comment's line has its number in these rows of the file's diff. */
  readonly rows: readonly DiffRow[]
}

export interface Comments {
  readonly all: readonly Draft[]
  /** These are the comments that have a text. */
  readonly written: readonly Draft[]
  add(path: string, rows: readonly DiffRow[], row: DiffRow): void
  /** Makes the comment one on the lines from the number `from` to the row `end`. */
  stretch(draft: Draft, from: number, end: DiffRow): void
  /** Gives the id of the task that a comment would go to, where a plan has several. */
  recipientOf(draft: Draft): string | undefined
  /** Without a text, the comment is removed. */
  set(draft: Draft, text: string | undefined): void
  /** Gives the written comments with the numbers that their lines have now. A shared checkout changes at any time. */
  toSend(): Promise<LineComment[]>
  clear(): void
}

const Drafts: v.GenericSchema<readonly Draft[]> = v.array(
  v.object({
    id: v.string(),
    commit: v.optional(v.string()),
    part: v.optional(v.string()),
    from: v.optional(v.number()),
    code: v.optional(v.string()),
    path: v.string(),
    line: v.number(),
    isRemoved: v.boolean(),
    isOutdated: v.optional(v.boolean()),
    text: v.string(),
    rows: v.array(v.tuple([v.picklist(['+', '-', ' ', '@', '\\']), v.number(), v.number(), v.string()])),
  }),
)

const NONE: readonly Draft[] = []

/** A line is looked for this far past the rows that the person had seen. */
const ROWS_BEYOND = 3000

async function rowsNow(page: Page, subject: Subject, version: string, drafts: readonly Draft[]): Promise<DiffRow[]> {
  const { path = '', part } = drafts[0] ?? {}
  const enough = Math.max(...drafts.map(({ rows }) => rows.length)) + ROWS_BEYOND
  const all: DiffRow[] = []
  try {
    for (let more = 1; more > 0 && all.length < enough;) {
      const next = await call(page, 'diff', { subject, version, part, path, from: all.length })
      all.push(...next.rows)
      more = next.more
    }
  } catch (error) {
    if (!(error instanceof Refused && error.failure.reason?.code === 'not-in-diff')) throw error
  }
  return all
}

/** Gives a function that moves each of these comments to where its line is now, or marks it as outdated. */
async function follower(
  page: Page,
  subject: Subject,
  { version, commit, tasks }: Review,
  drafts: readonly Draft[],
): Promise<(draft: Draft) => Draft> {
  const places = new Map<string, Partial<Draft>>()
  // What was new in one round need not be in the next, so such a comment is looked for in the whole.
  const moved = drafts
    .filter(draft => !commit || draft.commit !== commit)
    .map(draft => (tasks.includes(draft.part ?? '') ? draft : { ...draft, part: undefined }))
  for (const own of Map.groupBy(moved, ({ part, path }) => `${part} ${path}`).values()) {
    const rows = await rowsNow(page, subject, version, own)
    for (const draft of own) {
      const line = followLine(draft, draft.rows, rows)
      const from = line && draft.from && Math.max(1, draft.from + line - draft.line)
      const place = line === undefined ? { isOutdated: true } : { line, from, rows, commit, isOutdated: false }
      places.set(draft.id, { ...place, part: draft.part })
    }
  }
  return draft => ({ ...draft, ...places.get(draft.id) })
}

/** A thread quotes all the lines of its range. */
function quoteOf({ from, line, isRemoved, rows, code }: Draft): string | undefined {
  const side = isRemoved ? 1 : 2
  const quoted = rows.filter(row => from !== undefined && row[side] >= from && row[side] <= line)
  return quoted.length > 1 ? quoted.map(row => row[3]).join('\n') : code
}

export function useComments(
  subject: Subject,
  review: Review | undefined,
  threads: readonly ThreadView[] | undefined,
): Comments {
  const { page, memory } = useApp()
  const cell = memory.unsentCell(`comments ${subject.id}`, Drafts, NONE)
  const all = useStore(cell)
  // A comment that has become a thread has arrived, even if the answer to its sending was lost.
  useEffect(() => {
    const unsent = cell.get().filter(draft => !threads?.some(({ id }) => id === draft.id))
    if (unsent.length < cell.get().length) cell.set(unsent)
  }, [cell, threads])
  const placed = all.map(({ path, from, line, isRemoved, isOutdated, part }) => ({
    path,
    from,
    line,
    isRemoved,
    isOutdated,
    part,
  }))
  const hasChoice = all.length > 0 && Boolean(review?.tasks.length)
  const { value, stale } = useQuery(
    'recipients',
    hasChoice ? { taskId: subject.id, comments: placed } : null,
    review?.commit,
  )
  const recipients = hasChoice && !stale ? value : undefined
  useEffect(() => {
    let isWanted = true
    // If the diff cannot be read, its files say so, and the comments are followed again when they are sent.
    if (review && cell.get().length > 0) {
      follower(page, subject, review, cell.get()).then(
        follow => isWanted && cell.set(cell.get().map(follow)),
        () => {},
      )
    }
    return () => void (isWanted = false)
  }, [page, subject, review, cell])
  return useMemo(() => {
    const written = all.filter(({ text }) => text.trim())
    const replace = (id: string, change: Partial<Draft> | undefined): void =>
      cell.set(cell.get().flatMap(each => (each.id !== id ? each : change ? { ...each, ...change } : [])))
    const { part, commit } = review ?? {}
    return {
      all,
      written,
      add: (path, rows, row) =>
        cell.set([...all, { ...sideOf(row), id: randomHex(8), path, part, commit, rows, code: row[3], text: '' }]),
      stretch: ({ id }, from, end) => replace(id, { ...sideOf(end), from, code: end[3] }),
      recipientOf: draft => recipients?.[all.indexOf(draft)] ?? undefined,
      set: ({ id }, text) => replace(id, text === undefined ? undefined : { text }),
      async toSend() {
        const follow = review && (await follower(page, subject, review, written))
        return written
          .map(draft => follow?.(draft) ?? draft)
          .map(draft => ({ ...draft, code: quoteOf(draft) }))
          .map(({ rows: _rows, commit: _commit, ...comment }) => comment)
      },
      clear: () => cell.set(NONE),
    }
  }, [page, subject, review, cell, all, recipients])
}
