import type { ReactNode } from 'react'
import type { InterruptionView, QuestionView, Sections, TaskView } from '../../src/protocol/views.ts'
import { CheckIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Fold } from '../kit/fold.tsx'
import { SessionLink, useOpenSession } from '../kit/session-link.tsx'
import { FullText, Words } from '../kit/text.tsx'
import { ContinueButtons } from '../resume/continue-buttons.tsx'
import { CutOff } from '../resume/cut-off.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCanOpen, useCopy, useFeed } from '../state/app.ts'
import { call } from '../state/call.ts'
import { Approval } from './approval.tsx'
import { Capped } from './lists.tsx'
import { Need } from './need.tsx'
import { TaskDetails } from './task-details.tsx'

const NEEDS_SHOWN = 12

interface Needs extends Pick<Sections, 'approvals' | 'questions' | 'interruptions'> {
  readonly failures: readonly TaskView[]
}

function needsOf({ approvals = [], questions = [], interruptions = [], tasks = [] }: Partial<Sections>): Needs {
  return {
    approvals,
    questions,
    interruptions: interruptions.filter(({ cut }) => cut),
    failures: tasks.filter(task => task.needsPerson).reverse(),
  }
}

export function countNeeds(sections: Partial<Sections>): number {
  return Object.values(needsOf(sections)).flat().length
}

function Question({ sessionId, questions }: QuestionView): ReactNode {
  const { needs: copy } = useCopy()
  const open = useOpenSession()
  const answer = (
    <ActionButton variant="primary" disabled={!useCanOpen(sessionId)} onClick={() => open(sessionId)}>
      {copy.answer}
    </ActionButton>
  )
  return (
    <Need kind={copy.question} subject={<SessionLink id={sessionId} />} actions={answer}>
      <FullText>{questions.join('\n') || copy.plan}</FullText>
    </Need>
  )
}

function Interruption(interruption: InterruptionView): ReactNode {
  const copy = useCopy()
  const action = useAction()
  const { sessionId, cut, waiting } = interruption
  return (
    <Need
      kind={copy.lineStatus.interrupted}
      subject={<SessionLink id={sessionId} />}
      actions={<ContinueButtons of={interruption} action={action} />}
      error={action.error}
    >
      {cut && <CutOff cut={cut} waiting={waiting} />}
    </Need>
  )
}

function Failure({ task }: { task: TaskView }): ReactNode {
  const copy = useCopy()
  const action = useAction()
  const subject = (
    <>
      <span className="cs-name">
        <Words>{task.title}</Words>
      </span>
      <span className="cs-id">{task.id}</span>
    </>
  )
  const open = useOpenSession()
  const { worker = '' } = task
  const answer = (
    <ActionButton variant="primary" disabled={!useCanOpen(worker)} onClick={() => open(worker)}>
      {copy.needs.answer}
    </ActionButton>
  )
  const dismiss = (
    <ActionButton disabled={action.busy} onClick={() => action.send('dismiss-task', { taskId: task.id })}>
      {copy.dismiss}
    </ActionButton>
  )
  return (
    <Need
      kind={task.open ? copy.taskStatus[task.status] : copy.needs.failure}
      tone={task.open ? 'warning' : 'error'}
      subject={subject}
      actions={task.open ? answer : dismiss}
      error={action.error}
    >
      <p className="cs-soft">
        <Words>{task.note ? copy.say(task.note) : ''}</Words>
      </p>
      <Fold label={copy.needs.details}>
        <TaskDetails task={task} />
      </Fold>
    </Need>
  )
}

export function NeedsYou(): ReactNode {
  const { page } = useApp()
  const { needs: copy } = useCopy()
  const action = useAction()
  const { approvals, questions, interruptions, failures } = needsOf(useFeed(({ sections }) => sections))
  const rows = [
    ...approvals.map(each => <Approval key={each.id} {...each} />),
    ...questions.map(each => <Question key={`${each.sessionId} ${each.id}`} {...each} />),
    ...interruptions.map(each => <Interruption key={each.sessionId} {...each} />),
    ...failures.map(task => <Failure key={task.id} task={task} />),
  ]

  // The calls go one at a time, to leave the browser's few connections to DSH. One that fails does not stop the rest.
  async function continueAll(): Promise<void> {
    const errors: unknown[] = []
    for (const { sessionId } of interruptions)
      await call(page, 'continue', { sessionId }).catch((error: unknown) => errors.push(error))
    if (errors.length > 0) throw errors[0]
  }

  return (
    <section className="cs-stack" aria-label={copy.title}>
      <header className="cs-row cs-section-head">
        <h3>{copy.title}</h3>
        {rows.length > 0 && <span className="cs-badge">{rows.length}</span>}
        <div className="cs-actions">
          {interruptions.length > 1 && (
            <ActionButton disabled={action.busy} onClick={() => action.attempt(continueAll)}>
              {copy.continueAll(interruptions.length)}
            </ActionButton>
          )}
        </div>
      </header>
      <ErrorNote error={action.error} />
      {rows.length > 0 ? (
        <div className="cs-panel">
          <Capped first={NEEDS_SHOWN}>{rows}</Capped>
        </div>
      ) : (
        <p className="cs-row cs-placeholder">
          <CheckIcon size={14} />
          {copy.none}
        </p>
      )}
    </section>
  )
}
