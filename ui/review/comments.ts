/** The person's comments on a diff are kept until they are sent, also while the review is closed and through a reload. */
import { useEffect } from 'react'
import * as v from 'valibot'
import type { DiffRow, LineComment, Review, Subject } from '../../src/protocol/views.ts'
import { randomHex } from '../../src/util/text.ts'
import type { Page } from '../host/port.ts'
import { useApp, useStore } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'
import { followLine, sideOf } from './follow-line.ts'

export interface Draft extends LineComment {
  readonly id: string
  /** The comment's line has its number in these rows of the file's diff. */
  readonly rows: readonly DiffRow[]
}

export interface Comments {
  readonly all: readonly Draft[]
  /** These are the comments that have a text. */
  readonly written: readonly Draft[]
  add(path: string, rows: readonly DiffRow[], row: DiffRow): void
  /** Without a text, the comment is removed. */
  set(draft: Draft, text: string | undefined): void
  /** Gives the written comments with the numbers that their lines have now. A shared checkout changes at any time. */
  toSend(): Promise<LineComment[]>
  clear(): void
}

const Drafts: v.GenericSchema<readonly Draft[]> = v.array(
  v.object({
    id: v.string(),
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
  const { path = '' } = drafts[0] ?? {}
  const enough = Math.max(...drafts.map(({ rows }) => rows.length)) + ROWS_BEYOND
  const all: DiffRow[] = []
  try {
    for (let more = 1; more > 0 && all.length < enough;) {
      const next = await call(page, 'diff', { subject, version, path, from: all.length })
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
  version: string,
  drafts: readonly Draft[],
): Promise<(draft: Draft) => Draft> {
  const places = new Map<string, Partial<Draft>>()
  for (const own of Map.groupBy(drafts, ({ path }) => path).values()) {
    const rows = await rowsNow(page, subject, version, own)
    for (const draft of own) {
      const line = followLine(draft, draft.rows, rows)
      places.set(draft.id, line === undefined ? { isOutdated: true } : { line, rows, isOutdated: false })
    }
  }
  return draft => ({ ...draft, ...places.get(draft.id) })
}

export function useComments(subject: Subject, review: Review | undefined): Comments {
  const { page, memory } = useApp()
  const cell = memory.unsentCell(`comments ${subject.id}`, Drafts, NONE)
  const all = useStore(cell)
  const written = all.filter(({ text }) => text.trim())
  useEffect(() => {
    let isWanted = true
    // If the diff cannot be read, its files say so, and the comments are followed again when they are sent.
    if (review && cell.get().length > 0) {
      follower(page, subject, review.version, cell.get()).then(
        follow => isWanted && cell.set(cell.get().map(follow)),
        () => {},
      )
    }
    return () => void (isWanted = false)
  }, [page, subject, review, cell])
  return {
    all,
    written,
    add: (path, rows, row) => cell.set([...all, { ...sideOf(row), id: randomHex(8), path, rows, text: '' }]),
    set: ({ id }, text) =>
      cell.set(all.flatMap(each => (each.id !== id ? each : text === undefined ? [] : { ...each, text }))),
    async toSend() {
      const follow = await follower(page, subject, review?.version ?? '', written)
      return written.map(follow).map(({ id: _id, rows: _rows, ...comment }) => comment)
    },
    clear: () => cell.set(NONE),
  }
}
