import type { KeyboardEvent, ReactNode } from 'react'
import type { Approval } from '../host/port.ts'
import { ErrorNote } from '../kit/error-note.tsx'
import { Dot } from '../kit/status.tsx'
import { useSteadyControls } from '../kit/steady.ts'
import { FullText } from '../kit/text.tsx'
import { ReviewButton } from '../kit/work.tsx'
import { useCopy, useFeed, useWork } from '../state/app.ts'
import { mergedBy } from '../state/needs.ts'
import { AnswerButtons, useAnswer, useReason } from './answer.tsx'
import { Request } from './plan-request.tsx'
import { argumentsText, callOf, multilineCallOf } from './request.ts'

/** This card replaces DSH's approval card, which would run the lines of a brief, a message or a command together. */
export function ApprovalCard({ approval }: { approval: Approval }): ReactNode {
  const { needs: copy } = useCopy()
  const root = useSteadyControls()
  const answering = useAnswer(approval)
  const reason = useReason(approval)
  const call = useFeed(state => callOf(approval, state))
  const command = useFeed(state => multilineCallOf(approval, state))
  const merged = useWork(call && mergedBy(call))

  // DSH lists these two keys among its shortcuts for every approval card.
  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, repeat, altKey, ctrlKey, metaKey, shiftKey } = event
    const allows = key === 'Enter' && !(target instanceof HTMLButtonElement)
    if ((!allows && key !== 'Escape') || altKey || ctrlKey || metaKey || shiftKey) return
    event.preventDefault()
    event.stopPropagation()
    if (!repeat && !answering.busy) answering.answer(allows)
  }

  return (
    <section ref={root} className="cs cs-approval cs-steadied" aria-label={copy.waitsForApproval} onKeyDown={onKeyDown}>
      <header className="cs-row" data-tone="warning">
        <Dot tone="warning" />
        {copy.waitsForApproval}
      </header>
      <Request reason={reason || approval.tool} call={call} />
      {command && <FullText code>{argumentsText(command.args, reason)}</FullText>}
      <footer className="cs-row cs-wrap">
        {merged && <ReviewButton id={merged.id} />}
        <ErrorNote error={answering.error} />
        <div className="cs-actions">
          <AnswerButtons {...answering} />
        </div>
      </footer>
    </section>
  )
}
