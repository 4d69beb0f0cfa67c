/** The page reviews tasks, plans and lines of work alike, through these two interfaces. */
import type { UndoableWork } from '../../changes/undo/undo.ts'
import type { Git } from '../../disk/git/git.ts'
import type { Span } from '../../ledger/reading.ts'
import type { DiffFile, Pictures, ReviewFacts } from '../../protocol/views.ts'
import type { Patch } from './rows.ts'

export interface DiffSource {
  files(): Promise<readonly DiffFile[]>
  /** Gives nothing for a path that `files` does not list, so that the page can read no other file. */
  patch(path: string): Promise<Patch | undefined>
  /** Gives the whole text that a listed file has after the change. */
  text(path: string): Promise<string | undefined>
  /** Gives a word that changes whenever a listed file does. */
  stampOf(path: string): Promise<string | undefined>
  pictures?(path: string): Promise<Pictures>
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

/** This work is a row of commits. */
export interface CommittedWork extends Span {
  readonly git: Git
  /** `moving` work is with its workers, and `over` work is merged or discarded. */
  readonly state: 'moving' | 'at-rest' | 'over'
  /** A worker has resolved a conflict in each of these files. */
  readonly resolved: readonly string[]
}

/** Work that has changed nothing yet is neither `committed` nor `shared`. */
export interface Reviewable {
  readonly facts: ReviewFacts
  readonly committed?: CommittedWork | undefined
  readonly shared?: SharedWork | undefined
}
