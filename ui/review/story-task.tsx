import { type ReactNode, useState } from 'react'
import type { Story } from '../../src/protocol/story.ts'
import type { Review, TaskView } from '../../src/protocol/views.ts'
import { ReportProse } from '../cards/worded-prose.tsx'
import { useReviewCopy } from '../copy/review.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { ProofTags } from '../kit/proof.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useSection } from '../state/app.ts'
import { call } from '../state/call.ts'
import { useSay } from '../state/say.ts'
import { Message } from './messages.tsx'

interface Props {
  readonly task: TaskView
  readonly told: Story['tasks'][number] | undefined
  readonly review: Review
  /** The task is the whole subject of the review, which has its title and its status already. */
  readonly isAlone: boolean
  readonly onShow: (part: string) => void
  readonly refresh: () => void
}

/** Tells what one task did, and lets the person read its change or drop it from its plan. */
export function StoryTask({ task, told, review, isAlone, onShow, refresh }: Props): ReactNode {
  const [{ page }, { taskStatus, tasks: taskCopy, proof }, copy, say] = [useApp(), useCopy(), useReviewCopy(), useSay()]
  const action = useAction()
  const [isConfirming, setConfirming] = useState(false)
  const { id, version, title, status, note, kind } = task
  const commit = review.commits?.find(({ taskId }) => taskId === id)
  const others = (useSection('tasks') ?? []).filter(each => told?.dropsToo?.includes(each.id)).map(each => each.title)
  const drop = (): void => action.attempt(() => call(page, 'discard', { taskId: id, version }).finally(refresh))
  return (
    <li className="cs-stack cs-story-task" aria-label={title}>
      {!isAlone && (
        <div className="cs-row cs-wrap">
          <strong className="cs-name">
            <Words>{title}</Words>
          </strong>
          {status !== 'completed' && <Tag tone={TASK_TONES[status]}>{taskStatus[status]}</Tag>}
          <ProofTags {...task} />
          {status === 'completed' && !task.proof && kind !== 'research' && <Tag>{proof.absent}</Tag>}
          <span className="cs-actions">
            {review.tasks.includes(id) && (
              <ActionButton variant="ghost" onClick={() => onShow(id)}>
                {copy.itsChanges}
              </ActionButton>
            )}
            {told?.dropsToo && status !== 'cancelled' && (
              <ActionButton variant="ghost" disabled={action.busy} onClick={() => setConfirming(!isConfirming)}>
                {isConfirming ? taskCopy.keep : copy.drop}
              </ActionButton>
            )}
          </span>
        </div>
      )}
      {isConfirming && (
        <div className="cs-row cs-wrap cs-confirm">
          <p className="cs-lead">
            {copy.dropHint} {others.length > 0 && <Words>{taskCopy.endsToo(others)}</Words>}
          </p>
          <ActionButton variant="primary" disabled={action.busy} onClick={drop}>
            {copy.confirmDrop}
          </ActionButton>
        </div>
      )}
      <ErrorNote error={action.error} />
      {task.resolves && (
        <p className="cs-soft">
          <Words>{copy.resolving(task.resolves)}</Words>
        </p>
      )}
      {note && status !== 'completed' && (
        <p className="cs-soft">
          <Words>{say(note)}</Words>
        </p>
      )}
      {told?.summary && (
        <div role="group" aria-label={copy.summary}>
          <ReportProse>{told.summary}</ReportProse>
        </div>
      )}
      {commit && <Message commit={commit} refresh={refresh} />}
    </li>
  )
}
