/** This file lays out the graph of ordered tasks. Each task stands to the right of all that it waits for. */
import type { TaskView } from '../../src/protocol/views.ts'

/** A larger graph would be unreadable. The list below the graph has every task. */
const NODES_SHOWN = 30

export interface Node {
  readonly task: TaskView
  readonly column: number
  readonly row: number
}

export interface Graph {
  readonly nodes: readonly Node[]
  /** This many tasks of the same chains found no room in the graph. */
  readonly omitted: number
}

/**
 * Groups the tasks that `after` ties together, the newest group first. One pass is enough, as a task names only older
 * ones.
 */
function chainsOf(tasks: readonly TaskView[]): TaskView[][] {
  const chainOf = new Map<string, string>()
  for (const { id, after } of tasks) {
    const joined = new Set(after.flatMap(earlier => chainOf.get(earlier) ?? []))
    if (joined.size > 0) for (const [member, chain] of chainOf) if (joined.has(chain)) chainOf.set(member, id)
    chainOf.set(id, id)
  }
  return [...Map.groupBy(tasks, task => chainOf.get(task.id)).values()].filter(chain => chain.length > 1).reverse()
}

/** Lays out the chains that still have work in them, or else the last one. `tasks` are oldest first. */
export function layOut(tasks: readonly TaskView[]): Graph {
  const chains = chainsOf(tasks)
  const unfinished = chains.filter(chain => chain.some(task => task.open))
  const drawn = unfinished.length > 0 ? unfinished : chains.slice(0, 1)
  const nodes = new Map<string, Node>()
  let top = 0
  for (const chain of drawn) {
    const firstOpen = Math.max(
      0,
      chain.findIndex(task => task.open),
    )
    const start = Math.max(0, Math.min(firstOpen - 1, chain.length - NODES_SHOWN))
    const nextRow: number[] = []
    for (const task of chain.slice(start, start + NODES_SHOWN - nodes.size)) {
      const earlier = task.after.flatMap(id => nodes.get(id) ?? [])
      const column = Math.max(0, ...earlier.map(node => node.column + 1))
      const row = Math.max(nextRow[column] ?? top, earlier[0]?.row ?? top)
      nextRow[column] = row + 1
      nodes.set(task.id, { task, column, row })
    }
    top = Math.max(top, ...nextRow)
  }
  return { nodes: [...nodes.values()], omitted: drawn.flat().length - nodes.size }
}
