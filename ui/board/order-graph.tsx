import type { ReactNode } from 'react'
import { visible, Words } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import type { Node, Ordered } from './graph-layout.ts'

const WIDTH = 184
const HEIGHT = 66
const GAP_X = 36
const GAP_Y = 10

function cornerOf({ column, row }: Node<unknown>): { left: number; top: number } {
  return { left: column * (WIDTH + GAP_X), top: row * (HEIGHT + GAP_Y) }
}

function curve(x: number, from: number, to: number): string {
  return `C${x + GAP_X / 2} ${from} ${x + GAP_X / 2} ${to} ${x + GAP_X - 4} ${to}`
}

/** An edge that skips a column runs between two rows, so that it never seems to touch the tasks on its way. */
function edge(from: Node<unknown>, to: Node<unknown>): string {
  const [start, end] = [cornerOf(from), cornerOf(to)]
  const [x, y, lastX, lastY] = [start.left + WIDTH, start.top + HEIGHT / 2, end.left - GAP_X, end.top + HEIGHT / 2]
  const lane = start.top + HEIGHT + GAP_Y / 2
  const way = x === lastX ? curve(x, y, lastY) : `${curve(x, y, lane)}H${lastX}${curve(lastX, lane, lastY)}`
  return `M${x} ${y}${way}h3m-4 -3.5l4 3.5l-4 3.5`
}

interface Props<Task> {
  readonly nodes: readonly Node<Task>[]
  /** Gives the line under a task's title. */
  readonly caption: (task: Task) => ReactNode
  readonly chosen?: string | undefined
  readonly onChoose: (id: string) => void
}

/** Draws tasks as boxes, with an arrow from each to those that wait for it. */
export function OrderGraph<Task extends Ordered & { title: string }>({
  nodes,
  caption,
  chosen,
  onChoose,
}: Props<Task>): ReactNode {
  const copy = useCopy()
  const earlierThan = ({ task }: Node<Task>): Node<Task>[] => nodes.filter(node => task.after.includes(node.task.id))
  const width = Math.max(0, ...nodes.map(node => cornerOf(node).left)) + WIDTH
  const height = Math.max(0, ...nodes.map(node => cornerOf(node).top)) + HEIGHT + GAP_Y
  return (
    <div className="cs-graph">
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          {nodes.flatMap(to =>
            earlierThan(to).map(from => <path key={`${from.task.id} ${to.task.id}`} d={edge(from, to)} />),
          )}
        </svg>
        {nodes.map(node => {
          const { id, title } = node.task
          const after = earlierThan(node).map(({ task }) => task.title)
          return (
            <button
              key={id}
              type="button"
              className="cs-node"
              style={{ ...cornerOf(node), width: WIDTH, height: HEIGHT }}
              title={visible(after.length > 0 ? `${title}\n${copy.tasks.after(after)}` : title)}
              aria-pressed={id === chosen}
              onClick={() => onChoose(id)}
            >
              <span className="cs-node-title">
                <Words>{title}</Words>
              </span>
              <span className="cs-row cs-faint">{caption(node.task)}</span>
            </button>
          )
        })}
      </div>
    </div>
  )
}
