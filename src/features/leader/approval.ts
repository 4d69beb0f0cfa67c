import type { Caller, Verdict } from '../../sessions/calls.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { permissionName } from '../../sessions/permissions.ts'
import type { Localized } from '../../wording/voices.ts'

/** Asks the person about a call of a Leader's write tool, unless the settings exempt the tool or the caller. */
export function approvalFor(
  { host, settings }: Pick<SessionParts, 'host' | 'settings'>,
  caller: Caller,
  tool: string,
  question: Localized,
): Verdict | undefined {
  const { writeTools, fullAccessPresets } = settings()
  const permission = permissionName(caller.facts.permission, host.permissionPresets())
  if (!writeTools.includes(tool) || fullAccessPresets.includes(permission)) return undefined
  return {
    kind: 'ask',
    question,
    unasked:
      `${tool} needs the person's approval, and the permission preset ${permission} cannot ask for it. ` +
      'The person can switch this session to another preset, or list this one in fullAccessPresets.',
  }
}
