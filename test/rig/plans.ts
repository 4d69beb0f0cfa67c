// A Leader's plans, as the tests give them out and wait for them.
import assert from 'node:assert/strict'
import { bash, say, type Step } from './model.ts'
import { field, type Session } from './session.ts'
import { quoted } from './tasks.ts'
import { until } from './until.ts'

let plans = 0

export const DONE = say('Status: done')

/** The steps of a worker that runs one command and is done. */
export const does = (command: string): Step[] => [bash(command), DONE]

export type PlanTask = { steps: Step[] } & Record<string, unknown>

/** Dispatches a plan whose tasks have these keys, which are also their titles. Each worker plays its `steps`. */
export async function plan(leader: Session, tasks: Record<string, PlanTask>, more = {}) {
  const { rig } = leader
  const number = ++plans
  const asked = Object.entries(tasks).map(([key, { steps, ...terms }]) => {
    const brief = `Brief of ${key} in plan ${number}.`
    rig.model.on(brief, ...steps)
    return { key, title: key, brief, ...terms }
  })
  const result = await leader.call('dispatch_plan', { title: 'Plan', workspace_id: 'project', tasks: asked, ...more })
  const id: string = result.plan_id
  const ids: Record<string, string> = Object.fromEntries(result.tasks.map(({ key, task_id }) => [key, task_id]))
  const task = (key: string) => rig.ledger().tasks.find(each => each.id === ids[key])
  const mail = async (kind: string, about: string) =>
    (await leader.mail(kind)).filter(each => field(each, 'task').id === about)

  /** Waits for the `count`th message of a kind about the plan or about one of its tasks. */
  async function hears(kind: string, key?: string, count = 1) {
    const about = key ? ids[key] : id
    await leader.untilMessage(
      `${kind} ${count} on ${key ?? id}`,
      async () => (await mail(kind, about)).length >= count,
      90_000,
    )
    await leader.idle()
    const all = await mail(kind, about)
    assert.equal(all.length, count)
    const { text } = all.at(-1)
    return {
      ...field({ text }, 'task'),
      text,
      words: quoted(text),
      evidence: kind === 'report' && field({ text }, 'evidence'),
    }
  }

  return {
    id,
    ids,
    result,
    task,
    hears,
    branch: `dsh/${id}`,
    recorded: () => rig.ledger().plans.find(each => each.id === id),
    worker: (key: string) => rig.attach(task(key).worker),
    reaches: (key: string, status: string) =>
      until(`${key} to be ${status}`, () => task(key).status === status, 60_000),
    lands: (key: string) => until(`${key} to land`, () => task(key).arrivedAs, 60_000),
    report: (count = 1) => hears('report', undefined, count),
    merge: (args = {}) => leader.call('merge_task', { task_id: id, ...args }),
    amend: (key: string, args: object) => leader.call('amend_task', { task_id: ids[key], ...args }),
  }
}
