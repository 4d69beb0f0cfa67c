import { setTimeout } from 'node:timers/promises'
import { isSandboxFailure, messageOf } from '../../util/errors.ts'
import type { Problems } from '../../util/problems.ts'
import { type CheckName, HOST_DETAILS } from '../../wording/doctor.ts'
import { type Localized, untranslated } from '../../wording/voices.ts'

const TIMEOUT_MS = 20_000

/** A `note` is worth knowing, but is no fault. */
export type CheckResult = readonly [status: 'ok' | 'note' | 'FAIL', detail: Localized]

/**
 * People share the report, so a detail holds only counts, versions and the plugin's words, and no title, path or
 * conversation.
 */
export type Check = () => CheckResult | Promise<CheckResult>
export type Checks = Partial<Record<CheckName, Check>>

/** Finds a system error's code, such as `ENOSPC`, in a message that quotes that error. */
export function systemCodeOf(error: unknown): string | undefined {
  return /(?:^|[ (])(E[A-Z]{3,}): /.exec(messageOf(error))?.[1]
}

/** An error's message can quote a log or a path. So a message is kept only if it is about the shape of DSH's code. */
export function shareableCauseOf(error: unknown): Localized {
  if (isSandboxFailure(error)) return HOST_DETAILS.sandboxFails
  const message = messageOf(error)
  const aboutCode = /^[\w.?() ]+ is not (?:a function|iterable)$|^Cannot read properties of \w+ \(reading '\w+'\)$/
  if (error instanceof TypeError && aboutCode.test(message)) return untranslated(message)
  const { code, name } = Object(error) as { code?: unknown; name?: unknown }
  const label = [code, systemCodeOf(error), name].find(
    each => typeof each === 'string' && /^\w[\w/-]{0,60}$/.test(each),
  )
  return HOST_DETAILS.threw(String(label ?? 'Error'))
}

/** This never rejects, and a check that hangs fails after `timeoutMs`. */
export async function runCheck(
  [name, run]: readonly [string, Check],
  problems: Problems,
  timeoutMs = TIMEOUT_MS,
): Promise<CheckResult> {
  const done = new AbortController()
  const late: CheckResult = ['FAIL', HOST_DETAILS.noAnswer(timeoutMs / 1000)]
  try {
    return await Promise.race([run(), setTimeout(timeoutMs, late, { signal: done.signal })])
  } catch (error) {
    problems.print(`The doctor's check "${name}" failed: ${messageOf(error)}`)
    return ['FAIL', shareableCauseOf(error)]
  } finally {
    done.abort()
  }
}
