/**
 * This file makes the plugin's rows in a conversation from the session's events. A throw here would break the whole
 * conversation, so an event is checked before it is read.
 */
import * as v from 'valibot'
import { OUR_KIND } from '../../src/protocol/names.ts'
import type { MessageProps, ToolCallProps } from './port.ts'
import type { RowDefinition } from './services.ts'

const Text = v.pipe(
  v.array(v.object({ text: v.optional(v.string(), '') })),
  v.transform(blocks => blocks.map(block => block.text).join('')),
)
const Appended = v.literal('append')

const OurMessage = v.object({
  type: v.literal('user/message'),
  surfaceOp: Appended,
  data: v.object({
    source: v.object({ kind: v.literal(OUR_KIND), summary: v.optional(v.string()) }),
    id: v.string(),
    content: Text,
  }),
  seq: v.number(),
})

const CUT_OFF = ['TOOL_OUTCOME_UNKNOWN', 'ABORTED']

const Step = { turn: v.number(), step: v.number() }
const Call = v.object({
  type: v.literal('tool/call'),
  data: v.object({ ...Step, callId: v.string(), name: v.string(), arguments: v.string() }),
})
const Result = v.object({
  type: v.literal('tool/result'),
  surfaceOp: Appended,
  data: v.object({
    ...Step,
    message: v.object({
      source: v.object({ callId: v.string() }),
      content: Text,
      isError: v.optional(v.boolean(), false),
    }),
    error: v.fallback(v.object({ code: v.string() }), { code: '' }),
  }),
})

/**
 * The parse gives up at the first mismatch, because every event of a session passes here and most are not the plugin's.
 */
function read<Schema extends v.GenericSchema>(schema: Schema, event: unknown): v.InferOutput<Schema> | undefined {
  const parsed = v.safeParse(schema, event, { abortEarly: true })
  return parsed.success ? parsed.output : undefined
}

/** A row without a `groupTree` is folded away among the turn's steps. */
function viewNode<State>(kind: string, groupTree: 'input' | 'turn'): RowDefinition<State>['buildViewNode'] {
  return ({ key, id, state, start }) => {
    if (!state || !start) return null
    const { event, location } = start
    return {
      key,
      id,
      kind,
      target: 'chat',
      anchorSeq: event.seq,
      location,
      visibility: 'visible',
      groupTree,
      data: state,
    }
  }
}

/** Defines a row for each of this plugin's messages that `shows` accepts. It replaces DSH's own row for the message. */
export function messageRows(kind: string, shows: (message: MessageProps) => boolean): RowDefinition<MessageProps> {
  function find(event: unknown): { id: string; message: MessageProps } | undefined {
    const found = read(OurMessage, event)
    if (!found) return undefined
    const { id, content: text, source } = found.data
    const message = { id, text, summary: source.summary }
    return shows(message) ? { id: String(found.seq), message } : undefined
  }
  return {
    kind,
    target: 'chat',
    match(event) {
      const found = find(event)
      return found ? { id: found.id, role: 'start', exclusive: true } : null
    },
    start: (_context, { event }) => find(event)?.message ?? null,
    update: ({ state }) => state,
    buildViewNode: viewNode(kind, 'input'),
  }
}

/** The id includes the turn and the step, because a provider may use a call's id again in a later step. */
function rowId({ turn, step }: { turn: number; step: number }, callId: string): string {
  return `${turn}/${step}/${callId}`
}

/** Defines a row for each call of one tool. DSH keeps its own line for the call among the turn's steps. */
export function callRows(kind: string, tool: string): RowDefinition<ToolCallProps> {
  return {
    kind,
    target: 'chat',
    match(event) {
      const call = read(Call, event)?.data
      if (call) return call.name === tool ? { id: rowId(call, call.callId), role: 'start' } : null
      // A result does not name its tool, so every result matches. One whose call started no row changes nothing.
      const result = read(Result, event)?.data
      return result ? { id: rowId(result, result.message.source.callId), role: 'update' } : null
    },
    start(_context, { event }) {
      const { arguments: args = '', turn = 0, callId = '' } = read(Call, event)?.data ?? {}
      return { args, turn, callId, result: undefined }
    },
    update({ state }, { event }) {
      const result = read(Result, event)?.data
      if (!state || !result) return state
      const { content: text, isError } = result.message
      return { ...state, result: { text, isError, wasCutOff: CUT_OFF.includes(result.error.code) } }
    },
    buildViewNode: viewNode(kind, 'turn'),
  }
}
