/** This file adds up the tokens that a session's requests used, as DSH logs them. */
import * as v from 'valibot'
import type { SessionHeader, TokenUsage } from './port.ts'

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** A provider that has no cache leaves the two cache counts out. */
const Usage = v.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: v.optional(count),
  cacheWriteTokens: v.optional(count),
})
const Measured = v.object({ data: v.object({ usage: Usage }) })

/** A compaction can get its summary without a request. */
const Request = v.variant('type', [
  v.object({ type: v.literal('assistant/message') }),
  v.object({ type: v.literal('compaction/summary'), data: v.object({ llmStreamCall: v.literal(true) }) }),
])

export function isRequest(event: unknown): boolean {
  return v.is(Request, event)
}

/** Gives the tokens of one request, if its event has them in a known shape. */
export function tokensOf(event: unknown): TokenUsage['tokens'] {
  if (!v.is(Measured, event)) return undefined
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = event.data.usage
  return { input: inputTokens + cacheWriteTokens, cached: cacheReadTokens, output: outputTokens }
}

/** Returns the usage after one more event of the log. */
export function addUsage(total: TokenUsage, event: unknown): TokenUsage {
  if (!isRequest(event)) return total
  const requests = total.requests + 1
  const more = tokensOf(event)
  if (!more) {
    return { requests, unmeasured: total.unmeasured + 1, tokens: total.requests > 0 ? total.tokens : undefined }
  }
  const { input = 0, cached = 0, output = 0 } = total.tokens ?? {}
  return {
    requests,
    unmeasured: total.unmeasured,
    tokens: { input: input + more.input, cached: cached + more.cached, output: output + more.output },
  }
}

/** The events that a fork copied from its parent are the parent's requests, so they are left out. */
export function usageIn({ seedLength }: SessionHeader, events: readonly unknown[]): TokenUsage {
  const none = { requests: 0, unmeasured: 0, tokens: { input: 0, cached: 0, output: 0 } }
  return events.slice(seedLength).reduce<TokenUsage>(addUsage, none)
}
