/** Says which of a turn's errors are the provider's, and when such a turn may be tried again. */
import type { TurnEnd } from '../../sessions/log/facts.ts'

const PASSING = /^(?:RATE_LIMIT|SERVER|TRANSPORT|TIMEOUT|STREAM_CLOSED|LLM_STREAM_IDLE_TIMEOUT)$/
const REFUSING = /^(?:AUTH|QUOTA|MISSING_CREDENTIAL|INVALID_CREDENTIAL|ACCOUNT_\w+)$/

const FIRST_DELAY_MS = 2000
const LONGEST_DELAY_MS = 300_000
const PATIENCE_MS = 3_600_000

/** An `outage` may pass by itself. A `refusal`, such as of a wrong key or an empty balance, needs the person. */
export function failureOf(end: TurnEnd | undefined): 'outage' | 'refusal' | undefined {
  const code = (end?.kind === 'error' && end.error?.code) || ''
  return PASSING.test(code) ? 'outage' : REFUSING.test(code) ? 'refusal' : undefined
}

/**
 * Gives the time of the next retry in an outage that began at `since`, or nothing once that would be past the hour.
 * `ends` are the failed turns that wait for it, and `retries` counts the retries that have failed.
 */
export function nextRetryAt(since: number, retries: number, ends: readonly TurnEnd[]): number | undefined {
  const delay = Math.min(FIRST_DELAY_MS * 2 ** retries, LONGEST_DELAY_MS)
  const at = Math.max(...ends.map(({ time, error }) => time + Math.max(delay, error?.retryAfterMs ?? 0)))
  return at <= since + PATIENCE_MS ? at : undefined
}
