/** Getting a task from `waiting` to a brief in the post. */
import type { Core } from '../../core.ts'
import { isOpen, type LedgerData, type Task } from '../../ledger/schema.ts'
import { haltOf } from '../../lines/state.ts'
import type { Facts } from '../../log/facts.ts'
import { kindOf } from '../../mail/ids.ts'
import { currentMask, type Mask } from '../../secrets/mask.ts'
import { inheritedPreset } from '../../sessions/permissions.ts'
import { Refusal } from '../../util/errors.ts'
import { briefMail, type Sender } from './letters.ts'

export function findTask(data: LedgerData, id: string): Task | undefined {
  return data.tasks.find(task => task.id === id)
}

export function isUnderWay(task: Task): boolean {
  return isOpen(task) && task.status !== 'waiting'
}

export function senderOf(id: string, facts: Facts | undefined, mask: Mask): Sender {
  return { id, title: facts?.title && mask(facts.title) }
}

/** Why a task cannot start yet. */
export function obstacleTo({ ledger, lines, settings }: Core, task: Task, leader: Facts): string | undefined {
  const { tasks } = ledger.data
  const earlier = tasks.slice(
    0,
    tasks.findIndex(each => each.id === task.id),
  )
  const ahead =
    tasks.find(each => each.worker === task.worker && isUnderWay(each)) ??
    earlier.find(each => each.worker === task.worker && each.leader === task.leader && isOpen(each))
  if (ahead)
    return `The worker runs one task at a time, and is on ${ahead.leader === task.leader ? ahead.id : "another Leader's"}.`
  if (haltOf(lines.record(task.leader), leader)) return 'It starts when the person continues its Leader.'
  const { maxWorkers } = settings()
  const running = tasks.filter(each => each.leader === task.leader && isUnderWay(each)).length
  return running >= maxWorkers ? `It starts when fewer than ${maxWorkers} tasks (maxWorkers) are under way.` : undefined
}

export function workerPermission({ host }: Core, leader: Facts): string {
  const preset = inheritedPreset(leader.permission, host.permissionPresets())
  if (!preset) throw new Refusal("No permission preset is as narrow as this Leader's, so no worker can be made for it.")
  return preset
}

/** Makes the worker if need be, and posts the brief. The plan is on disk first, and each step can be repeated. */
export async function sendBrief(core: Core, task: Task, leader: Facts): Promise<void> {
  const { host, ledger, lines, post, reader } = core
  const { plan } = task
  if (!plan) return
  const mask = await currentMask(host)
  const id = lines.current(task.worker)
  if (plan.create) {
    const permission = workerPermission(core, leader)
    const session = await host.createSession({ id, ...plan.create })
    session.setPermission(permission)
  }
  const worker = await reader.read(id)
  const session = host.live(id)
  if (session && worker?.title === undefined) {
    // The host makes a title only from a person's prompt.
    session.rename(`${task.id} ${task.title}`)
  }
  if (plan.create) await session?.flush()

  const briefedBefore = [...(worker?.mail.keys() ?? [])].some(mail => kindOf(mail) === 'brief') && !worker?.checkpoint
  const mail = briefMail(task, plan, senderOf(leader.header.id, leader, mask), briefedBefore)
  await ledger.update(data => {
    Object.assign(findTask(data, task.id) ?? {}, { plan: undefined, briefs: [mail.id] })
    post.add(data, mail)
  })
}
