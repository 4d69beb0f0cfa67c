import { type ReactNode, useState } from 'react'
import type { TaskView } from '../../src/protocol/views.ts'
import { RightIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { ProofTags } from '../kit/proof.tsx'
import { Publication } from '../kit/publication.tsx'
import { SkipReview } from '../kit/reviewer.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { Outcome, ReviewButton, WorkName } from '../kit/work.tsx'
import { type Action, useAction } from '../state/actions.ts'
import { useCopy, useRemembered, useSection } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { Ago } from './ago.tsx'
import { TaskDetails } from './task-details.tsx'

export function ConfirmCancel({ task, action }: { task: TaskView; action: Action }): ReactNode {
  const { tasks: copy } = useCopy()
  const others = (useSection('tasks') ?? []).filter(({ id }) => task.endsToo.includes(id)).map(({ title }) => title)
  return (
    <div className="cs-row cs-wrap cs-confirm">
      <p className="cs-lead">
        {copy.confirm} {others.length > 0 && <Words>{copy.endsToo(others)}</Words>}
      </p>
      <ActionButton
        variant="primary"
        disabled={action.busy}
        onClick={() => action.send('cancel-task', { taskId: task.id, version: task.version })}
      >
        {copy.confirmCancel}
      </ActionButton>
    </div>
  )
}

/** `isChosen` is for the task that the person has picked in a graph, which starts open. */
export function Task({ task, isChosen = false }: { task: TaskView; isChosen?: boolean }): ReactNode {
  const { tasks: copy, taskStatus } = useCopy()
  const say = useSay()
  const action = useAction()
  // A task moves to another list when its status changes, and stays open there.
  const [open, setOpen] = useRemembered(`${isChosen ? 'chosen' : 'open'} ${task.id}`, isChosen)
  const [confirming, setConfirming] = useState(false)
  const showsStatus = task.plan !== undefined && task.status !== 'completed' && !task.isChecking
  const hasWork =
    !task.reviews && task.worker !== undefined && task.status !== 'queued' && (task.status !== 'waiting' || task.merge)
  return (
    <li className="cs-task">
      <div className="cs-row">
        <button
          type="button"
          className="cs-row cs-grow cs-task-title"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <RightIcon size={12} className="cs-chevron" />
          <WorkName {...task} />
        </button>
        <Ago time={task.at} />
        {hasWork && <ReviewButton id={task.id} variant="ghost" />}
        {task.reviews && !task.plan && <SkipReview work={task} action={action} />}
        {task.open && !task.reviews && (
          <ActionButton variant="ghost" disabled={action.busy} onClick={() => setConfirming(!confirming)}>
            {confirming ? copy.keep : copy.cancel}
          </ActionButton>
        )}
      </div>
      <div className="cs-chips">
        {showsStatus && <Tag tone={TASK_TONES[task.status]}>{taskStatus[task.status]}</Tag>}
        {task.isChecking ? <Tag tone="ongoing">{copy.checking}</Tag> : <Outcome work={task} />}
        <ProofTags {...task} />
      </div>
      {!task.plan && <Publication work={task} />}
      {task.note && (
        <p className={open ? 'cs-faint' : 'cs-faint cs-one-line'}>
          <Words>{say(task.note)}</Words>
        </p>
      )}
      {confirming && task.open && <ConfirmCancel task={task} action={action} />}
      <ErrorNote error={action.error} />
      {open && <TaskDetails task={task} />}
    </li>
  )
}
