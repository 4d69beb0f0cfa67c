/** This file draws the rows of one file's diff, with the findings, the threads and the person's comments between them. */
import { Fragment, type KeyboardEvent, type MouseEvent, type ReactNode, useMemo, useState } from 'react'
import type { DiffRow } from '../../src/protocol/views.ts'
import { useReviewCopy } from '../copy/review.ts'
import { literal } from '../kit/text.tsx'
import { useColours } from './colours.ts'
import { CommentBox } from './comment-box.tsx'
import type { Comments, Draft } from './comments.ts'
import { isAt, sideOf } from './follow-line.ts'
import { type Gap, isGap, marksIn, pairsOf, type Piece } from './layout.ts'
import { Line, type LineProps } from './line.tsx'
import { placeOf } from './threads.tsx'

/** A larger gap opens this many lines at a time, from either end. */
const LINES_AT_ONCE = 20

type Open = (from: number, to: number, shift: number) => void

function Hidden({
  gap: { from, to, shift, heading },
  isLast,
  onOpen,
}: {
  gap: Gap
  isLast: boolean
  onOpen: Open
}): ReactNode {
  const copy = useReviewCopy()
  const opener = (label: string, first: number, last: number): ReactNode => (
    <button type="button" className="cs-more" aria-expanded={false} onClick={() => onOpen(first, last, shift)}>
      {label}
    </button>
  )
  const isSmall = to !== undefined && to - from < 2 * LINES_AT_ONCE
  return (
    <div className="cs-hunk cs-row">
      {isSmall && opener(copy.showLines(to - from + 1), from, to)}
      {!isSmall && from > 1 && opener(copy.showBelow, from, from + LINES_AT_ONCE - 1)}
      {!isSmall && !isLast && to !== undefined && opener(copy.showAbove(LINES_AT_ONCE), to - LINES_AT_ONCE + 1, to)}
      <span className="cs-one-line">{literal(heading)}</span>
    </div>
  )
}

function stepThroughLines(event: KeyboardEvent<HTMLElement>): void {
  const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0
  const buttons = step ? [...event.currentTarget.querySelectorAll<HTMLElement>('[data-row]')] : []
  const index = buttons.indexOf(event.target as HTMLElement)
  if (index < 0) return
  event.preventDefault()
  buttons[index + step]?.focus()
}

interface Props {
  readonly path: string
  /** These are the diff's own rows, and `pieces` has the context that was opened among them. */
  readonly rows: readonly DiffRow[]
  readonly pieces: readonly Piece[]
  readonly isSplit: boolean
  readonly isInView: boolean
  /** This is missing where nobody could be sent a comment. */
  readonly comments: Comments | undefined
  /** Gives the findings and the threads that stand under a row. */
  readonly under: (row: DiffRow) => ReactNode
  readonly onOpen: Open
}

export function Rows({ path, rows, pieces, isSplit, isInView, comments, under, onOpen }: Props): ReactNode {
  const [active, setActive] = useState<DiffRow>()
  const colours = useColours(path, pieces, isInView)
  const marks = useMemo(() => marksIn(rows), [rows])
  const lines = useMemo(() => pieces.filter((piece): piece is DiffRow => !isGap(piece) && piece[0] !== '\\'), [pieces])
  const own = comments?.all.filter(comment => comment.path === path && !comment.isOutdated) ?? []
  // For a moment after the diff has changed, a comment still has the old number of its line.
  const commentAt = (row: DiffRow): Draft | undefined => own.find(each => isAt(row, each) && row[3] === each.code)
  // A comment from another view of the file, or from context that is closed again, stands at the top.
  const unplaced = own.filter(each => !lines.some(row => commentAt(row) === each))
  const ranges = own.filter(each => each.from !== undefined && !unplaced.includes(each))
  const isInRange = (row: DiffRow): boolean =>
    ranges.some(({ from = 0, line, isRemoved }) => from <= row[isRemoved ? 1 : 2] && row[isRemoved ? 1 : 2] <= line)

  // One listener serves all rows, so that typing a comment draws none of them again.
  function onClick({ target, shiftKey }: MouseEvent): void {
    const number = Number((target as HTMLElement).closest<HTMLElement>('[data-row]')?.dataset.row)
    const row = lines.find(each => isAt(each, { line: Math.abs(number), isRemoved: number < 0 }))
    if (!row) return
    const [begun, { line, isRemoved }] = [shiftKey && active ? commentAt(active) : undefined, sideOf(row)]
    const isRange = active && begun?.isRemoved === isRemoved && line !== begun.line
    const end = isRange && line < begun.line ? active : row
    setActive(end)
    if (isRange) comments?.stretch(begun, Math.min(line, begun.from ?? begun.line), end)
    else if (!commentAt(row)) comments?.add(path, lines, row)
  }

  function lineOf(row: DiffRow, side?: LineProps['side']): ReactNode {
    const takesComment = comments && (side !== 'before' || row[0] === '-')
    const tabIndex = takesComment ? (row === (active ?? lines[0]) ? 0 : -1) : undefined
    const looks = { tokens: colours.get(row), marks: marks.get(row), isInRange: isInRange(row) }
    return <Line row={row} tabIndex={tabIndex} {...(side && { side })} {...looks} />
  }
  function remarksOn(row: Piece | undefined): ReactNode {
    if (!row || isGap(row)) return null
    const draft = commentAt(row)
    return (
      <>
        {under(row)}
        {comments && draft && <CommentBox draft={draft} comments={comments} autoFocus={row === active} />}
      </>
    )
  }
  const pairs = useMemo(
    () => (isSplit ? pairsOf(pieces) : pieces.map(piece => [undefined, piece] as const)),
    [isSplit, pieces],
  )
  return (
    <div className="cs-diff" onClick={onClick} onKeyDown={stepThroughLines}>
      {comments &&
        unplaced.map(draft => (
          <div key={draft.id}>
            <div className="cs-hunk cs-one-line">{`${placeOf(draft)} ${literal(draft.code ?? '')}`}</div>
            <CommentBox draft={draft} comments={comments} />
          </div>
        ))}
      {pairs.map(([left, right], index) => {
        const piece = right ?? left
        if (!piece) return null
        if (isGap(piece))
          return <Hidden key={`gap ${piece.from}`} gap={piece} isLast={piece === pieces.at(-1)} onOpen={onOpen} />
        const half = (row: Piece | undefined, side: LineProps['side']): ReactNode =>
          row && !isGap(row) ? lineOf(row, side) : <div className="cs-no-line" />
        return (
          <Fragment key={piece[0] === '\\' ? index : `${piece[1]} ${piece[2]}`}>
            {isSplit && piece[0] !== '\\' ? (
              <div className="cs-pair">
                {half(left, 'before')}
                {half(right, 'after')}
              </div>
            ) : (
              lineOf(piece)
            )}
            {left !== right && remarksOn(left)}
            {remarksOn(right)}
          </Fragment>
        )
      })}
    </div>
  )
}
