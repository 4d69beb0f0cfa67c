/** Makes the worker of a task that was admitted, and posts its brief. */
import type { Facts } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { inheritedPreset, narrowerOf } from '../../sessions/permissions.ts'
import { refusalFor } from '../../wording/say.ts'
import { advance } from './advance.ts'
import type { TaskParts } from '../parts.ts'

type Parts = Pick<
  TaskParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'ownership' | 'tasks' | 'changes'
>

/** The person can have widened the Leader's permission since they approved the task. */
export function workerPermission(
  { host }: Pick<SessionParts, 'host'>,
  leader: Facts,
  approved?: Facts['permission'],
): string {
  const preset = inheritedPreset(narrowerOf(leader.permission, approved), host.permissionPresets())
  if (!preset) throw refusalFor({ code: 'no-preset-for-worker' })
  return preset
}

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
    await host.createWorkspace(inCheckout, `${task.inWorktreeOf ?? id} (worktree)`)
  if (create) {
    const permission = workerPermission(parts, leader, create.permission)
    const cwd = inCheckout ?? create.cwd
    const session = await host.createSession({ id: sessionId, cwd, preset: create.preset })
    session.setPermission(permission)
  }
  const session = host.live(sessionId)
  // DSH makes a title only from a person's prompt.
  if (session && reader.of(session).title === undefined) session.rename(`${id} ${task.title}`)
  if (create) await session?.flush()
  await advance(parts, id, () => ({ kind: 'worker-ready' }))
}
