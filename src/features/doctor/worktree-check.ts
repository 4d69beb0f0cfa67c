/** This check tries what every worktree task needs, with the session's permissions, as the workers of a Leader have. */
import type { LiveSession } from '../../host/port.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { messageOf } from '../../util/errors.ts'
import { HOST_DETAILS, PLUGIN_DETAILS } from '../../wording/doctor.ts'
import { rehearse } from '../../work/service.ts'
import { type CheckResult, shareableCauseOf } from './check.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'reader' | 'problems'>

export async function worktreeTrial(
  { host, problems, reader, settings }: Parts,
  session: LiveSession,
): Promise<CheckResult> {
  if (!settings().leader) return ['note', PLUGIN_DETAILS.turnedOff]
  const failure = await rehearse(host, reader.of(session).permission.sandbox ?? 'read-only')
  if (!failure) return ['ok', HOST_DETAILS.trialPassed]
  problems.print(`The doctor's check "checkouts" failed: ${messageOf(failure.error)}`)
  return ['FAIL', HOST_DETAILS.trialFailed(failure.step, shareableCauseOf(failure.error))]
}
