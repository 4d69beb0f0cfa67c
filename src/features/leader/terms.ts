/** The arguments and the checks that the tools which give out work have in common. */
import { existsSync } from 'node:fs'
import * as v from 'valibot'
import type { Workspace } from '../../host/port.ts'
import { isOpen } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { identifier, text } from '../../runtime/tools/input.ts'
import type { Caller } from '../../sessions/calls.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { placeAt } from '../../work/model/places.ts'
import { ownTasks, requireWorkspace } from './lookup.ts'

const OPEN_TASKS_LIMIT = 100

export const BRIEF_CHARS = 60_000

export function checkCommand(description?: string): v.GenericSchema<string | undefined> {
  return v.optional(text(2000, description))
}

export function tokenBudget(description: string): v.GenericSchema<number | undefined> {
  const range = 'must be a whole number of tokens, or 0 for no budget'
  return v.optional(v.pipe(v.number(), v.safeInteger(range), v.minValue(0, range), v.description(description)))
}

export function earlierTasks(description: string): v.GenericSchema<string[] | undefined> {
  return v.optional(
    v.pipe(v.array(identifier()), v.maxLength(30, 'has more than 30 tasks'), v.description(description)),
  )
}

export function setupCommand(description: string): v.GenericSchema<string | undefined> {
  return v.optional(
    v.pipe(v.string(), v.maxLength(2000, 'is over 2000 characters long'), v.trim(), v.description(description)),
  )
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
