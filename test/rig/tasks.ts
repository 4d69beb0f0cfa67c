// A Leader's tasks, as the tests give them out and wait for them.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { bash, say, type Step } from './model.ts'
import type { Rig } from './rig.ts'
import { field, type Session } from './session.ts'
import { quiet, until } from './until.ts'

let briefs = 0

export type Task = Awaited<ReturnType<typeof dispatch>>

/** The Leader dispatches to a session, or to a new one in the usual workspace. The worker then plays `steps`. */
export async function dispatch(leader: Session, to: Session | undefined, steps: Step[], more = {}) {
  const { rig } = leader
  const brief = `Brief ${++briefs}.`
  rig.model.on(brief, ...steps)
  const target = to ? { session_id: to.id } : { workspace_id: (await rig.workspace()).id }
  const result = await leader.call('dispatch_task', { title: 'Work', brief, ...target, ...more })
  const id: string = result.task_id
  const mail = async (kind: string) => (await leader.mail(kind)).filter(each => field(each, 'task').id === id)
  const recorded = () => rig.ledger().tasks.find(task => task.id === id)

  return {
    id,
    brief,
    result,
    worker: rig.attach(result.session_id),
    /** The Leader's mail of one kind about this task. */
    mail,
    recorded,
    reaches: (status: string) => until(`${id} to be ${status}`, () => recorded().status === status),
    details: async () => (await leader.call('task_status', { task_id: id })).task,
    cancel: () => leader.call('cancel_task', { task_id: id }),
    /** Waits for its report, which must be the only one but for the `earlier` ones from before a conflict. */
    async report(timeoutMs?: number, earlier = 0) {
      await leader.untilMessage(`the report on ${id}`, async () => (await mail('report')).length > earlier, timeoutMs)
      await leader.idle()
      const [report, ...others] = (await mail('report')).slice(earlier)
      assert.deepEqual(others, [])
      return {
        ...field(report, 'task'),
        text: report.text,
        words: quoted(report.text),
        evidence: field(report, 'evidence'),
      }
    },
    /** The task stays as it is, and its Leader hears no ending. */
    async stays(status: string) {
      await quiet()
      assert.equal(recorded().status, status)
      assert.deepEqual(await mail('report'), [])
    },
  }
}

/** A task in a worktree of its own, whose worker plays `steps` and says that it is done. */
export const isolated = (leader: Session, steps: Step[], more = {}) =>
  dispatch(leader, undefined, [...steps, say('Done.')], { isolation: 'worktree', ...more })

export const merge = (leader: Session, task: Task) => leader.call('merge_task', { task_id: task.id })

/** The path of a task's worktree, or of a file in it. */
export const treeOf = (task: Task, file = '') => join(task.recorded().checkout.path, file)

/** The path of what the plugin keeps for a task. */
export const keptOf = (task: Task, file = '') => join(task.worker.rig.home, 'coordination-suite/kept', task.id, file)

/** Settings under which a Leader needs no approval, whatever its permissions. */
export const UNASKED = { writeTools: [] }

/** A Leader whose workers have DSH's default permissions, and so run in the sandbox. */
export const sandboxedLeader = (rig: Rig) => rig.leader({ permission: 'workspace-write' })

/** The sender's words in a message. */
export function quoted(text: string) {
  return [...text.matchAll(/^> (.*)$/gm)].map(match => match[1]).join('\n')
}

/** A background job that runs until `file` appears in the workspace, and then runs `then`. */
export function jobUntil(file: string, then = 'true') {
  return bash(`until [ -e ${file} ]; do sleep 0.1; done; ${then}`, { run_in_background: true })
}

/** A command that the host runs only after the person has approved it. */
export function needsApproval(command: string) {
  return bash(command, { sandbox_permissions: 'danger-full-access', justification: 'It needs more access.' })
}
