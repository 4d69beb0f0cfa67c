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

/** Gives `onto` with the change from `base` to `changed`, or nothing where both have changed the same or adjoining lines. */
export function replayed(base: string, changed: string, onto: string): string | undefined {
  const lines = linesOf(base)
  const [ours, theirs] = [editsBetween(lines, changed), editsBetween(lines, onto)]
  if (!ours || !theirs) return undefined
  const edits = [...ours, ...theirs].sort((a, b) => a.start - b.start)
  if (edits.some(({ start }, index) => start <= (edits[index - 1]?.end ?? -1))) return undefined
  const pieces = edits.flatMap((edit, index) => [...lines.slice(edits[index - 1]?.end, edit.start), ...edit.lines])
  return [...pieces, ...lines.slice(edits.at(-1)?.end)].join('')
}
