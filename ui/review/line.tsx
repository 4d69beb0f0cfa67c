/** This file draws one line of a diff. */
import { memo, type ReactNode } from 'react'
import type { DiffRow } from '../../src/protocol/views.ts'
import { literal } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import type { Tokens } from './colours.ts'
import type { Mark } from './layout.ts'

export interface LineProps {
  readonly row: DiffRow
  readonly tokens?: Tokens | undefined
  readonly marks?: readonly Mark[] | undefined
  /** Side by side, a line shows only the number of its own side. */
  readonly side?: 'before' | 'after'
  /** The line has a button for a comment if this is given. Only one button of a file is a stop for the Tab key. */
  readonly tabIndex?: number | undefined
  readonly isInRange?: boolean
}

function codeOf(text: string, tokens: Tokens = [], marks: readonly Mark[] = []): ReactNode {
  if (tokens.length + marks.length === 0) return literal(text)
  let end = 0
  const coloured = tokens.map(({ text: own, style: { color } }) => ({ end: (end += own.length), color }))
  const cuts = [...new Set([0, ...coloured.map(each => each.end), ...marks.flat(), text.length])].sort((a, b) => a - b)
  return cuts.slice(0, -1).map((start, index) => {
    const Element = marks.some(mark => mark[0] <= start && start < mark[1]) ? 'mark' : 'span'
    return (
      <Element key={start} style={{ color: coloured.find(each => each.end > start)?.color }}>
        {literal(text.slice(start, cuts[index + 1]))}
      </Element>
    )
  })
}

export const Line = memo(function Line({ row, tokens, marks, side, tabIndex, isInRange }: LineProps): ReactNode {
  const { review: copy } = useCopy()
  const [sign, before, after, text] = row
  if (sign === '@' || sign === '\\')
    return <div className="cs-hunk">{sign === '@' ? literal(text) : copy.noNewline}</div>
  const numbers = (
    <>
      {side !== 'after' && <span>{before || ''}</span>}
      {side !== 'before' && <span>{after || ''}</span>}
    </>
  )
  return (
    <div className="cs-diff-row" data-sign={sign} data-in-range={isInRange || undefined}>
      {tabIndex === undefined ? (
        <span className="cs-gutter">{numbers}</span>
      ) : (
        <button
          type="button"
          className="cs-gutter"
          data-row={sign === '-' ? -before : after}
          tabIndex={tabIndex}
          aria-label={copy.commentOn(after || before, sign === '-')}
        >
          {numbers}
        </button>
      )}
      <span className="cs-sign">{sign}</span>
      <code>{codeOf(text, tokens, marks)}</code>
    </div>
  )
})
