import type { ReactNode } from 'react'
import { CloseIcon } from '../host/primitives.ts'
import { Tag } from '../kit/status.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { Code, literal } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import type { Comments, Draft } from './comments.ts'
import { isAt } from './follow-line.ts'

interface Props {
  readonly draft: Draft
  readonly comments: Comments
}

export function textAt(draft: Draft): string | undefined {
  return draft.rows.find(row => isAt(row, draft))?.[3]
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
  return (
    <div className="cs-row cs-comment">
      <TextBox
        label={copy.comment}
        value={draft.text}
        autoFocus={autoFocus}
        onChange={text => comments.set(draft, text)}
      />
      <RemoveComment draft={draft} comments={comments} />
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
          <Code>{literal(`${draft.path}:${draft.line}`)}</Code>
          <span className="cs-faint">{copy.lineWas}</span>
          <Code>{literal(textAt(draft) ?? '')}</Code>
        </div>
        <CommentBox draft={draft} comments={comments} />
      </section>
    ))
}
