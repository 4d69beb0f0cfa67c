/** Getting a task from `waiting` to a brief in the post. */
import type { ClaimParts } from '../claims/parts.ts'
import { nameOf } from '../disk/area.ts'
import { whyUnavailable } from '../host/needs.ts'
import { isOpen, isUnderWay, type LedgerData, type Task } from '../ledger/schema.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import { Refusal } from '../protocol/refusal.ts'
import { haltOf } from '../sessions/lines/state.ts'
import type { Facts } from '../sessions/log/facts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { inheritedPreset } from '../sessions/permissions.ts'
import { currentMask, type Mask } from '../util/mask.ts'
import { ownerOf } from './git/owner.ts'
import { TaskTree } from './git/worktree.ts'
import { briefMail, type Sender } from './letters.ts'
import { reportOn } from './report.ts'

type Parts = Pick<
  ClaimParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'claims' | 'queue' | 'claimsRestored'
>

export function findTask(data: LedgerData, id: string): Task | undefined {
  return data.tasks.find(task => task.id === id)
}

export function senderOf(id: string, facts: Facts | undefined, mask: Mask): Sender {
  return { id, title: facts?.title && mask(facts.title) }
}

/** What `earlier` has yet to be. Work in a worktree is there for a task in the same one without a merge. */
function awaitedOf(data: LedgerData, earlier: Task, task: Task): 'merged' | 'complete' | undefined {
  const owner = ownerOf(data, earlier)
  if (!owner || owner.id === task.inWorktreeOf) return isOpen(earlier) ? 'complete' : undefined
  return isOpen(earlier) || !owner.worktree.merged ? 'merged' : undefined
}

function obstacleTo(
  { host, ledger, lines, claims, queue, settings }: Parts,
  task: Task,
  leader: Facts,
): string | undefined {
  const { tasks } = ledger.data
  for (const earlier of tasks.filter(each => task.after?.includes(each.id))) {
    const awaited = awaitedOf(ledger.data, earlier, task)
    if (awaited) return `It starts when ${earlier.id} is ${awaited}.`
  }

  const sameWorker = tasks.filter(each => each.worker === task.worker && isOpen(each))
  const ahead = sameWorker.find(isUnderWay) ?? sameWorker.find(each => each.leader === task.leader)
  if (ahead && ahead.id !== task.id) {
    return `The worker runs one task at a time, and is on ${ahead.leader === task.leader ? ahead.id : "another Leader's"}.`
  }
  if (host.isArchived(leader.header.id)) return 'It starts when the person brings its Leader back from the archive.'
  if (haltOf(lines.record(task.leader), leader)) return 'It starts when the person continues its Leader.'
  const { maxWorkers } = settings()
  if (tasks.filter(each => each.leader === task.leader && isUnderWay(each)).length >= maxWorkers) {
    return `It starts when fewer than ${maxWorkers} tasks (maxWorkers) are under way.`
  }
  const whyNoClaims = task.plan?.paths && whyUnavailable('peers', host)
  if (whyNoClaims) return `It starts when its paths can be claimed. Claims are off, because ${whyNoClaims}.`
  queue.advance()
  const [held] = claims.against(task.worker, task.plan?.paths ?? [])
  return held && `It starts when its paths are free: another session holds ${held.path}.`
}

/** Gives a waiting task its slot and its paths, both at once, or else notes what it waits for. */
export async function admit(parts: Parts, id: string, leader: Facts): Promise<void> {
  const { ledger, claims } = parts
  await parts.claimsRestored
  const task = findTask(ledger.data, id)
  if (task?.status !== 'waiting') return
  const note = obstacleTo(parts, task, leader)
  if (note !== undefined && note === task.note) return
  await ledger.update(data => {
    Object.assign(task, { status: note ? 'waiting' : 'queued', note })
    if (!note) claims.take(data, task.plan?.paths ?? [], { line: task.worker, kind: 'task', for: id, at: Date.now() })
  })
}

export function workerPermission({ host }: Pick<SessionParts, 'host'>, leader: Facts): string {
  const preset = inheritedPreset(leader.permission, host.permissionPresets())
  if (!preset) throw new Refusal("No permission preset is as narrow as this Leader's, so no worker can be made for it.")
  return preset
}

/** Makes the worker if need be, and posts the brief. The plan is on disk first, and each step can be repeated. */
export async function sendBrief(parts: Parts, task: Task, leader: Facts): Promise<void> {
  const { host, ledger, lines, post, reader } = parts
  const { plan } = task
  if (!plan) return
  const mask = await currentMask(host)
  const id = lines.current(task.worker)
  if (plan.create) {
    const permission = workerPermission(parts, leader)
    const tree = task.worktree && new TaskTree(host, task.id, task.worktree)
    const cwd = tree ? await tree.create(plan.create.cwd) : plan.create.cwd
    if (tree) await host.createWorkspace(cwd, `${task.id} (worktree)`)
    const session = await host.createSession({ id, cwd, preset: plan.create.preset })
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
  const predecessors = await Promise.all(
    ledger.data.tasks
      .filter(each => task.after?.includes(each.id))
      .map(async each => ({ task: each, report: await reportOn(parts, each, mask) })),
  )
  const paths = plan.paths?.map(area => nameOf(area, worker?.header.cwd))
  const root = worker?.header.cwd
  const shellCwd = session && worker?.shellCwd !== root ? worker?.shellCwd : undefined
  const context = { briefedBefore, root, shellCwd, paths, check: task.check && mask(task.check.command), predecessors }
  const mail = briefMail(task, plan, senderOf(leader.header.id, leader, mask), context)
  await ledger.update(data => {
    Object.assign(findTask(data, task.id) ?? {}, { plan: undefined, briefs: [mail.id] })
    post.add(data, mail)
  })
}
