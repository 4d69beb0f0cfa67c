/** The rows of a diff get their colours from DSH's highlighter, a few at a time, so that scrolling never waits for them. */
import { useEffect, useState } from 'react'
import * as v from 'valibot'
import type { DiffRow } from '../../src/protocol/views.ts'
import { contained } from '../host/contained.ts'
import { languageForPath, useCodeHighlighter } from '../host/primitives.ts'
import { isGap, type Piece } from './layout.ts'

const Lines = v.array(v.array(v.object({ text: v.string(), style: v.object({ color: v.optional(v.string()) }) })))

export type Tokens = v.InferOutput<typeof Lines>[number]

/** A slice ends after this many characters at a line that begins something, and at the latest after three times as many. */
const SLICE_CHARS = 1200
const LONGEST_COLOURED = 500

const waiting = new Set<() => boolean>()

/** Each turn of the browser's loop colours one slice, of the file that has asked last. */
function work(): void {
  const job = [...waiting].at(-1)
  if (job && !job()) waiting.delete(job)
  if (waiting.size > 0) timer = setTimeout(work)
}
let timer: ReturnType<typeof setTimeout> | undefined

/** The old and the new side are coloured apart, since together they are no program. */
function slicesOf(pieces: readonly Piece[], skipped: '+' | '-'): DiffRow[][] {
  const slices: DiffRow[][] = [[]]
  let chars = 0
  for (const piece of pieces) {
    const begins = !isGap(piece) && /^ {0,4}[\p{L}@]/u.test(piece[3])
    if (isGap(piece) || chars > SLICE_CHARS * (begins ? 1 : 3)) [chars] = [0, slices.push([])]
    if (isGap(piece) || piece[0] === skipped || piece[0] === '\\' || piece[3].length > LONGEST_COLOURED) continue
    slices.at(-1)?.push(piece)
    chars += piece[3].length + 1
  }
  return slices.filter(rows => rows.some(([sign]) => skipped === '-' || sign === '-'))
}

export function useColours(path: string, pieces: readonly Piece[], isInView: boolean): WeakMap<DiffRow, Tokens> {
  const highlight = useCodeHighlighter(contained('Colouring code', () => languageForPath(path)))
  const [{ colours }, setColours] = useState(() => ({ colours: new WeakMap<DiffRow, Tokens>() }))
  useEffect(() => {
    const all = isInView ? [...slicesOf(pieces, '-'), ...slicesOf(pieces, '+')] : []
    const place = ([first]: DiffRow[]): number => (first ? pieces.indexOf(first) : 0)
    const slices = all.filter(rows => rows.some(row => !colours.has(row))).sort((a, b) => place(a) - place(b))
    function job(): boolean {
      const rows = slices.shift() ?? []
      const lines = contained('Colouring code', () => highlight(`${rows.map(row => row[3]).join('\n')}\n`))
      if (rows.length === 0 || !v.is(Lines, lines)) return false
      for (const [index, row] of rows.entries()) {
        // The review must show what the file holds, so colours that would change a line's text are not used.
        const tokens = lines[index] ?? []
        colours.set(row, tokens.map(({ text }) => text).join('') === row[3] ? tokens : [])
      }
      setColours({ colours })
      return slices.length > 0
    }
    if (slices.length === 0) return undefined
    waiting.add(job)
    clearTimeout(timer)
    timer = setTimeout(work)
    return () => void waiting.delete(job)
  }, [highlight, pieces, isInView, colours])
  return colours
}
