/** This file reads the tokens that a request used, as DSH logs them. */
import * as v from 'valibot'

/** `cached` is the input that the provider read from its cache, and `input` is the rest. */
export type Tokens = Readonly<Record<'input' | 'cached' | 'output', number>>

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
export function tokensOf(event: unknown): Tokens | undefined {
  if (!v.is(Measured, event)) return undefined
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = event.data.usage
  return { input: inputTokens + cacheWriteTokens, cached: cacheReadTokens, output: outputTokens }
}
