import { setTimeout } from 'node:timers/promises'
import { messageOf } from '../../util/errors.ts'
import type { Problems } from '../../util/problems.ts'

const TIMEOUT_MS = 20_000

/** A `note` is worth knowing, but is no fault. */
export type Finding = readonly [status: 'ok' | 'note' | 'FAIL', detail: string]

/** A detail holds counts, versions and our own words: nothing from a conversation, no title and no path. */
export type Check = readonly [name: string, run: () => Finding | Promise<Finding>]

/** Such as `ENOSPC`, from a message that wraps the system's. */
export function systemCodeOf(error: unknown): string | undefined {
  return /(?:^|[ (])(E[A-Z]{3,}): /.exec(messageOf(error))?.[1]
}

/** An error's message can quote a log or a path. Only one that is about the shape of the host's code is kept. */
function causeOf(error: unknown): string {
  const message = messageOf(error)
  const aboutCode = /^[\w.?() ]+ is not (?:a function|iterable)$|^Cannot read properties of \w+ \(reading '\w+'\)$/
  if (error instanceof TypeError && aboutCode.test(message)) return message
  const { code, name } = Object(error) as { code?: unknown; name?: unknown }
  const label = [code, systemCodeOf(error), name].find(
    each => typeof each === 'string' && /^\w[\w/-]{0,60}$/.test(each),
  )
  return `${label ?? 'Error'}; DSH's terminal has the whole message`
}

/** Never rejects, and does not wait for ever on a host that hangs. */
export async function runCheck([name, run]: Check, problems: Problems, timeoutMs = TIMEOUT_MS): Promise<Finding> {
  const done = new AbortController()
  const late: Finding = ['FAIL', `no answer in ${timeoutMs / 1000} s`]
  try {
    return await Promise.race([run(), setTimeout(timeoutMs, late, { signal: done.signal })])
  } catch (error) {
    problems.print(`The doctor's check "${name}" failed: ${messageOf(error)}`)
    return ['FAIL', causeOf(error)]
  } finally {
    done.abort()
  }
}
