import type { ReactNode } from 'react'
import type { ApprovalView } from '../../src/board/views.ts'
import { AnswerButtons, useAnswer, useReason } from '../approvals/answer.tsx'
import { isOurs } from '../approvals/approval-card.tsx'
import { ActionButton } from '../kit/action-button.tsx'
import { SessionLink, useOpenSession } from '../kit/session-link.tsx'
import { FullText } from '../kit/text.tsx'
import { useApp, useCanOpen, useCopy, useStore } from '../state/app.ts'
import { Need } from './need.tsx'

/** A command's description only names the call in the conversation. What the reason says is not said twice. */
function argumentsText(args: unknown, reason = ''): string {
  const entries = Object.entries(args ?? {})
  const isCommand = entries.some(([name]) => name === 'command')
  const said = ([name, value]: [string, unknown]): boolean =>
    (name === 'justification' || name === 'sandbox_permissions') && reason.includes(String(value))
  return entries
    .filter(entry => !said(entry) && !(isCommand && entry[0] === 'description'))
    .map(
      ([name, value]) =>
        `${name === 'command' ? '$' : `${name}:`} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    )
    .join('\n')
}

export function Approval({ callId, sessionId, tool, args }: ApprovalView): ReactNode {
  const { needs: copy } = useCopy()
  const open = useOpenSession()
  const canOpen = useCanOpen(sessionId)
  const offered = useStore(useApp().page.approvals).get(sessionId)
  // Allow must never answer a request other than the one that this row shows.
  const approval = offered?.tool === tool && offered.callId === callId ? offered : undefined
  const answering = useAnswer(approval)
  const reason = useReason(approval)
  const details = approval && isOurs(approval) ? '' : argumentsText(args, reason)

  const actions = approval ? (
    <AnswerButtons {...answering} />
  ) : (
    <ActionButton disabled={!canOpen} onClick={() => open(sessionId)}>
      {copy.open}
    </ActionButton>
  )
  const subject = (
    <>
      <SessionLink id={sessionId} />
      <span className="cs-id">{tool}</span>
    </>
  )
  return (
    <Need kind={copy.approval} subject={subject} actions={actions} error={answering.error}>
      {reason && <FullText>{reason}</FullText>}
      {details && <FullText code>{details}</FullText>}
      {offered && !approval && <p className="cs-faint">{copy.behindAnother}</p>}
    </Need>
  )
}
