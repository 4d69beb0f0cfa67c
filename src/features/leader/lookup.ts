/** These functions find the workspace, session, task, plan or preset that a Leader's call needs, or refuse the call. */
import { existsSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { spellingOf } from '../../disk/spelling.ts'
import type { Workspace } from '../../host/port.ts'
import type { Plan } from '../../ledger/plan.ts'
import { isOpen, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Caller } from '../../sessions/calls.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { isTopLevel } from '../../sessions/roles.ts'
import { expandHome } from '../../util/paths.ts'
import { namedPlans, placeAt } from '../../work/model/places.ts'

const OPEN_TASKS_LIMIT = 100

/** The workspace's path is as good as its id. */
export function requireWorkspace({ host }: Pick<SessionParts, 'host'>, idOrTitle: string): Workspace {
  const all = host.workspaces()
  const path = isAbsolute(expandHome(idOrTitle)) && spellingOf(resolve(expandHome(idOrTitle))).path
  const byId = all.filter(each => each.id === idOrTitle || (path && spellingOf(each.path).path === path))
  const [found, another] = byId.length > 0 ? byId : all.filter(each => each.title === idOrTitle)
  if (another) throw new Refusal(`Several workspaces have the title "${idOrTitle}". Give the id from list_workspaces.`)
  if (!found) throw new Refusal(`There is no workspace "${idOrTitle}". Call list_workspaces for the ids.`)
  return found
}

export function workspaceOf(
  { host, directory }: Pick<SessionParts, 'host' | 'directory'>,
  facts: Facts,
): Workspace | undefined {
  const folder = directory.folderOf(facts.header)
  return host.workspaces().find(workspace => workspace.path === folder)
}

export async function requireSession(
  { directory, reader }: Pick<SessionParts, 'reader' | 'directory'>,
  id: string,
): Promise<Facts> {
  const facts = (await directory.find(id)) && (await reader.read(id))
  if (!facts) throw new Refusal(`There is no session "${id}". Call list_sessions for the ids.`)
  if (!isTopLevel(facts))
    throw new Refusal(`${id} is a subagent or a side conversation. Use the session that it works for.`)
  return facts
}

export function ownTasks({ ledger }: Pick<SessionParts, 'ledger'>, caller: Caller): Task[] {
  return ledger.data.tasks.filter(task => task.leader === caller.line)
}

/** Another Leader's task is refused as if it did not exist. */
export function requireTask(parts: Pick<SessionParts, 'ledger'>, caller: Caller, id: string): Task {
  const task = ownTasks(parts, caller).find(each => each.id.toLowerCase() === id.toLowerCase())
  if (!task && ownPlans(parts, caller).some(plan => plan.id === id))
    throw new Refusal(`${id} is a plan, and only a task will do here. Name its last tasks.`)
  if (!task) throw new Refusal(`You have no task "${id}". Call task_status without task_id for yours.`)
  return task
}

export function ownPlans({ ledger }: Pick<SessionParts, 'ledger'>, caller: Caller): Plan[] {
  return namedPlans(ledger.data).filter(plan => plan.leader === caller.line)
}

export function requireSubject(parts: Pick<SessionParts, 'ledger'>, caller: Caller, id: string): Task | Plan {
  const plan = ownPlans(parts, caller).find(each => each.id.toLowerCase() === id.toLowerCase())
  return plan ?? requireTask(parts, caller, id)
}

export function requireRoom(parts: Pick<SessionParts, 'ledger'>, caller: Caller, more: number): void {
  const open = ownTasks(parts, caller).filter(isOpen).length
  if (open + more <= OPEN_TASKS_LIMIT) return
  throw new Refusal(
    `You have ${open} open tasks, and the limit is ${OPEN_TASKS_LIMIT}. Wait for reports, or cancel some.`,
  )
}

/** A worktree's folder may be gone, since it is made again. */
export function requireExisting(parts: Pick<SessionParts, 'host' | 'ledger'>, idOrTitle: string): Workspace {
  const workspace = requireWorkspace(parts, idOrTitle)
  const { title, path } = workspace
  if (existsSync(path) || placeAt(parts.ledger.data, path)) return workspace
  throw new Refusal(`The folder of workspace "${title}", ${path}, no longer exists.`)
}

export async function workerPreset({
  host,
  roles,
  settings,
}: Pick<SessionParts, 'host' | 'roles' | 'settings'>): Promise<string> {
  const chosen = settings().workerPreset
  if (!chosen) return roles.isLeaderPreset(host.defaultPreset()) ? 'standard' : host.defaultPreset()
  const usable = (await host.presetIds()).filter(id => !roles.isLeaderPreset(id))
  if (usable.includes(chosen)) return chosen
  throw new Refusal(
    `The setting workerPreset is "${chosen}", which a worker cannot have. The person must set it to one of: ${usable.join(', ')}.`,
  )
}
