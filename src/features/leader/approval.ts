import type { ModelChoice } from '../../host/port.ts'
import type { Caller, Verdict } from '../../sessions/calls.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { permissionName } from '../../sessions/permissions.ts'
import type { Localized } from '../../wording/voices.ts'

type Parts = Pick<SessionParts, 'host' | 'settings'>

/** The setting `writeTools` names these tools by another that they are like. */
const LISTED_AS: Readonly<Record<string, string>> = {
  dispatch_plan: 'dispatch_task',
  add_tasks: 'dispatch_task',
  amend_task: 'dispatch_task',
  discard_task: 'cancel_task',
}

/** A dispatch that names no model gets this one, and a new worker this permission. Both can change while it waits. */
export interface Defaults {
  readonly model: ModelChoice
  /** A task with a check makes its last try on this model. */
  readonly retryModel: ModelChoice | undefined
  readonly permission: Caller['facts']['permission']
}

/** Carries what a card showed from the review of a call to its run, once the person has approved it. */
export class Shown<Value> {
  readonly #approved = new Map<string, Value>()

  /** Gives the function that the approval has to call. */
  offer(caller: Caller, input: object, value: Value): () => undefined {
    this.take(caller, input)
    return () => void this.#approved.set(JSON.stringify([caller.line, input]), value)
  }

  take(caller: Caller, input: object): Value | undefined {
    const key = JSON.stringify([caller.line, input])
    const value = this.#approved.get(key)
    this.#approved.delete(key)
    return value
  }
}

export function needsApproval({ host, settings }: Parts, caller: Caller, tool: string): boolean {
  const { writeTools, fullAccessPresets } = settings()
  const permission = permissionName(caller.facts.permission, host.permissionPresets())
  return writeTools.includes(LISTED_AS[tool] ?? tool) && !fullAccessPresets.includes(permission)
}

/** Asks the person about a call of a Leader's write tool, unless the settings exempt the tool or the caller. */
export function approvalFor(
  parts: Parts,
  caller: Caller,
  tool: string,
  question: Localized,
  onApproval?: () => undefined,
): Verdict | undefined {
  if (!needsApproval(parts, caller, tool)) return undefined
  const permission = permissionName(caller.facts.permission, parts.host.permissionPresets())
  return {
    kind: 'ask',
    question,
    confirm: onApproval,
    unasked:
      `${tool} needs the person's approval, and the permission preset ${permission} cannot ask for it. ` +
      'The person can switch this session to another preset, or list this one in fullAccessPresets.',
  }
}
