import type { KeyboardEvent, ReactNode } from 'react'
import type { Approval } from '../host/port.ts'
import { ErrorNote } from '../kit/error-note.tsx'
import { Dot } from '../kit/status.tsx'
import { FullText } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { AnswerButtons, useAnswer, useReason } from './answer.tsx'

const OWN_TOOLS = /^(?:dispatch_task|cancel_task|merge_task|create_workspace|handoff_session|send_agent_message)$/

/** The reason that one of the plugin's tools gives holds its arguments in full. */
export function isOurs({ tool, reason }: Approval): boolean {
  return OWN_TOOLS.test(tool) && Boolean(reason.en)
}

/** Takes the place of DSH's approval card, which would run the lines of a brief or a message together. */
export function ApprovalCard({ approval }: { approval: Approval }): ReactNode {
  const { needs: copy } = useCopy()
  const answering = useAnswer(approval)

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
    <section className="cs cs-approval" aria-label={copy.waitsForApproval} onKeyDown={onKeyDown}>
      <header className="cs-row" data-tone="warning">
        <Dot tone="warning" />
        {copy.waitsForApproval}
      </header>
      <FullText>{useReason(approval) ?? ''}</FullText>
      <footer className="cs-row cs-wrap">
        <ErrorNote error={answering.error} />
        <div className="cs-actions">
          <AnswerButtons {...answering} />
        </div>
      </footer>
    </section>
  )
}
