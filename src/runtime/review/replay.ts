/** This file makes a change again in a text that others have changed since. It is only for showing, and writes nothing. */
import { diffArrays } from 'diff/lib/diff/array.js'

/** The search for the shortest diff holds DSH's only thread. */
const SEARCH_MS = 150

/** An edit replaces the lines from `start` up to `end` of the common text. */
interface Edit {
  readonly start: number
  end: number
  lines: readonly string[]
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []

function editsBetween(before: readonly string[], after: string): Edit[] | undefined {
  const parts = diffArrays([...before], linesOf(after), { timeout: SEARCH_MS })
  const edits: Edit[] = []
  let at = 0
  for (const { added, removed, count, value } of parts ?? []) {
    if ((added || removed) && edits.at(-1)?.end !== at) edits.push({ start: at, end: at, lines: [] })
    if (!added) at += count
    const last = edits.at(-1)
    if (last && added) last.lines = value
    if (last && removed) last.end = at
  }
  return parts && edits
}

function applied(lines: readonly string[], edits: readonly Edit[], start: number, end: number): string {
  const pieces = edits.flatMap((edit, index) => [
    ...lines.slice(edits[index - 1]?.end ?? start, edit.start),
    ...edit.lines,
  ])
  return [...pieces, ...lines.slice(edits.at(-1)?.end ?? start, end)].join('')
}

/**
 * Gives `onto` with the change from `base` to `changed`. Where both have changed the same lines, it has both versions of
 * them, so that a diff from it shows what a resolution has dropped of either.
 */
export function replayed(base: string, changed: string, onto: string): string | undefined {
  const lines = linesOf(base)
  const [ours, theirs] = [editsBetween(lines, changed), editsBetween(lines, onto)]
  if (!ours || !theirs) return undefined
  const passages: Edit[] = []
  for (const { start, end } of [...ours, ...theirs].sort((a, b) => a.start - b.start)) {
    const last = passages.at(-1)
    if (last && (start < last.end || start === last.start)) last.end = Math.max(last.end, end)
    else passages.push({ start, end, lines: [] })
  }
  for (const passage of passages) {
    const { start, end } = passage
    const versions = [theirs, ours]
      .map(edits => edits.filter(edit => edit.start === start || (edit.start > start && edit.start < end)))
      .flatMap(own => (own.length > 0 ? applied(lines, own, start, end) : []))
    passage.lines = [...new Set(versions)]
  }
  return applied(lines, passages, 0, lines.length)
}
