/** These functions say who works in a checkout, what they did there, and with which permissions. */
import { relative, sep } from 'node:path'
import type { Runner } from '../../checkouts/command.ts'
import type { Host, LiveSession } from '../../host/port.ts'
import type { Work } from '../../ledger/plan.ts'
import { hasStarted, orderOf, type Task } from '../../ledger/task.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import type { Call } from '../../sessions/log/facts.ts'
import { inheritedPreset, narrowerOf } from '../../sessions/permissions.ts'
import { isWithin } from '../../util/paths.ts'
import { placeOf, roundsOf } from '../model/places.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'settings' | 'ledger' | 'reader' | 'lines'>

export function sessionsIn(host: Host, { checkout }: Work): LiveSession[] {
  return host.liveSessions().filter(session => checkout && isWithin(checkout.path, session.header.cwd ?? '/'))
}

export async function callsIn(parts: Parts, work: Work): Promise<Call[]> {
  const started = roundsOf(parts.ledger.data, work).filter(hasStarted)
  const stored = await Promise.all(started.map(task => historyOf(parts, task.worker)))
  const logs = new Set([...stored.flat(), ...sessionsIn(parts.host, work).map(session => parts.reader.of(session))])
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
  const { id: sessionId, cwd = '/' } = (!isNew && facts?.header) || {}
  const { plan, work } = placeOf(parts.ledger.data, task) ?? {}
  const top = work?.checkout?.path
  const folder = top && isWithin(top, cwd) ? relative(top, cwd).replaceAll(sep, '/') : (plan?.folder ?? '')
  return { host, keptAs: task.id, sandbox, sessionId, folder, seconds: settings().checkSeconds, signal }
}

/** Says whether the task's worker can still be given work. */
export async function canBeReached(
  { host, reader, lines }: Using<'host' | 'reader' | 'lines'>,
  task: Task,
): Promise<boolean> {
  const id = lines.current(task.worker)
  return !host.isArchived(id) && (await reader.read(id)) !== undefined
}
