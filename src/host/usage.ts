/** This file reads the tokens that a request used, and its model, as DSH logs them. */
import * as v from 'valibot'
import type { ModelChoice } from './port.ts'

/** `cached` is the input that the provider read from its cache, and `input` is the rest. Of that, it cached `written`. */
export type Tokens = Readonly<Record<'input' | 'cached' | 'written' | 'output', number>>

export interface ModelRequest {
  /** A request whose usage is not in the log, or is in an unknown shape, has no tokens. */
  readonly tokens: Tokens | undefined
  /** Only some events name their model. */
  readonly model: ModelChoice | undefined
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** A provider that has no cache leaves the two cache counts out. */
const Usage = v.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: v.optional(count),
  cacheWriteTokens: v.optional(count),
})
const Measured = v.object({ usage: Usage })
const Streamed = v.object({ chunk: Measured })
const Model = v.object({ provider: v.string(), model: v.string() })

/** A compaction can get its summary without a request. An attempt is a request that gave no reply. */
const Request = v.variant('type', [
  v.object({ type: v.literal('assistant/message'), data: v.looseObject({}) }),
  v.object({ type: v.literal('assistant/attempt'), data: v.looseObject({ stream: v.array(v.unknown()) }) }),
  v.object({ type: v.literal('compaction/summary'), data: v.looseObject({ llmStreamCall: v.literal(true) }) }),
])

function tokensOf({ usage }: v.InferOutput<typeof Measured>): Tokens {
  const { inputTokens, outputTokens: output, cacheReadTokens: cached = 0, cacheWriteTokens: written = 0 } = usage
  return { input: inputTokens + written, cached, written, output }
}

/** Gives the request that an event records. An attempt counts only where the provider has said what it used. */
export function requestIn(event: unknown): ModelRequest | undefined {
  if (!v.is(Request, event)) return undefined
  if (event.type === 'assistant/attempt') {
    const last = event.data.stream.findLast(record => v.is(Streamed, record))
    return last && { tokens: tokensOf(last.chunk), model: undefined }
  }
  const { data } = event
  return {
    tokens: v.is(Measured, data) ? tokensOf(data) : undefined,
    model: v.is(Model, data) ? v.parse(Model, data) : undefined,
  }
}
