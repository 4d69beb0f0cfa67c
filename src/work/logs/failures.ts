/** Says which of a turn's errors are the provider's, and when such a turn may be tried again. */
import type { TurnEnd } from '../../sessions/log/facts.ts'

const PASSING =
  /^(?:RATE_LIMIT|SERVER|TRANSPORT|TIMEOUT|STREAM_CLOSED|LLM_STREAM_IDLE_TIMEOUT|EMPTY_RESPONSE|HTTP_(?:408|425|499))$/
const REFUSING = /^(?:AUTH|QUOTA|MISSING_CREDENTIAL|INVALID_CREDENTIAL|ACCOUNT_\w+)$/

/** DSH gives these codes to errors of other providers that it cannot place, so only the message tells what they are. */
const UNPLACED = /^(?:PI_AI_ERROR|UNKNOWN|INVALID_REQUEST|HTTP_\d+)$/
const SAYS_UNPAID =
  /(?:^|: |\(|status(?: code)? )402\b|payment required|credit balance|insufficient balance|arrearage|余额不足|欠费/i
/** DSH gives every HTTP 403 the code of a wrong key, also where the provider objects to this one request. */
const SAYS_CONTENT = /content[ _-](?:policy|filter|management)|moderation|内容(?:审核|安全|违规)|敏感(?:词|内容|信息)/i
const SAYS_BUSY =
  /(?:^|: |\(|status(?: code)? )408\b|overloaded|(?:service|temporarily) unavailable|(?:at|over) capacity|too many requests|try again later|internal server error|server is busy|繁忙|过载|稍后[再重]试/i

const FIRST_DELAY_MS = 2000
const LONGEST_DELAY_MS = 300_000
const PATIENCE_MS = 3_600_000

/** An `outage` may pass by itself. A `refusal`, such as of a wrong key or an empty balance, needs the person. */
export function failureOf(end: TurnEnd | undefined): 'outage' | 'refusal' | undefined {
  const code = (end?.kind === 'error' && end.error?.code) || ''
  const [message, isUnplaced] = [end?.detail ?? '', UNPLACED.test(code)]
  if (code === 'AUTH' && SAYS_CONTENT.test(message)) return undefined
  // Some providers report an empty balance as HTTP 429.
  if (REFUSING.test(code) || ((isUnplaced || code === 'RATE_LIMIT') && SAYS_UNPAID.test(message))) return 'refusal'
  return PASSING.test(code) || (isUnplaced && SAYS_BUSY.test(message)) ? 'outage' : undefined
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
