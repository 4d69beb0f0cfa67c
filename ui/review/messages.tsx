/** The review shows the message that each commit is to have, and lets the person write their own. */
import { type ReactNode, useState } from 'react'
import { type CommitView, MESSAGE_CHARS } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { Prose } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useUnsentText } from '../state/app.ts'
import { call } from '../state/call.ts'

export function Message({ commit, refresh }: { commit: CommitView; refresh: () => void }): ReactNode {
  const { taskId, title, message, by, canReword } = commit
  const { page } = useApp()
  const copy = useCopy().delivery.messages
  const action = useAction()
  const [typed, setTyped] = useUnsentText(`message ${taskId}`)
  const [isEditing, setEditing] = useState(typed !== '')
  function edit(text: string | undefined): void {
    setTyped(text ?? '')
    setEditing(text !== undefined)
    action.clearError()
  }
  const save = (text: string): void =>
    action.attempt(() =>
      call(page, 'reword', { taskId, message: text })
        .then(() => edit(undefined))
        .finally(refresh),
    )
  const canSave = !action.busy && typed.trim() !== ''
  if (!isEditing || !canReword) {
    return (
      <div className="cs-commit" role="group" aria-label={copy.title}>
        <Prose>{message}</Prose>
        <div className="cs-row cs-fixed">
          <span className="cs-faint">{copy.by[by]}</span>
          {canReword && (
            <ActionButton variant="ghost" onClick={() => edit(message)}>
              {copy.edit}
            </ActionButton>
          )}
        </div>
      </div>
    )
  }
  return (
    <div className="cs-stack" role="group" aria-label={copy.title}>
      <TextBox
        label={copy.label(title)}
        value={typed}
        maxLength={MESSAGE_CHARS}
        autoFocus
        onChange={setTyped}
        onSubmit={() => canSave && save(typed)}
      />
      <ErrorNote error={action.error} />
      <div className="cs-actions cs-wrap">
        {by === 'person' && (
          <ActionButton variant="ghost" disabled={action.busy} onClick={() => save('')}>
            {copy.reset}
          </ActionButton>
        )}
        <ActionButton variant="ghost" disabled={action.busy} onClick={() => edit(undefined)}>
          {copy.cancel}
        </ActionButton>
        <ActionButton disabled={!canSave} onClick={() => save(typed)}>
          {copy.save}
        </ActionButton>
      </div>
    </div>
  )
}
