import { type ReactNode, useState } from 'react'
import type { TaskView } from '../../src/protocol/views.ts'
import { RightIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Tag, VERDICT_TONES } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'
import { Ago } from './ago.tsx'
import { TaskDetails } from './task-details.tsx'

const MERGE_TONES = { unmerged: 'quiet', refused: 'error', merged: 'done' } as const

export function Task({ task, startsOpen = false }: { task: TaskView; startsOpen?: boolean }): ReactNode {
  const { tasks: copy, evidence, say } = useCopy()
  const action = useAction()
  const [open, setOpen] = useState(startsOpen)
  const [confirming, setConfirming] = useState(false)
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
          <span className="cs-name">
            <Words>{task.title}</Words>
          </span>
          <span className="cs-id">{task.id}</span>
        </button>
        <Ago time={task.at} />
        {task.open && (
          <ActionButton variant="ghost" disabled={action.busy} onClick={() => setConfirming(!confirming)}>
            {confirming ? copy.keep : copy.cancel}
          </ActionButton>
        )}
      </div>
      {(task.verdict || task.merge) && (
        <div className="cs-chips">
          {task.verdict && <Tag tone={VERDICT_TONES[task.verdict]}>{evidence.verdicts[task.verdict]}</Tag>}
          {task.merge && <Tag tone={MERGE_TONES[task.merge.state]}>{copy.merge[task.merge.state]}</Tag>}
        </div>
      )}
      {task.note && (
        <p className={open ? 'cs-faint' : 'cs-faint cs-one-line'}>
          <Words>{say(task.note)}</Words>
        </p>
      )}
      {confirming && task.open && (
        <div className="cs-row cs-wrap cs-confirm">
          <p className="cs-lead">{copy.confirm}</p>
          <ActionButton
            variant="primary"
            disabled={action.busy}
            onClick={() => action.send('cancel-task', { taskId: task.id })}
          >
            {copy.confirmCancel}
          </ActionButton>
        </div>
      )}
      <ErrorNote error={action.error} />
      {open && <TaskDetails task={task} />}
    </li>
  )
}
