import { type ReactNode, useState } from 'react'
import type { Subject } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { Tag } from '../kit/status.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { Code, visible, Words } from '../kit/text.tsx'
import { useTasksOf } from '../plans/progress.tsx'
import { useCopy, useUnsentText } from '../state/app.ts'
import { Recipient, RemoveComment } from './comment-box.tsx'
import type { Comments } from './comments.ts'
import { placeOf } from './threads.tsx'

export interface Request {
  readonly note: string
  readonly noteFor: string | undefined
  /** Call this once the words have arrived. */
  readonly forget: () => void
}

interface Props {
  readonly subject: Subject
  readonly comments: Comments
  readonly busy: boolean
  readonly onSend: (request: Request) => void
  readonly onCancel: () => void
}

/** Lists the comments once more, takes a note on the whole, and sends both. */
export function RequestChanges({ subject, comments, busy, onSend, onCancel }: Props): ReactNode {
  const { review: copy } = useCopy()
  const [typed, setTyped] = useUnsentText(`note ${subject.id}`)
  const tasks = useTasksOf(subject.id).filter(({ status }) => status !== 'cancelled')
  const [picked, pick] = useState('')
  const { written } = comments
  const note = typed.trim()
  const noteFor = tasks.length === 1 ? tasks[0]?.id : picked || undefined
  const canSend = !busy && (note ? tasks.length === 0 || noteFor !== undefined : written.length > 0)

  function forget(): void {
    comments.clear()
    setTyped('')
  }
  const send = (): void => void (canSend && onSend({ note, noteFor, forget }))
  return (
    <>
      <div className="cs-stack cs-review-panel" role="group" aria-label={copy.requestChanges}>
        <p className="cs-soft">
          {subject.kind === 'line' ? copy.toSession : tasks.length > 1 ? copy.toWorkers : copy.toWorker}
        </p>
        {written.map(comment => (
          <div key={comment.id} className="cs-row cs-unsent">
            {comment.isOutdated && <Tag tone="warning">{copy.outdatedComment}</Tag>}
            <p className="cs-one-line">
              <Code>{placeOf(comment)}</Code> <Words>{comment.text}</Words>
            </p>
            <Recipient draft={comment} comments={comments} />
            <RemoveComment draft={comment} comments={comments} />
          </div>
        ))}
        <TextBox label={copy.note} value={typed} autoFocus onChange={setTyped} onSubmit={send} />
        {tasks.length > 1 && note && (
          <label className="cs-row">
            <span className="cs-fixed">{copy.noteFor}</span>
            <select className="cs-select cs-wide" value={picked} onChange={event => pick(event.target.value)}>
              <option value="">{copy.chooseTask}</option>
              {tasks.map(({ id, title }) => (
                <option key={id} value={id}>
                  {visible(title)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div className="cs-actions">
        <ActionButton variant="ghost" onClick={onCancel}>
          {copy.back}
        </ActionButton>
        <ActionButton variant="primary" disabled={!canSend} onClick={send}>
          {subject.kind === 'line' ? copy.putInInput : copy.send}
        </ActionButton>
      </div>
    </>
  )
}
