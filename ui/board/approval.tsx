import { type ReactNode, useMemo } from 'react'
import type { ApprovalView } from '../../src/board/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { SessionLink, useOpenSession } from '../kit/session-link.tsx'
import { FullText } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCanOpen, useCopy, useStore } from '../state/app.ts'
import { Refused } from '../state/call.ts'
import { Need } from './need.tsx'

/** The reason that these give already holds their arguments in full. */
const OWN_TOOLS = /^(?:dispatch_task|cancel_task|merge_task|create_workspace|handoff_session|send_agent_message)$/

/** The host puts the justification into its reason, and a description only names the call in the conversation. */
const SAID_ELSEWHERE = ['justification', 'sandbox_permissions']

function argumentsText(args: unknown): string {
  const entries = Object.entries(args ?? {})
  const isCommand = entries.some(([name]) => name === 'command')
  return entries
    .filter(([name]) => !SAID_ELSEWHERE.includes(name) && !(isCommand && name === 'description'))
    .map(
      ([name, value]) =>
        `${name === 'command' ? '$' : `${name}:`} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    )
    .join('\n')
}

export function Approval({ id, callId, sessionId, tool, args }: ApprovalView): ReactNode {
  const { page } = useApp()
  const { needs: copy } = useCopy()
  const action = useAction()
  const open = useOpenSession()
  const listed = useCanOpen(sessionId)
  const approval = useStore(
    useMemo(
      () => page.approval({ sessionId: listed ? sessionId : '', id, callId }),
      [page, listed, sessionId, id, callId],
    ),
  )
  const details = OWN_TOOLS.test(tool) && approval?.reason ? '' : argumentsText(args)
  const answer = (allow: boolean) => () =>
    action.attempt(async () => {
      if (!(await approval?.answer(allow))) throw new Refused({ error: copy.alreadyAnswered })
    })

  const actions = approval ? (
    <>
      <ActionButton disabled={action.busy} onClick={answer(false)}>
        {copy.reject}
      </ActionButton>
      <ActionButton variant="primary" disabled={action.busy} onClick={answer(true)}>
        {copy.allow}
      </ActionButton>
    </>
  ) : (
    <ActionButton onClick={() => open(sessionId)}>{copy.open}</ActionButton>
  )
  const subject = (
    <>
      <SessionLink id={sessionId} />
      <span className="cs-id">{tool}</span>
    </>
  )
  return (
    <Need kind={copy.approval} subject={subject} actions={actions} error={action.error}>
      {approval?.reason && <FullText>{approval.reason}</FullText>}
      {details && <FullText code>{details}</FullText>}
    </Need>
  )
}
