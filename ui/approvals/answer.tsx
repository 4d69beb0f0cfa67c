/** The board and the card above the input both answer approvals with these hooks and buttons. */
import type { ReactNode } from 'react'
import type { Approval } from '../host/port.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useStore } from '../state/app.ts'
import { Refused } from '../state/call.ts'

export interface Answering {
  readonly busy: boolean
  readonly error: unknown
  readonly answer: (allow: boolean) => void
}

export function useReason(approval: Approval | undefined): string | undefined {
  const language = useStore(useApp().page.language)
  return approval?.reason[language]
}

export function useAnswer(approval: Approval | undefined): Answering {
  const { needs: copy } = useCopy()
  const action = useAction()
  const answer = (allow: boolean): void =>
    action.attempt(async () => {
      if (!(await approval?.answer(allow))) throw new Refused({ error: copy.notTaken })
    })
  return { busy: action.busy, error: action.error, answer }
}

export function AnswerButtons({ busy, answer }: Answering): ReactNode {
  const { needs: copy } = useCopy()
  return (
    <>
      <ActionButton disabled={busy} onClick={() => answer(false)}>
        {copy.reject}
      </ActionButton>
      <ActionButton variant="primary" disabled={busy} onClick={() => answer(true)}>
        {copy.allow}
      </ActionButton>
    </>
  )
}
