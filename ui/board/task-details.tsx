import type { ReactNode } from 'react'
import type { TaskView } from '../../src/protocol/views.ts'
import { Evidence } from '../cards/evidence.tsx'
import { ReportProse } from '../cards/worded-prose.tsx'
import { compact } from '../kit/amounts.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Labelled } from '../kit/labelled.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Prose, Words } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'
import { useCopy, useFeed } from '../state/app.ts'
import { useSay } from '../state/say.ts'

export function TaskDetails({ task }: { task: TaskView }): ReactNode {
  const { tasks: copy, cards, loading } = useCopy()
  const say = useSay()
  // The evidence of an open task grows as its worker goes on, so it is fetched again when the worker has been active.
  const worker = useFeed(({ sections }) => sections.lines?.find(line => task.open && line.sessionId === task.worker))
  const { value, error } = useQuery('task', { taskId: task.id }, [task, worker?.activeAt, worker?.context])
  if (!value) return error ? <ErrorNote error={error} /> : <p className="cs-faint">{loading}</p>
  return (
    <div className="cs-stack cs-task-details">
      {task.worker && (
        <Labelled label={copy.worker}>
          <div className="cs-row">
            <SessionLink id={task.worker} />
          </div>
        </Labelled>
      )}
      {task.budget !== undefined && <p className="cs-faint">{copy.budget(compact(task.budget))}</p>}
      {task.merge && task.merge.state !== 'discarded' && (
        <Labelled label={cards.worktree}>
          <p>
            <Words>
              {task.merge.state === 'landed'
                ? copy.landed
                : copy.mergeInto(task.merge.target, task.merge.commit?.slice(0, 7))}
            </Words>
          </p>
          {task.merge.reason && (
            <p className="cs-soft">
              <Words>{task.merge.commit ? copy.staysOnDisk(say(task.merge.reason)) : say(task.merge.reason)}</Words>
            </p>
          )}
        </Labelled>
      )}
      {value.brief && (
        <Labelled label={cards.brief}>
          <Prose>{value.brief}</Prose>
        </Labelled>
      )}
      {(value.report || !task.open) && (
        <Labelled label={task.open ? copy.latestWords : copy.report}>
          {value.report ? <ReportProse>{value.report}</ReportProse> : <p className="cs-soft">{copy.noReport}</p>}
        </Labelled>
      )}
      {task.worker && task.status !== 'queued' && <Evidence data={value.evidence} />}
    </div>
  )
}
