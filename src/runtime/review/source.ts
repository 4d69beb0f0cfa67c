/** The page reviews tasks, plans and lines of work alike, through these two interfaces. */
import type { UndoableWork } from '../../changes/undo/undo.ts'
import type { DiffFile, ReviewFacts } from '../../protocol/views.ts'
import type { Patch } from './rows.ts'

export interface DiffSource {
  files(): Promise<readonly DiffFile[]>
  /** Gives nothing for a path that `files` does not list, so that the page can read no other file. */
  patch(path: string): Promise<Patch | undefined>
}

/** This work was done in a shared checkout, so it can be undone file by file. */
export interface SharedWork {
  readonly work: UndoableWork
  /** Paths are shown relative to this folder. */
  readonly folder: string
  readonly isUnderWay: boolean
  afterUndo?(paths: readonly string[]): Promise<void>
  afterTakeBack?(paths: readonly string[]): Promise<void>
}

export interface Reviewable {
  readonly facts: ReviewFacts
  readonly diff: DiffSource
  readonly shared?: SharedWork | undefined
}

export const NO_DIFF: DiffSource = { files: async () => [], patch: async () => undefined }
