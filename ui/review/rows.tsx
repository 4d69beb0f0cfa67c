/** This file draws the rows of one file's diff, with the reviewer's findings and the person's comments between them. */
import { Fragment, type KeyboardEvent, memo, type MouseEvent, type ReactNode, useState } from 'react'
import type { DiffRow, FindingView } from '../../src/protocol/views.ts'
import { ReviewerFinding } from '../kit/reviewer.tsx'
import { literal } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { CommentBox, textAt } from './comment-box.tsx'
import type { Comments } from './comments.ts'
import { isAt } from './follow-line.ts'

interface RowProps {
  readonly row: DiffRow
  readonly index: number
  /** The row has a button for a comment if this is given. Only one button of a file is a stop for the Tab key. */
  readonly tabIndex: number | undefined
}

const Row = memo(function Row({ row: [sign, before, after, text], index, tabIndex }: RowProps): ReactNode {
  const { review: copy } = useCopy()
  if (sign === '@' || sign === '\\')
    return <div className="cs-hunk">{sign === '@' ? literal(text) : copy.noNewline}</div>
  const numbers = (
    <>
      <span>{before || ''}</span>
      <span>{after || ''}</span>
    </>
  )
  return (
    <div className="cs-diff-row" data-sign={sign}>
      {tabIndex === undefined ? (
        <span className="cs-gutter">{numbers}</span>
      ) : (
        <button
          type="button"
          className="cs-gutter"
          data-row={index}
          tabIndex={tabIndex}
          aria-label={copy.commentOn(after || before, sign === '-')}
        >
          {numbers}
        </button>
      )}
      <span className="cs-sign">{sign}</span>
      <code>{literal(text)}</code>
    </div>
  )
})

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
  readonly rows: readonly DiffRow[]
  /** This is missing where nobody could be sent a comment. */
  readonly comments: Comments | undefined
  readonly findings?: readonly FindingView[]
}

export function Rows({ path, rows, comments, findings }: Props): ReactNode {
  const [active, setActive] = useState<number>()
  const own = comments?.all.filter(comment => comment.path === path && !comment.isOutdated) ?? []
  // For a moment after the diff has changed, a comment still has the old number of its line.
  const commentAt = (row: DiffRow): (typeof own)[number] | undefined =>
    own.find(comment => isAt(row, comment) && row[3] === textAt(comment))

  // One listener serves all rows, so that typing a comment draws none of them again.
  function onClick({ target }: MouseEvent): void {
    const index = Number((target as HTMLElement).closest<HTMLElement>('[data-row]')?.dataset.row)
    const row = rows[index]
    if (!row) return
    setActive(index)
    if (!commentAt(row)) comments?.add(path, rows, row)
  }
  return (
    <div className="cs-diff" onClick={onClick} onKeyDown={stepThroughLines}>
      {rows.map((row, index) => {
        const comment = commentAt(row)
        return (
          <Fragment key={index}>
            <Row row={row} index={index} tabIndex={comments && (index === (active ?? 1) ? 0 : -1)} />
            {findings?.map((each, at) => each.line === row[2] && <ReviewerFinding key={at} finding={each} />)}
            {comments && comment && <CommentBox draft={comment} comments={comments} autoFocus={index === active} />}
          </Fragment>
        )
      })}
    </div>
  )
}
