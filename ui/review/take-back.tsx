import { type ReactNode, useState } from 'react'
import type { UndoFileView } from '../../src/protocol/views.ts'
import { CheckIcon, CloseIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Code, literal, Words } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { call } from '../state/call.ts'

export function LeftAsItIs({ files }: { files: readonly UndoFileView[] }): ReactNode {
  const { undo: copy } = useCopy()
  const say = useSay()
  return files.map(({ path, obstacle }) => (
    <p key={`${path} ${obstacle?.code}`} className="cs-soft">
      <Code>{literal(path)}</Code> <Words>{obstacle ? say(obstacle) : copy.stays}</Words>
    </p>
  ))
}

interface Props {
  /** This is the id of the undo or the restore. */
  readonly action: string
  readonly details?: ReactNode
  readonly onTakenBack?: () => void
  readonly onClose?: () => void
  readonly children: string
}

/** Confirms an undo or a restore, and offers to reverse it. */
export function TakeBack({ action: id, details, onTakenBack, onClose, children }: Props): ReactNode {
  const { page } = useApp()
  const { undo: copy, close } = useCopy()
  const action = useAction()
  const [left, setLeft] = useState<readonly UndoFileView[]>()
  async function takeBack(): Promise<void> {
    setLeft((await call(page, 'take-back', { action: id })).left)
    onTakenBack?.()
  }
  return (
    <div className="cs-stack cs-confirm" role="status">
      <div className="cs-row">
        <CheckIcon size={14} />
        <p className="cs-grow">{left ? (left.length > 0 ? copy.partlyTakenBack : copy.takenBack) : children}</p>
        {left?.length !== 0 && (
          <ActionButton disabled={action.busy} onClick={() => action.attempt(takeBack)}>
            {copy.takeBack}
          </ActionButton>
        )}
        {onClose && (
          <button type="button" className="cs-icon-button" aria-label={`${close}: ${children}`} onClick={onClose}>
            <CloseIcon size={12} />
          </button>
        )}
      </div>
      {!left && details}
      <LeftAsItIs files={left ?? []} />
      <ErrorNote error={action.error} />
    </div>
  )
}
