/**
 * This file lists the events that the reader knows, and the fields of each that it may keep. Nothing else enters the
 * facts.
 */
import * as v from 'valibot'

const block = v.object({
  type: v.string(),
  text: v.optional(v.string()),
  id: v.optional(v.string()),
  name: v.optional(v.string()),
  arguments: v.optional(v.string()),
  attachment: v.optional(v.unknown()),
})
const blocks = v.array(block)
const source = v.object({ kind: v.string() })
const error = v.optional(v.object({ code: v.string() }))
const nestedCall = { subCallId: v.string(), name: v.string(), arguments: v.unknown() }
const meta = v.fallback(v.optional(v.object({ cwd: v.string() })), undefined)
const tools = v.fallback(v.array(v.object({ name: v.string(), description: v.string() })), [])
const model = v.object({ provider: v.string(), model: v.string(), reasoningEffort: v.optional(v.string()) })

const DATA = {
  'turn/start': v.object({ turn: v.number() }),
  'turn/end': v.object({
    reason: v.object({
      kind: v.string(),
      reason: v.optional(v.object({ kind: v.string(), reason: v.optional(v.string()) })),
      error: v.optional(
        v.object({
          code: v.optional(v.string()),
          message: v.optional(v.string()),
          providerRetryAfterMs: v.fallback(v.optional(v.number()), undefined),
        }),
      ),
    }),
  }),
  'step/start': v.object({ turn: v.number(), step: v.number() }),
  'step/end': v.object({}),
  'user/message': v.object({ id: v.string(), content: blocks, source }),
  'assistant/message': v.object({ message: v.object({ content: blocks }), interrupted: v.optional(v.boolean()) }),
  'assistant/attempt': v.object({}),
  'compaction/summary': v.object({}),
  'agent/inbox/spliced': v.object({ inserted: v.array(v.object({ id: v.string(), source })) }),
  'tool/call': v.object({ callId: v.string(), name: v.string(), arguments: v.string() }),
  'tool/result': v.object({
    message: v.object({
      source: v.object({ callId: v.string() }),
      content: blocks,
      isError: v.optional(v.boolean()),
    }),
    error,
    meta,
  }),
  'tool/ptc-dispatch-start': v.object(nestedCall),
  'tool/ptc-dispatch': v.object({ ...nestedCall, isError: v.boolean(), content: blocks, error, meta }),
  'job/registered': v.object({
    jobId: v.string(),
    label: v.string(),
    toolCall: v.optional(v.object({ callId: v.string() })),
  }),
  'job/settled': v.object({
    jobId: v.string(),
    status: v.string(),
    cause: v.optional(v.string()),
    detail: v.optional(v.string()),
  }),
  'working-directory/change': v.object({ cwd: v.string() }),
  'workspace-root/change': v.object({ cwd: v.string() }),
  'team/member': v.object({ member: v.object({ name: v.string(), phase: v.string() }) }),
  'approval/asked': v.object({ id: v.string(), toolName: v.string(), callId: v.optional(v.string()) }),
  'approval/decided': v.object({ id: v.string(), outcome: v.string() }),
  'todo/write': v.object({ todos: v.array(v.object({ content: v.string(), status: v.string() })) }),
  'command/run': v.object({ name: v.literal('goal'), args: v.string(), source: v.object({ kind: v.literal('user') }) }),
  'session/title': v.object({ title: v.string() }),
  'agent-preset/selected': v.object({ agentPreset: v.string() }),
  'permission/preset': v.object({ preset: v.string() }),
  'sandbox/mode': v.object({ mode: v.string() }),
  'approval/policy': v.object({ policy: v.string() }),
  'request/header': v.object({ header: v.object({ config: model, tools }), reason: v.optional(v.string()) }),
  'model/selection': model,
}

const Envelope = v.object({
  seq: v.number(),
  time: v.number(),
  data: v.unknown(),
  surfaceOp: v.optional(v.unknown()),
  sourceEventSeqs: v.optional(v.unknown()),
})

export type Block = v.InferOutput<typeof block>

export type LogEvent<T extends keyof typeof DATA = keyof typeof DATA> = {
  [K in T]: {
    readonly type: K
    readonly seq: number
    readonly time: number
    readonly data: v.InferOutput<(typeof DATA)[K]>
    /** This event takes the events with these numbers out of the model's context. */
    readonly replaces: readonly number[]
  }
}[T]

/** Without these events, the reader would not know which mail has arrived or how a turn went. */
const VITAL: readonly unknown[] = [
  'turn/start',
  'turn/end',
  'user/message',
  'assistant/message',
  'tool/call',
  'tool/result',
]

function typeOf(raw: unknown): unknown {
  return (raw as { type?: unknown } | null | undefined)?.type
}

export function isVitalAndUnreadable(raw: unknown): boolean {
  return VITAL.includes(typeOf(raw)) && parseEvent(raw) === undefined
}

/** Returns `undefined` for an event of an unknown type or shape. */
export function parseEvent(raw: unknown): LogEvent | undefined {
  const type = typeOf(raw)
  if (typeof type !== 'string' || !Object.hasOwn(DATA, type)) return undefined
  const envelope = v.safeParse(Envelope, raw)
  if (!envelope.success) return undefined
  const { seq, time, surfaceOp, sourceEventSeqs } = envelope.output
  const data = v.safeParse(DATA[type as keyof typeof DATA], envelope.output.data)
  if (!data.success) return undefined
  const replaces = typeof surfaceOp === 'object' && v.is(v.array(v.number()), sourceEventSeqs) ? sourceEventSeqs : []
  return { type, seq, time, data: data.output, replaces } as LogEvent
}

/** Gives only the visible text, and never reasoning, images or tool calls. */
export function textOf(content: readonly Block[]): string {
  return content.flatMap(({ type, text }) => (type === 'text' && text ? [text] : [])).join('\n')
}
