import type { ReactNode } from 'react'
import type { ClashView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { Line } from '../review/line.tsx'
import { useCopy } from '../state/app.ts'

interface Props {
  readonly path: string
  readonly clash: ClashView
  readonly busy: boolean
  readonly onReplace: () => void
  readonly onKeep: () => void
}

/** Shows what a file would lose if its lost version replaced it, and lets the person choose. */
export function Clash({ path, clash: { diff }, busy, onReplace, onKeep }: Props): ReactNode {
  const { losses: copy } = useCopy()
  return (
    <div className="cs-stack cs-clash" role="group" aria-label={path}>
      <p>
        {copy.clash} {diff ? copy.clashLines : copy.clashBinary}
      </p>
      {diff && (
        <div className="cs-diff">
          {diff.rows.map((row, index) => (
            <Line key={index} row={row} />
          ))}
        </div>
      )}
      {diff && diff.more > 0 && <p className="cs-faint">{copy.clashMore(diff.more)}</p>}
      <div className="cs-actions">
        <ActionButton variant="ghost" disabled={busy} onClick={onKeep}>
          {copy.keepFile}
        </ActionButton>
        <ActionButton disabled={busy} onClick={onReplace}>
          {copy.replaceFile}
        </ActionButton>
      </div>
    </div>
  )
}
