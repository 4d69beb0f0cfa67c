import type { ReactNode } from 'react'
import type { PlanView, TaskView } from '../../src/protocol/views.ts'
import { matches } from '../../src/util/text.ts'
import { Capped } from '../board/lists.tsx'
import { TaskGraph } from '../board/task-graph.tsx'
import { Task } from '../board/task.tsx'
import { RightIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Fold } from '../kit/fold.tsx'
import { Publication } from '../kit/publication.tsx'
import { ReviewerTag, SkipReview } from '../kit/reviewer.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Outcome, ReviewButton, WorkName } from '../kit/work.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useRemembered, useSection, useTitles } from '../state/app.ts'
import { AddTask } from './add-task.tsx'
import { Bill } from './bill.tsx'
import { Notes, useNoteCount } from './notes.tsx'
import { Progress, useTasksOf } from './progress.tsx'
import { Timeline } from './timeline.tsx'

const FINISHED_SHOWN = 3

function Plan({ plan }: { plan: PlanView }): ReactNode {
  const { taskStatus, board, plans: copy } = useCopy()
  const [open, setOpen] = useRemembered(`open ${plan.id}`, false)
  const tasks = useTasksOf(plan.id)
  const reviewers = useSection('tasks')?.filter(({ reviews }) => reviews === plan.id) ?? []
  const action = useAction()
  const [isAdding, setAdding] = useRemembered(`adding ${plan.id}`, false)
  const notes = useNoteCount(plan.id)
  const takesTasks = !['merged', 'merging', 'discarded'].includes(plan.merge?.state ?? '')
  const togglePause = (): void => action.send('pause-plan', { taskId: plan.id, isPaused: !plan.isPaused })
  return (
    <li className="cs-panel cs-plan" aria-label={plan.title}>
      <div className="cs-plan-head">
        <button type="button" className="cs-row cs-task-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <RightIcon size={12} className="cs-chevron" />
          <WorkName {...plan} />
        </button>
        <ReviewButton id={plan.id} variant={plan.open ? 'ghost' : 'outline'} />
        <div className="cs-row cs-wrap cs-facts">
          <span className="cs-chips">
            {plan.open ? <Tag tone={TASK_TONES[plan.status]}>{taskStatus[plan.status]}</Tag> : <Outcome work={plan} />}
            {plan.open && <ReviewerTag reviewer={plan.reviewer} />}
          </span>
          <Progress plan={plan} />
          {notes > 0 && <span>{copy.noteCount(notes)}</span>}
          <SessionLink id={plan.leader} />
          <span className="cs-actions cs-wrap">
            <SkipReview work={plan} action={action} />
            {takesTasks && (
              <ActionButton variant="ghost" onClick={() => setAdding(!isAdding)}>
                {isAdding ? copy.addNothing : copy.addTask}
              </ActionButton>
            )}
            {plan.open && (
              <ActionButton variant={plan.isPaused ? 'primary' : 'ghost'} disabled={action.busy} onClick={togglePause}>
                {plan.isPaused ? copy.resume : copy.pause}
              </ActionButton>
            )}
          </span>
        </div>
        <Publication work={plan} />
      </div>
      <ErrorNote error={action.error} />
      {isAdding && takesTasks && <AddTask plan={plan} onAdded={() => setAdding(false)} />}
      {open && (
        <>
          <TaskGraph tasks={tasks} isPlan />
          <Timeline plan={plan} tasks={[...tasks, ...reviewers]} />
          <section className="cs-status-group">
            <h5>{board.tasks}</h5>
            <ul>
              {[...tasks, ...reviewers].map(task => (
                <Task key={task.id} task={task} />
              ))}
            </ul>
          </section>
          <Notes planId={plan.id} />
          <Bill planId={plan.id} />
        </>
      )}
    </li>
  )
}

/** The plans that are running, wait for the person or have an open pull request come first, and each kind is newest first. */
export function Plans({ query }: { query: string }): ReactNode {
  const { plans: copy } = useCopy()
  const titleOf = useTitles()
  const tasks = useSection('tasks') ?? []
  const isWanted = ({ id, title, leader }: PlanView | TaskView): boolean => matches(query, title, id, titleOf(leader))
  const all = (useSection('plans') ?? [])
    .filter(plan => isWanted(plan) || tasks.some(task => task.plan === plan.id && isWanted(task)))
    .reverse()
  const discarded = all.filter(({ merge }) => merge?.state === 'discarded')
  const plans = all.filter(plan => !discarded.includes(plan))
  const current = plans.filter(
    ({ open, needsPerson, merge }) => open || needsPerson || (merge?.publication && merge.state === 'unmerged'),
  )
  if (all.length === 0) return null
  return (
    <section className="cs-stack" aria-label={copy.title}>
      <header className="cs-row cs-section-head">
        <h3>{copy.title}</h3>
      </header>
      <Capped first={current.length + FINISHED_SHOWN}>
        {[...new Set([...current, ...plans])].map(plan => (
          <Plan key={plan.id} plan={plan} />
        ))}
      </Capped>
      {discarded.length > 0 && (
        <Fold label={copy.discarded(discarded.length)}>
          <Capped first={FINISHED_SHOWN}>
            {discarded.map(plan => (
              <Plan key={plan.id} plan={plan} />
            ))}
          </Capped>
        </Fold>
      )}
    </section>
  )
}
