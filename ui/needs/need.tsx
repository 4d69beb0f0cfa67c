import type { ReactNode } from 'react'
import { ErrorNote } from '../kit/error-note.tsx'
import { Tag, type Tone } from '../kit/status.tsx'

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
    <li className="cs-need" aria-label={kind}>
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
