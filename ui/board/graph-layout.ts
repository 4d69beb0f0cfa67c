/** This file lays out the graph of ordered tasks. Each task stands to the right of all that it waits for. */
import type { TaskView } from '../../src/protocol/views.ts'

/** A larger graph would be unreadable. The list below the graph has every task. */
const NODES_SHOWN = 30

export type Ordered = Pick<TaskView, 'id' | 'after' | 'open'>

export interface Node<Task> {
  readonly task: Task
  readonly column: number
  readonly row: number
}

export interface Graph<Task> {
  readonly nodes: readonly Node<Task>[]
  /** This many tasks of the same chains found no room in the graph. */
  readonly omitted: number
}

/** Puts each task behind those that it waits for, and otherwise keeps the order. A plan may name a later task. */
export function inOrder<Task extends Ordered>(tasks: readonly Task[]): Task[] {
  const unseen = new Map(tasks.map(task => [task.id, task]))
  function visit(id: string): Task[] {
    const task = unseen.get(id)
    unseen.delete(id)
    return task ? [...task.after.flatMap(visit), task] : []
  }
  return tasks.flatMap(({ id }) => visit(id))
}

/** Adds the tasks below all the nodes that there are. */
function place<Task extends Ordered>(nodes: Map<string, Node<Task>>, tasks: readonly Task[]): void {
  const top = Math.max(0, ...Array.from(nodes.values(), ({ row }) => row + 1))
  const nextRow: number[] = []
  for (const task of tasks) {
    const earlier = task.after.flatMap(id => nodes.get(id) ?? [])
    const column = Math.max(0, ...earlier.map(node => node.column + 1))
    const row = Math.max(nextRow[column] ?? top, earlier[0]?.row ?? top)
    nextRow[column] = row + 1
    nodes.set(task.id, { task, column, row })
  }
}

/** Lays out every task of a plan. */
export function layOutAll<Task extends Ordered>(tasks: readonly Task[]): Graph<Task> {
  const nodes = new Map<string, Node<Task>>()
  place(nodes, inOrder(tasks).slice(0, NODES_SHOWN))
  return { nodes: [...nodes.values()], omitted: tasks.length - nodes.size }
}

/** Groups the tasks that `after` ties together, the newest group first. The tasks must be in order. */
function chainsOf<Task extends Ordered>(tasks: readonly Task[]): Task[][] {
  const chainOf = new Map<string, string>()
  for (const { id, after } of tasks) {
    const joined = new Set(after.flatMap(earlier => chainOf.get(earlier) ?? []))
    if (joined.size > 0) for (const [member, chain] of chainOf) if (joined.has(chain)) chainOf.set(member, id)
    chainOf.set(id, id)
  }
  return [...Map.groupBy(tasks, task => chainOf.get(task.id)).values()].filter(chain => chain.length > 1).reverse()
}

/** Lays out the chains that still have work in them, or else the last one. `tasks` are oldest first. */
export function layOut<Task extends Ordered>(tasks: readonly Task[]): Graph<Task> {
  const chains = chainsOf(inOrder(tasks))
  const unfinished = chains.filter(chain => chain.some(task => task.open))
  const drawn = unfinished.length > 0 ? unfinished : chains.slice(0, 1)
  const nodes = new Map<string, Node<Task>>()
  for (const chain of drawn) {
    const firstOpen = Math.max(
      0,
      chain.findIndex(task => task.open),
    )
    const start = Math.max(0, Math.min(firstOpen - 1, chain.length - NODES_SHOWN))
    place(nodes, chain.slice(start, start + NODES_SHOWN - nodes.size))
  }
  return { nodes: [...nodes.values()], omitted: drawn.flat().length - nodes.size }
}
