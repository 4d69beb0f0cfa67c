import type { ReactNode } from 'react'
import type { WorkView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { useOpenSession } from '../kit/session-link.tsx'
import { Tag, type Tone } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { useCanOpen, useCopy } from '../state/app.ts'
import { useSay } from '../state/say.ts'

interface Props {
  readonly kind: string
  readonly tone?: Tone
  readonly subject: ReactNode
  readonly actions: ReactNode
  readonly error?: unknown
  readonly children: ReactNode
}

/** This is one row for something that waits for the person. */
export function NeedRow({ kind, tone = 'warning', subject, actions, error, children }: Props): ReactNode {
  return (
    <li className="cs-need" aria-label={kind} tabIndex={-1}>
      <div className="cs-row cs-need-head">
        <Tag tone={tone}>{kind}</Tag>
        {subject}
      </div>
      <div className="cs-stack cs-need-body">
        {children}
        <ErrorNote error={error} />
      </div>
      <div className="cs-actions">{actions}</div>
    </li>
  )
}

export function Why({ reason }: { reason: WorkView['note'] }): ReactNode {
  const say = useSay()
  return (
    reason && (
      <p className="cs-soft">
        <Words>{say(reason)}</Words>
      </p>
    )
  )
}

export function OpenSession({ id, variant = 'primary' }: { id: string; variant?: 'primary' | 'outline' }): ReactNode {
  const { needs: copy } = useCopy()
  const [open, canOpen] = [useOpenSession(), useCanOpen(id)]
  return (
    <ActionButton variant={variant} disabled={!canOpen} onClick={() => open(id)}>
      {copy.open}
    </ActionButton>
  )
}
