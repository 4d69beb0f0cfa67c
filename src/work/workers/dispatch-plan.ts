/** Records a new plan with all its tasks, in one write. The tracker and the merge queue take it from there. */
import { randomUUID } from 'node:crypto'
import type { Plan } from '../../ledger/plan.ts'
import { branchFor, type Task } from '../../ledger/task.ts'
import { newTask, type TaskRequest } from './dispatch.ts'
import { newId } from '../model/ids.ts'
import type { PlanParts } from '../landing/parts.ts'

export interface PlanRequest extends Omit<Plan, 'id' | 'createdAt' | 'landed'> {
  /** The `after` of each task has keys. */
  readonly tasks: readonly (Pick<TaskRequest, 'title' | 'order' | 'after' | 'check' | 'budget'> & {
    readonly key: string
  })[]
}

export async function dispatchPlan(
  parts: Pick<PlanParts, 'host' | 'ledger' | 'lines' | 'activity' | 'tasks' | 'plans'>,
  { tasks: asked, ...terms }: PlanRequest,
): Promise<string> {
  const { host, ledger, activity, tasks, plans } = parts
  const taken = new Set([...tasks.all, ...plans.all].map(each => each.id))
  const id = newId('P', taken)
  const ids = new Map(asked.map(({ key }) => [key, newId('T', taken)]))
  const worktree = { repository: terms.repository, target: branchFor(id), setup: terms.setup }
  const made = asked.map(({ key, after, ...request }): Task => {
    const names = { id: ids.get(key) ?? '', leader: terms.leader, worker: `session-${randomUUID()}` }
    return {
      ...newTask(parts, names, { ...request, worktree, after: after.flatMap(each => ids.get(each) ?? []) }),
      plan: { id, key },
    }
  })
  await ledger.update(write => {
    plans.add(write, { ...terms, id, createdAt: host.clock.now(), landed: [] })
    tasks.addAll(write, made)
  })
  for (const { worker } of made) activity.touch(worker)
  return id
}
