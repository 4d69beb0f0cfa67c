import type { ReactNode } from 'react'
import type { TaskView } from '../../src/protocol/views.ts'
import { matches } from '../../src/util/text.ts'
import { TaskIcon } from '../host/primitives.ts'
import { SessionLink } from '../kit/session-link.tsx'
import { Dot, TASK_TONES } from '../kit/status.tsx'
import { useCopy, useSection, useTitles } from '../state/app.ts'
import { Capped } from './lists.tsx'
import { TaskGraph } from './task-graph.tsx'
import { Task } from './task.tsx'

const OPEN_SHOWN = 8
const FINISHED_SHOWN = 3
const LEADERS_SHOWN = 5
const STATUSES = Object.keys(TASK_TONES) as TaskView['status'][]

function LeaderTasks({ leader, tasks }: { leader: string; tasks: readonly TaskView[] }): ReactNode {
  const copy = useCopy()
  const byStatus = Map.groupBy(tasks, task => task.status)
  return (
    <li className="cs-panel">
      <h4 className="cs-row">
        <TaskIcon size={14} />
        <SessionLink id={leader} />
        <span className="cs-faint">{tasks.length}</span>
      </h4>
      <TaskGraph tasks={tasks} />
      {STATUSES.map(status => {
        const group = byStatus.get(status)
        if (!group) return null
        const open = group.some(task => task.open)
        return (
          <section key={status} className="cs-status-group" aria-label={copy.taskStatus[status]}>
            <h5 className="cs-row">
              <Dot tone={TASK_TONES[status]} />
              {copy.taskStatus[status]}
              <span className="cs-faint">{group.length}</span>
            </h5>
            <Capped first={open ? OPEN_SHOWN : FINISHED_SHOWN}>
              {(open ? group : group.sort((a, b) => b.at - a.at)).map(task => (
                <Task key={task.id} task={task} />
              ))}
            </Capped>
          </section>
        )
      })}
    </li>
  )
}

export function Tasks({ query }: { query: string }): ReactNode {
  const { board: copy } = useCopy()
  const titleOf = useTitles()
  const hasPlans = Boolean(useSection('plans')?.length)
  const alone = useSection('tasks')?.filter(task => !task.plan)
  const tasks = alone?.filter(task => matches(query, task.title, task.id, titleOf(task.leader), titleOf(task.worker)))
  if (hasPlans && alone?.length === 0) return null
  if (!tasks) return null
  const isAtWork = (own: readonly TaskView[]): number => Number(own.some(task => task.open))
  const leaders = [...Map.groupBy(tasks, task => task.leader)]
    .reverse()
    .sort(([, a], [, b]) => isAtWork(b) - isAtWork(a))
  return (
    <section className="cs-stack cs-tasks" aria-label={copy.tasks}>
      <header className="cs-row cs-section-head">
        <h3>{copy.tasks}</h3>
      </header>
      {tasks.length === 0 ? (
        <p className="cs-placeholder">{query ? copy.noMatch : copy.noTasks}</p>
      ) : (
        <Capped first={LEADERS_SHOWN}>
          {leaders.map(([leader, own]) => (
            <LeaderTasks key={leader} leader={leader} tasks={own} />
          ))}
        </Capped>
      )}
    </section>
  )
}
