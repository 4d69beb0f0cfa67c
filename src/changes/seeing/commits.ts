/**
 * The person can adjust a change before committing it, or commit only a part. The commit then has a version that no
 * change made, so this file finds by their lines which changes it holds.
 */
import { type Change, type Span, versionsIn } from '../change.ts'
import type { TextOf } from '../contents.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../version.ts'
import { sharesLines } from './survival.ts'

/** The restores and undos of a file that can still be taken back must not take a commit's lines with them. */
function reversibleOf(history: History, path: string): Change[] {
  return history.actions(path).filter(({ inCommit }) => !inCommit)
}

/** Lists the versions whose texts `noteCommit` may ask for, apart from those of the sightings. */
export function versionsForCommit(history: History, path: string, commit: Span, isClean: boolean): Version[] {
  const changes = [...(isClean ? [] : history.open(path)), ...reversibleOf(history, path)]
  return isClean && changes.length === 0 ? [] : versionsIn([commit, ...changes])
}

/** `commit` is how the commit's version of the file has changed. Call this once the exact matches are closed. */
export function noteCommit(
  history: History,
  path: string,
  commit: Span,
  present: Version,
  isExact: boolean,
  textOf: TextOf,
): void {
  // What cannot be compared may be in both.
  const isIn = (span: Span, change: Change): boolean => {
    const [before, after, from, to] = versionsIn([change, span]).map(textOf)
    if (before === undefined || after === undefined || from === undefined || to === undefined) return true
    return sharesLines({ before, after }, { before: from, after: to })
  }
  for (const change of reversibleOf(history, path)) if (isIn(commit, change)) history.amend(change, { inCommit: true })
  const open = isExact ? [] : history.open(path)
  for (const change of open.slice(0, open.findLastIndex(each => isIn(commit, each)) + 1)) {
    if (!isIn({ before: commit.after, after: present }, change)) history.amend(change, { state: 'committed' })
    else if (isIn(commit, change)) history.amend(change, { inCommit: true })
  }
}
