/** Makes the worker of a task that was admitted, and posts its brief. */
import type { Facts } from '../../sessions/log/facts.ts'
import type { Using } from '../parts.ts'
import { workerPermission } from '../model/request.ts'

type Parts = Using<'host' | 'reader' | 'lines' | 'tasks' | 'advance'>

/**
 * Does nothing unless the task is `starting`. Its order is on disk by then, and each step can be repeated.
 * `inCheckout` is the task's folder in a checkout that is ready for it.
 */
export async function startTask(parts: Parts, id: string, leader: Facts, inCheckout?: string): Promise<void> {
  const { host, lines, reader, tasks } = parts
  const task = tasks.find(id)
  if (task?.state.kind !== 'starting') return
  const { create } = task.state.order
  const sessionId = lines.current(task.worker)
  if (inCheckout && !host.workspaces().some(({ path }) => path === inCheckout))
    await host.createWorkspace(inCheckout, `${task.work} (worktree)`)
  if (create) {
    const permission = workerPermission(host.permissionPresets(), leader, create.permission)
    const cwd = inCheckout ?? create.cwd
    const session = await host.createSession({ id: sessionId, cwd, preset: create.preset })
    session.setPermission(permission)
    if (task.reviews) session.refuseApprovals()
  }
  const session = host.live(sessionId)
  // DSH makes a title only from a person's prompt.
  if (session && reader.of(session).title === undefined) session.rename(`${id} ${task.title}`)
  if (create) await session?.flush()
  await parts.advance(id, () => ({ kind: 'worker-ready' }))
}
