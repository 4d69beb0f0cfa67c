/** This file draws the rows of one file's diff, with the person's comments between them. */
import { Fragment, type KeyboardEvent, memo, type MouseEvent, type ReactNode, useState } from 'react'
import type { DiffRow } from '../../src/protocol/views.ts'
import { CloseIcon } from '../host/primitives.ts'
import { TextBox } from '../kit/text-box.tsx'
import { literal } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { type Comments, isAt, type Place } from './comments.ts'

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

function placeOf(path: string, [sign, before, after]: DiffRow): Place {
  return { path, line: sign === '-' ? before : after, isRemoved: sign === '-' }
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
  readonly rows: readonly DiffRow[]
  /** This is missing where nobody could be sent a comment. */
  readonly comments: Comments | undefined
}

export function Rows({ path, rows, comments }: Props): ReactNode {
  const { review: copy } = useCopy()
  const [active, setActive] = useState<number>()
  const own = comments?.all.filter(comment => comment.path === path) ?? []
  const commentAt = (row: DiffRow): (typeof own)[number] | undefined =>
    own.find(comment => isAt(comment, placeOf(path, row)))

  // One listener serves all rows, so that typing a comment draws none of them again.
  function onClick({ target }: MouseEvent): void {
    const index = Number((target as HTMLElement).closest<HTMLElement>('[data-row]')?.dataset.row)
    const row = rows[index]
    if (!row) return
    setActive(index)
    comments?.set(placeOf(path, row), commentAt(row)?.text ?? '')
  }
  return (
    <div className="cs-diff" onClick={onClick} onKeyDown={stepThroughLines}>
      {rows.map((row, index) => {
        const comment = commentAt(row)
        return (
          <Fragment key={index}>
            <Row row={row} index={index} tabIndex={comments && (index === (active ?? 1) ? 0 : -1)} />
            {comment && (
              <div className="cs-row cs-comment">
                <TextBox
                  label={copy.comment}
                  value={comment.text}
                  autoFocus={index === active}
                  onChange={text => comments?.set(comment, text)}
                />
                <button
                  type="button"
                  className="cs-icon-button"
                  aria-label={copy.removeComment}
                  onClick={() => comments?.set(comment, undefined)}
                >
                  <CloseIcon size={12} />
                </button>
              </div>
            )}
          </Fragment>
        )
      })}
    </div>
  )
}
