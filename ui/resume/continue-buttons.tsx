import type { ReactNode } from 'react'
import type { InterruptionView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import type { Action } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'

export function ContinueButtons({ of, action }: { of: InterruptionView; action: Action }): ReactNode {
  const copy = useCopy()
  const { sessionId, cut, continuing } = of
  const disabled = action.busy || continuing
  return (
    <>
      {cut && (
        <ActionButton
          variant="ghost"
          disabled={disabled}
          onClick={() => action.send('dismiss-interruption', { sessionId })}
        >
          {copy.dismiss}
        </ActionButton>
      )}
      <ActionButton
        variant={cut ? 'primary' : 'outline'}
        disabled={disabled}
        onClick={() => action.send('continue', { sessionId })}
      >
        {continuing ? copy.resume.continuing : copy.resume.continue}
      </ActionButton>
    </>
  )
}
