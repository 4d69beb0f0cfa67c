import type { ReactNode } from 'react'
import { useReviewCopy } from '../copy/review.ts'
import { CloseIcon } from '../host/primitives.ts'
import { Tag } from '../kit/status.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { Code, literal, Words } from '../kit/text.tsx'
import { useCopy, useWork } from '../state/app.ts'
import type { Comments, Draft } from './comments.ts'
import { placeOf } from './threads.tsx'

interface Props {
  readonly draft: Draft
  readonly comments: Comments
}

/** Says which task's worker a comment goes to, before it is sent. */
export function Recipient({ draft, comments }: Props): ReactNode {
  const copy = useReviewCopy()
  const title = useWork(comments.recipientOf(draft))?.title
  return (
    title && (
      <span className="cs-faint">
        <Words>{copy.goesTo(title)}</Words>
      </span>
    )
  )
}

export function RemoveComment({ draft, comments }: Props): ReactNode {
  const { review: copy } = useCopy()
  return (
    <button
      type="button"
      className="cs-icon-button"
      aria-label={copy.removeComment}
      onClick={() => comments.set(draft, undefined)}
    >
      <CloseIcon size={12} />
    </button>
  )
}

export function CommentBox({ draft, comments, autoFocus = false }: Props & { autoFocus?: boolean }): ReactNode {
  const { review: copy } = useCopy()
  const more = useReviewCopy()
  return (
    <div className="cs-comment">
      <div className="cs-row">
        <TextBox
          label={copy.comment}
          value={draft.text}
          autoFocus={autoFocus}
          onChange={text => comments.set(draft, text)}
        />
        <RemoveComment draft={draft} comments={comments} />
      </div>
      <div className="cs-row cs-wrap">
        {draft.from && <span className="cs-faint">{more.range(draft.from, draft.line)}</span>}
        <Recipient draft={draft} comments={comments} />
      </div>
    </div>
  )
}

/** A comment whose line has changed stands above the diff, with the line as it was. */
export function OutdatedComments({ comments }: { comments: Comments }): ReactNode {
  const { review: copy } = useCopy()
  return comments.all
    .filter(({ isOutdated }) => isOutdated)
    .map(draft => (
      <section key={draft.id} className="cs-stack" aria-label={copy.outdatedComment}>
        <div className="cs-row cs-wrap">
          <Tag tone="warning">{copy.outdatedComment}</Tag>
          <Code>{placeOf(draft)}</Code>
          <span className="cs-faint">{copy.lineWas}</span>
          <Code>{literal(draft.code ?? '')}</Code>
        </div>
        <CommentBox draft={draft} comments={comments} />
      </section>
    ))
}
