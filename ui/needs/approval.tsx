import type { ReactNode } from 'react'
import type { ApprovalView } from '../../src/protocol/views.ts'
import { AnswerButtons, useAnswer, useReason } from '../approvals/answer.tsx'
import { Request } from '../approvals/plan-request.tsx'
import { argumentsText, isOurs } from '../approvals/request.ts'
import { SessionLink } from '../kit/session-link.tsx'
import { FullText } from '../kit/text.tsx'
import { ReviewButton } from '../kit/work.tsx'
import { useApp, useCopy, useStore, useWork } from '../state/app.ts'
import { mergedBy } from '../state/needs.ts'
import { NeedRow, OpenSession } from './need.tsx'

export function Approval(view: ApprovalView): ReactNode {
  const { callId, sessionId, tool, args } = view
  const merged = useWork(mergedBy(view))
  const { needs: copy } = useCopy()
  const offered = useStore(useApp().page.approvals).get(sessionId)
  // Allow must never answer a request other than the one that this row shows.
  const approval = offered?.tool === tool && offered.callId === callId ? offered : undefined
  const answering = useAnswer(approval)
  const reason = useReason(approval)
  const details = approval && isOurs(approval) ? '' : argumentsText(args, reason)

  const actions = approval ? <AnswerButtons {...answering} /> : <OpenSession id={sessionId} variant="outline" />
  const subject = (
    <>
      <SessionLink id={sessionId} />
      <span className="cs-id">{tool}</span>
    </>
  )
  return (
    <NeedRow
      kind={copy.approval}
      subject={subject}
      actions={
        <>
          {merged && <ReviewButton id={merged.id} />}
          {actions}
        </>
      }
      error={answering.error}
    >
      {reason && <Request reason={reason} call={view} />}
      {details && <FullText code>{details}</FullText>}
      {offered && !approval && <p className="cs-faint">{copy.behindAnother}</p>}
    </NeedRow>
  )
}
