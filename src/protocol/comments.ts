import { inertJson } from '../util/text.ts'
import type { LineComment } from './views.ts'

/**
 * Joins the person's note and their comments on a diff into one text. A comment's line is not quoted, because that is
 * the worker's text and would pass for the person's.
 */
export function wordsOf(comments: readonly LineComment[], note: string): string {
  const placed = comments.map(
    ({ path, from, line, isRemoved, isOutdated, text }) =>
      `In ${inertJson(path)}, ${isRemoved ? 'removed ' : ''}${from && from < line ? `lines ${from} to ${line}` : `line ${line}`}${isOutdated ? ' of an earlier version, which has changed since' : ''}:\n${text}`,
  )
  return [note, ...placed].filter(Boolean).join('\n\n')
}
