import { type ReactNode, useMemo, useState } from 'react'
import type { TaskView } from '../../src/protocol/views.ts'
import { Dot, TASK_TONES } from '../kit/status.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { layOut, type Node } from './graph-layout.ts'
import { Task } from './task.tsx'

const WIDTH = 164
const HEIGHT = 48
const GAP_X = 40
const GAP_Y = 14

function cornerOf({ column, row }: Node): { left: number; top: number } {
  return { left: column * (WIDTH + GAP_X), top: row * (HEIGHT + GAP_Y) }
}

function curve(x: number, from: number, to: number): string {
  return `C${x + GAP_X / 2} ${from} ${x + GAP_X / 2} ${to} ${x + GAP_X - 4} ${to}`
}

/** An edge that skips a column runs between two rows, so that it never seems to touch the tasks on its way. */
function edge(from: Node, to: Node): string {
  const [start, end] = [cornerOf(from), cornerOf(to)]
  const [x, y, lastX, lastY] = [start.left + WIDTH, start.top + HEIGHT / 2, end.left - GAP_X, end.top + HEIGHT / 2]
  const lane = start.top + HEIGHT + GAP_Y / 2
  const way = x === lastX ? curve(x, y, lastY) : `${curve(x, y, lane)}H${lastX}${curve(lastX, lane, lastY)}`
  return `M${x} ${y}${way}h3m-4 -3.5l4 3.5l-4 3.5`
}

export function TaskGraph({ tasks }: { tasks: readonly TaskView[] }): ReactNode {
  const copy = useCopy()
  const { nodes, omitted } = useMemo(() => layOut(tasks), [tasks])
  const [chosenId, choose] = useState<string>()
  if (nodes.length === 0) return null

  const chosen = nodes.find(({ task }) => task.id === chosenId)?.task
  const earlierThan = ({ task }: Node): Node[] => nodes.filter(node => task.after.includes(node.task.id))
  const width = Math.max(...nodes.map(node => cornerOf(node).left)) + WIDTH
  const height = Math.max(...nodes.map(node => cornerOf(node).top)) + HEIGHT + GAP_Y
  return (
    <section className="cs-status-group" aria-label={copy.tasks.order}>
      <h5 className="cs-row">
        {copy.tasks.order}
        {omitted > 0 && <span className="cs-faint">{copy.tasks.notDrawn(omitted)}</span>}
      </h5>
      <div className="cs-graph">
        <div style={{ width, height }}>
          <svg width={width} height={height} aria-hidden>
            {nodes.flatMap(to =>
              earlierThan(to).map(from => <path key={`${from.task.id} ${to.task.id}`} d={edge(from, to)} />),
            )}
          </svg>
          {nodes.map(node => {
            const { id, title, status, merge } = node.task
            const after = earlierThan(node).map(({ task }) => visible(task.title))
            return (
              <button
                key={id}
                type="button"
                className="cs-node"
                style={{ ...cornerOf(node), width: WIDTH, height: HEIGHT }}
                title={after.length > 0 ? copy.tasks.after(after) : undefined}
                aria-pressed={id === chosenId}
                onClick={() => choose(id === chosenId ? undefined : id)}
              >
                <span className="cs-name">
                  <Words>{title}</Words>
                </span>
                <span className="cs-row cs-faint">
                  <Dot tone={TASK_TONES[status]} />
                  {merge && status === 'completed' ? copy.tasks.merge[merge.state] : copy.taskStatus[status]}
                </span>
              </button>
            )
          })}
        </div>
      </div>
      {chosen && (
        <ul>
          <Task key={chosen.id} task={chosen} startsOpen />
        </ul>
      )}
    </section>
  )
}
