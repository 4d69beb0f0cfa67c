/**
 * Our rows in a conversation, made from the session's events. A throw here would break the whole conversation,
 * so an event is checked before it is read.
 */
import * as v from 'valibot'
import { OUR_KIND } from '../../src/host/names.ts'
import type { MessageProps, ToolCallProps } from './port.ts'
import type { RowDefinition } from './services.ts'

const Text = v.pipe(
  v.array(v.object({ text: v.optional(v.string(), '') })),
  v.transform(blocks => blocks.map(block => block.text).join('')),
)
const IsError = v.optional(v.boolean(), false)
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

const Step = { turn: v.number(), step: v.number() }
const Nested = { subCallId: v.string(), name: v.string() }
const CallEvent = v.variant('type', [
  v.object({
    type: v.literal('tool/call'),
    data: v.object({ ...Step, callId: v.string(), name: v.string(), arguments: v.string() }),
  }),
  v.object({
    type: v.literal('tool/result'),
    surfaceOp: Appended,
    data: v.object({
      ...Step,
      message: v.object({ source: v.object({ callId: v.string() }), content: Text, isError: IsError }),
    }),
  }),
  v.object({ type: v.literal('tool/ptc-dispatch-start'), data: v.object({ ...Nested, arguments: v.unknown() }) }),
  v.object({
    type: v.literal('tool/ptc-dispatch'),
    data: v.object({ ...Nested, content: v.optional(Text, []), isError: IsError }),
  }),
])

/** Every event of a session passes here, and most are not ours. */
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

/** Each of this plugin's messages that `shows` accepts, in place of DSH's own row for it. */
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

interface CallPart extends Partial<ToolCallProps> {
  /** A provider may use a call's id again in a later step. */
  readonly id: string
  /** A result does not name its tool. */
  readonly tool?: string
}

function callPartOf(event: unknown): CallPart | undefined {
  const found = read(CallEvent, event)
  switch (found?.type) {
    case 'tool/call': {
      const { turn, step, callId, name, arguments: args } = found.data
      return { id: `${turn}/${step}/${callId}`, tool: name, args }
    }
    case 'tool/result': {
      const { turn, step, message } = found.data
      const { source, content: text, isError } = message
      return { id: `${turn}/${step}/${source.callId}`, result: { text, isError } }
    }
    case 'tool/ptc-dispatch-start':
      return { id: found.data.subCallId, tool: found.data.name, args: JSON.stringify(found.data.arguments) }
    case 'tool/ptc-dispatch': {
      const { subCallId, name, content: text, isError } = found.data
      return { id: subCallId, tool: name, result: { text, isError } }
    }
    default:
      return undefined
  }
}

/** Each call of one tool, also from inside `run_code`. DSH keeps its own line for the call among the turn's steps. */
export function callRows(kind: string, tool: string): RowDefinition<ToolCallProps> {
  return {
    kind,
    target: 'chat',
    match(event) {
      const part = callPartOf(event)
      if (!part || (part.tool ?? tool) !== tool) return null
      return { id: part.id, role: part.result ? 'update' : 'start' }
    },
    start: (_context, { event }) => ({ args: callPartOf(event)?.args ?? '', result: undefined }),
    update: ({ state }, { event }) => state && { ...state, result: callPartOf(event)?.result },
    buildViewNode: viewNode(kind, 'turn'),
  }
}
