import type { Caller, Verdict } from '../../sessions/calls.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { permissionName } from '../../sessions/permissions.ts'
import type { Localized } from '../../wording/voices.ts'

type Parts = Pick<SessionParts, 'host' | 'settings'>

export function needsApproval({ host, settings }: Parts, caller: Caller, tool: string): boolean {
  const { writeTools, fullAccessPresets } = settings()
  const permission = permissionName(caller.facts.permission, host.permissionPresets())
  return writeTools.includes(tool) && !fullAccessPresets.includes(permission)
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
