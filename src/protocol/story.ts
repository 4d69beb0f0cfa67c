/** These types describe what the review tells around its diff. */
import type { Few } from './reasons/table.ts'

/** A thread is a comment that the person has sent, with what came of it. One without a path is a note on the whole. */
export interface ThreadView {
  readonly id: string
  readonly text: string
  readonly task: string
  readonly path: string | undefined
  /** The comment was about these lines, which had the text `code`. Those that were removed have their old numbers. */
  readonly isRemoved: boolean | undefined
  readonly from: number | undefined
  readonly line: number | undefined
  readonly code: string | undefined
  /** The comment now belongs under the line with this number. */
  readonly at: number | undefined
  /** This says what has changed since. It is missing while the worker is at it, and where it is not known. */
  readonly changed: 'lines' | 'file' | 'nothing' | undefined
  readonly reply: string | undefined
}

export interface Story {
  /** These are the person's words that led to the work. */
  readonly asked: string
  /** A task that can be dropped has the other tasks that would go with it. */
  readonly tasks: readonly {
    readonly id: string
    readonly summary: string
    readonly dropsToo?: readonly string[] | undefined
  }[]
  readonly threads: readonly ThreadView[]
  /** A task has used this much. A plan's bill is in the feed. */
  readonly bill: { readonly tokens: number; readonly cost: number | undefined } | undefined
}

/** The outlook says what a merge would meet now. */
export interface Outlook {
  /** The target has this many commits that the work was not made on. */
  readonly newer: number
  /** Those commits have changed these files of the work. */
  readonly overlap: Few
  /** The person's uncommitted changes to these files would stop the merge. */
  readonly inTheWay: Few
}
