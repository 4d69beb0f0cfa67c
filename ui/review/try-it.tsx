import { type ReactNode, useEffect, useState } from 'react'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { useOpenSession } from '../kit/session-link.tsx'
import type { Action } from '../state/actions.ts'
import { useApp, useCanOpen, useCopy, useSection } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'

interface Trying {
  readonly button: ReactNode
  /** The checkout could not be made, or its set-up has failed. */
  readonly problem: ReactNode
}

/** Opens the try-out's session once that is ready, if the person is still waiting here. The board lists it in any case. */
export function useTryIt(taskId: string, action: Action): Trying {
  const { page } = useApp()
  const copy = useCopy().delivery.tryout
  const [awaited, setAwaited] = useState<string>()
  const { state, sessionId = '', problem } = useSection('tryouts')?.find(({ id }) => id === awaited) ?? {}
  const [open, canOpen] = [useOpenSession(), useCanOpen(sessionId)]
  const isReady = state === 'ready' && canOpen
  function enter(): void {
    open(sessionId)
    page.showFilesAndTerminal(sessionId)
  }
  useEffect(() => void (isReady && !problem && enter()))
  const isPreparing = state === 'preparing'
  const start = (): void => action.attempt(() => call(page, 'try-it', { taskId }).then(setAwaited))
  return {
    button: (
      <ActionButton disabled={action.busy || isPreparing} onClick={isReady ? enter : start}>
        {isPreparing ? copy.preparing : isReady ? copy.openAnyway : copy.open}
      </ActionButton>
    ),
    problem: <ErrorNote error={problem && new Refused({ error: '', reason: problem })} />,
  }
}
