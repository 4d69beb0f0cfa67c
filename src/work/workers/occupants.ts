/** These functions say who works in a checkout, what they did there, and with which permissions. */
import { relative, sep } from 'node:path'
import type { LiveSession } from '../../host/port.ts'
import { orderOf, type Task } from '../../ledger/task.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import type { Call } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { inheritedPreset, narrowerOf } from '../../sessions/permissions.ts'
import { isWithin } from '../../util/paths.ts'
import type { Runner } from '../../checkouts/command.ts'
import { type Owner, ownerOf, tasksIn, worktreePath } from '../model/owner.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines'>

export function sessionsIn({ host }: Pick<Parts, 'host'>, owner: Owner): LiveSession[] {
  return host.liveSessions().filter(session => isWithin(worktreePath(owner), session.header.cwd ?? '/'))
}

export async function callsIn(parts: Parts, owner: Owner): Promise<Call[]> {
  const briefed = tasksIn(parts.ledger.data, owner.id).filter(task => task.briefs.length > 0)
  const stored = await Promise.all(briefed.map(task => historyOf(parts, task.worker)))
  const logs = new Set([...stored.flat(), ...sessionsIn(parts, owner).map(session => parts.reader.of(session))])
  return [...logs].flatMap(facts => facts.turns.flatMap(turn => turn.calls)).sort((a, b) => a.time - b.time)
}

/** A command for a task has its worker's permissions, or before there is a worker those that it will inherit. */
export async function runnerFor(parts: Parts, task: Task, signal?: AbortSignal): Promise<Runner> {
  const { host, reader, lines, settings } = parts
  const isNew = orderOf(task)?.create !== undefined
  const facts = await reader.read(lines.current(isNew ? task.leader : task.worker))
  const presets = isNew ? host.permissionPresets() : []
  const permission = facts && narrowerOf(facts.permission, orderOf(task)?.create?.permission)
  const inherited = permission && presets.find(({ name }) => name === inheritedPreset(permission, presets))
  const sandbox = (isNew ? inherited?.sandbox : facts?.permission.sandbox) ?? 'read-only'
  const sessionId = isNew ? undefined : facts?.header.id
  const owner = ownerOf(parts.ledger.data, task)
  const cwd = isNew ? undefined : facts?.header.cwd
  const folder =
    owner && cwd && isWithin(worktreePath(owner), cwd) ? relative(worktreePath(owner), cwd).replaceAll(sep, '/') : ''
  return { host, task: task.id, sandbox, sessionId, folder, seconds: settings().checkSeconds, signal }
}

/** Says whether the task's worker can still be given work. */
export async function canBeReached({ host, reader, lines }: Parts, task: Task): Promise<boolean> {
  const id = lines.current(task.worker)
  return !host.isArchived(id) && (await reader.read(id)) !== undefined
}
