import { type ReactNode, useMemo, useState } from 'react'
import type { TaskView } from '../../src/protocol/views.ts'
import { Dot, TASK_TONES } from '../kit/status.tsx'
import { standingOf } from '../kit/work.tsx'
import { useCopy } from '../state/app.ts'
import { layOut, layOutAll } from './graph-layout.ts'
import { OrderGraph } from './order-graph.tsx'
import { Task } from './task.tsx'

/** Shows the order of a Leader's tasks, or with `isPlan` of all the tasks of a plan. */
export function TaskGraph({ tasks, isPlan = false }: { tasks: readonly TaskView[]; isPlan?: boolean }): ReactNode {
  const copy = useCopy()
  const { nodes, omitted } = useMemo(() => (isPlan ? layOutAll : layOut)(tasks), [tasks, isPlan])
  const [chosenId, choose] = useState<string>()
  if (!nodes.some(({ column }) => column > 0)) return null

  const chosen = nodes.find(({ task }) => task.id === chosenId)?.task
  const caption = (task: TaskView): ReactNode => (
    <>
      <Dot tone={TASK_TONES[task.status]} />
      {standingOf(task, copy)}
    </>
  )
  return (
    <section className="cs-status-group" aria-label={copy.tasks.order}>
      <h5 className="cs-row">
        {copy.tasks.order}
        {omitted > 0 && <span className="cs-faint">{copy.tasks.notDrawn(omitted)}</span>}
      </h5>
      <OrderGraph
        nodes={nodes}
        caption={caption}
        chosen={chosenId}
        onChoose={id => choose(id === chosenId ? undefined : id)}
      />
      {chosen && (
        <ul>
          <Task key={chosen.id} task={chosen} isChosen />
        </ul>
      )}
    </section>
  )
}
