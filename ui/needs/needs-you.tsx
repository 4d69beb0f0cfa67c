import type { ReactNode } from 'react'
import { AllowNotifications } from '../attention/allow-notifications.tsx'
import { Capped } from '../board/lists.tsx'
import { CheckIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useFeed } from '../state/app.ts'
import { call, callEach } from '../state/call.ts'
import { type Need, needsOf } from '../state/needs.ts'
import { Approval } from './approval.tsx'
import { Losses, Restored } from './losses.tsx'
import { OldFailure } from './old-failure.tsx'
import { Question } from './question.tsx'
import { FailedTurn, HeldTasks, Interruption } from './sessions.tsx'
import { Budget } from './budget.tsx'
import { Finished, Standstill, Stopped } from './work.tsx'

const NEEDS_SHOWN = 12

function Row({ need }: { need: Need }): ReactNode {
  switch (need.kind) {
    case 'approval':
      return <Approval {...need.view} />
    case 'question':
      return <Question {...need.view} />
    case 'interrupted':
      return <Interruption {...need.view} />
    case 'failedTurn':
      return <FailedTurn {...need.view} />
    case 'held':
      return <HeldTasks sessionId={need.sessionId} tasks={need.view} />
    case 'loss':
      return <Losses group={need.view} />
    case 'review':
      return <Finished work={need.view} />
    case 'budget':
      return <Budget work={need.view} />
    case 'oldFailure':
      return <OldFailure work={need.view} />
    case 'silent':
    case 'stuck':
      return <Standstill work={need.view} kind={need.kind} />
    default:
      return <Stopped task={need.view} kind={need.kind} />
  }
}

export function NeedsYou(): ReactNode {
  const { page } = useApp()
  const { needs: copy, losses } = useCopy()
  const action = useAction()
  const sections = useFeed(state => state.sections)
  const needs = needsOf(sections)
  const moreLosses = sections.changes?.moreLosses ?? 0
  const interrupted = needs.flatMap(need => (need.kind === 'interrupted' ? need.view.sessionId : []))
  const continueAll = (): Promise<void> => callEach(interrupted, sessionId => call(page, 'continue', { sessionId }))
  return (
    <section className="cs-stack" aria-label={copy.title} tabIndex={-1}>
      <header className="cs-row cs-wrap cs-section-head">
        <h3>{copy.title}</h3>
        {needs.length > 0 && <span className="cs-badge">{needs.length}</span>}
        <div className="cs-actions">
          <AllowNotifications />
          {interrupted.length > 1 && (
            <ActionButton disabled={action.busy} onClick={() => action.attempt(continueAll)}>
              {copy.continueAll(interrupted.length)}
            </ActionButton>
          )}
        </div>
      </header>
      <ErrorNote error={action.error} />
      <Restored />
      {needs.length > 0 ? (
        <div className="cs-panel">
          <Capped first={NEEDS_SHOWN}>
            {needs.map(need => (
              <Row key={need.kind === 'approval' ? need.view.id : need.key} need={need} />
            ))}
          </Capped>
        </div>
      ) : (
        <p className="cs-row cs-placeholder">
          <CheckIcon size={14} />
          {copy.none}
        </p>
      )}
      {moreLosses > 0 && <p className="cs-faint">{losses.more(moreLosses)}</p>}
    </section>
  )
}
