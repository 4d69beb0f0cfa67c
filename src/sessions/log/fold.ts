/**
 * The fold turns a log's events into facts. It does no I/O and reads no clock, so a log gives the same facts in any
 * number of pieces.
 */
import * as v from 'valibot'
import type { SessionHeader } from '../../host/port.ts'
import { requestIn } from '../../host/usage.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { Shared } from '../../protocol/shared.ts'
import { taskOfMail, unseal } from '../../protocol/unseal.ts'
import { HANDED_OFF } from './cut-off.ts'
import { type LogEvent, parseEvent, textOf } from './events.ts'
import {
  emptyFacts,
  type Facts,
  type Input,
  isFailedContinue,
  openTurn,
  type ContextMessage,
  type Turn,
} from './facts.ts'
import {
  endCalls,
  finishCall,
  forgetProcesses,
  noteLateAnswers,
  noteUnknownCalls,
  parseArguments,
  runningCall,
  settleJob,
  startCall,
  startJob,
} from './fold-calls.ts'
import { noteMention } from './mentions.ts'
import { afterCall } from './repeats.ts'
import { authorOf, CHECKPOINT, LATE_ANSWER } from './sources.ts'

export function foldLog(header: SessionHeader, events: readonly unknown[]): Facts {
  const facts = emptyFacts(header)
  for (const event of events) fold(facts, event)
  return facts
}

/** Adds one event to the facts, in place. Returns whether the event was one that the reader knows. */
export function fold(facts: Facts, raw: unknown): boolean {
  const event = parseEvent(raw)
  if (!event || event.seq <= facts.throughSeq) return false
  facts.throughSeq = event.seq
  facts.updatedAt = Math.max(facts.updatedAt, event.time)
  foldSession(facts, event)
  const turn = openTurn(facts)
  if (turn) foldTurn(facts, turn, event)
  const request = /^(?:assistant|compaction)\//.test(event.type) && requestIn(raw)
  const answered = turn?.answered ?? facts.betweenTurns
  if (request) answered.push({ seq: event.seq, time: event.time, ...request, model: request.model ?? facts.requested })
  return true
}

function foldSession(facts: Facts, event: LogEvent): void {
  switch (event.type) {
    case 'turn/start': {
      // The host can fail to log the end of a cancelled turn.
      const unended = openTurn(facts)
      if (unended) unended.end = { kind: 'aborted', detail: undefined, seq: event.seq, time: event.time }
      facts.turns.push({
        number: event.data.turn,
        startedAt: event.time,
        inherited: event.seq < (facts.header.seedLength ?? 0),
        inputs: [],
        replies: [],
        calls: [],
        answered: [],
        approvals: new Map(),
      })
      break
    }
    case 'user/message':
      foldContext(facts, event)
      break
    case 'agent/inbox/spliced':
      for (const { id, source } of event.data.inserted) {
        // A prompt that is only put back into the queue does not mean that the person has acted.
        if (authorOf(source) !== 'person' || facts.queuedPrompts.has(id)) continue
        facts.queuedPrompts.add(id)
        personActed(facts, event.time)
      }
      break
    case 'todo/write':
      facts.todos = event.data.todos
      break
    case 'command/run': {
      const words = event.data.args.trim()
      if (words) facts.goalCommands.push({ seq: event.seq, time: event.time, text: `/goal ${words}` })
      break
    }
    case 'session/title':
      facts.title = event.data.title
      break
    case 'agent-preset/selected':
      facts.preset = event.data.agentPreset
      break
    case 'permission/preset':
      facts.permission.preset = event.data.preset
      break
    case 'sandbox/mode':
      facts.permission.sandbox = event.data.mode
      break
    case 'approval/policy':
      facts.permission.approval = event.data.policy
      break
    case 'request/header':
      facts.model = facts.requested = event.data.header.config
      facts.shellMarksFailures = event.data.header.tools.some(
        ({ name, description }) => name === 'bash' && description.includes('[exit code: N]'),
      )
      if (event.data.reason === 'resume') forgetProcesses(facts)
      break
    case 'model/selection':
      facts.model = event.data
      break
    case 'working-directory/change':
    case 'workspace-root/change':
      facts.cwd = event.data.cwd
      break
    case 'job/registered':
      startJob(facts, event.data)
      break
    case 'job/settled':
      settleJob(facts, event.data)
      break
    case 'team/member': {
      const { name, phase } = event.data.member
      if (phase === 'failed') facts.teammates.delete(name)
      else if (event.seq >= (facts.header.seedLength ?? 0)) facts.teammates.add(name)
      break
    }
  }
}

function foldTurn(facts: Facts, turn: Turn, event: LogEvent): void {
  switch (event.type) {
    case 'turn/end':
      return endTurn(facts, turn, event)
    case 'step/start':
      facts.step = { ...event.data, open: true }
      return
    case 'step/end':
      if (facts.step) facts.step.open = false
      return
    case 'user/message':
      return takeInput(facts, turn, event)
    case 'assistant/message':
      return takeReply(facts, turn, event)
    case 'todo/write':
      turn.todos = event.data.todos
      return
    case 'tool/call':
      facts.planned.delete(event.data.callId)
      startCall(facts, turn, event, event.data.callId, event.data.name, parseArguments(event.data.arguments))
      return
    case 'tool/result':
      return takeResult(facts, turn, event)
    case 'tool/ptc-dispatch-start':
      startCall(facts, turn, event, event.data.subCallId, event.data.name, event.data.arguments)
      return
    case 'tool/ptc-dispatch': {
      const { subCallId, content, isError, error, meta } = event.data
      const call = runningCall(turn, subCallId)
      return call && finishCall(facts, call, { output: textOf(content), isError, code: error?.code, meta })
    }
    case 'approval/asked': {
      turn.approvals.set(event.data.id, { tool: event.data.toolName, seq: event.seq })
      const call = runningCall(turn, event.data.callId)
      if (call) call.approval = event.data.id
      return
    }
    case 'approval/decided': {
      turn.approvals.delete(event.data.id)
      const call = turn.calls.findLast(each => each.approval === event.data.id)
      if (call) Object.assign(call, { approval: undefined, decision: event.data.outcome })
      return
    }
  }
}

function personActed(facts: Facts, time: number): void {
  facts.personAt = time
  facts.halt = undefined
}

function addToContext(facts: Facts, said: ContextMessage, position = facts.context.length): void {
  if (!said.text.trim()) return
  facts.context.splice(position, 0, said)
  facts.contextBytes += Buffer.byteLength(said.text)
}

/** Takes messages out of the context, and returns where the first of them stood. */
function removeFromContext(facts: Facts, seqs: readonly number[]): number | undefined {
  if (seqs.length === 0) return undefined
  const gone = new Set(seqs)
  const position = facts.context.findIndex(said => gone.has(said.seq))
  for (const said of facts.context) if (gone.has(said.seq)) facts.contextBytes -= Buffer.byteLength(said.text)
  facts.context = facts.context.filter(said => !gone.has(said.seq))
  return Math.max(position, 0)
}

function foldContext(facts: Facts, { seq, time, data, replaces }: LogEvent<'user/message'>): void {
  const position = removeFromContext(facts, replaces)
  const checkpoint = data.source.kind === CHECKPOINT
  if (!checkpoint && data.source.kind !== 'user') return
  const text = textOf(data.content)
  if (checkpoint) facts.checkpoint = text
  addToContext(facts, { seq, time, role: 'user', checkpoint, text }, position)
}

function noteShared(facts: Facts, text: string): void {
  const { plan, notes = [] } = v.parse(Shared, unseal(text)?.data ?? {})
  for (const { id } of plan ? [plan, ...notes] : notes) facts.shared.add(id)
}

function takeInput(facts: Facts, turn: Turn, { seq, time, data }: LogEvent<'user/message'>): void {
  const author = authorOf(data.source)
  if (!author || (author === 'mail' && kindOf(data.id) === 'remark')) return
  if (author === 'mail' && kindOf(data.id) === 'presence') {
    facts.presence = data.id
    return
  }
  if (author === 'mail' && ['brief', 'shared'].includes(kindOf(data.id))) noteShared(facts, textOf(data.content))
  if (author === 'mail' && kindOf(data.id) === 'shared') return
  const late = data.source.kind === LATE_ANSWER
  if (late) noteLateAnswers(facts, textOf(data.content))
  const text = late
    ? facts.answers.flatMap(answer => (answer.seq === seq ? answer.text : [])).join('\n')
    : textOf(data.content)
  const opens = facts.step?.turn !== turn.number || facts.step.step <= 1
  const attachments = data.content.flatMap(({ type, attachment }) =>
    author === 'person' && attachment ? { type, attachment } : [],
  )
  const turnIndex = facts.turns.length - 1
  const attached = attachments.length > 0 && { attachments }
  const input: Input = { id: data.id, seq, time, author, text, opens, turnIndex, ...attached }
  turn.inputs.push(input)
  if (author === 'person' || kindOf(data.id) === 'brief') facts.repeats = undefined
  if (author === 'mail' && kindOf(data.id) === 'handoff') noteUnknownCalls(facts, text)

  if (author === 'person') {
    if (data.source.kind === 'user') facts.requests.push(input)
    facts.queuedPrompts.delete(data.id)
    personActed(facts, time)
  } else if (author === 'goal') {
    // A restart or a stop disarms a goal, so a new round means that the person has resumed it.
    facts.halt = undefined
  } else if (author === 'mail' && !turn.inherited) {
    facts.mail.set(data.id, input)
    noteMention(turn, seq, taskOfMail(text))
    if (kindOf(data.id) === 'brief' && text.includes('\n<person-said '))
      for (const said of unseal(text)?.requests ?? []) facts.requests.push({ ...input, text: said.text })
    if (kindOf(data.id) === 'continue') personActed(facts, time)
    if (kindOf(data.id) === 'handoff' || kindOf(data.id) === 'retry') facts.halt = undefined
    if (kindOf(data.id) === 'brief' && facts.halt?.kind === 'stopped') facts.halt = undefined
  }
}

function takeReply(facts: Facts, turn: Turn, { seq, time, data }: LogEvent<'assistant/message'>): void {
  const calls = data.message.content.filter(block => block.type === 'tool-call')
  facts.planned = new Map(calls.map(({ id = '', name = '', arguments: args = '' }) => [id, { name, args }]))
  if (!data.interrupted) facts.answeredAt = time
  const text = textOf(data.message.content)
  if (data.interrupted || !text.trim()) return
  turn.replies.push({ seq, text, closing: calls.length === 0 })
  addToContext(facts, { seq, time, role: 'assistant', checkpoint: false, text })
}

function takeResult(facts: Facts, turn: Turn, event: LogEvent<'tool/result'>): void {
  // Compaction logs an old result again in a shorter form, which is no new result.
  if (event.replaces.length > 0) return
  const { message, error, meta } = event.data
  const { callId } = message.source
  // After a crash, a call that never started has a result but no `tool/call`.
  const planned = facts.planned.get(callId)
  const call = planned
    ? startCall(facts, turn, event, callId, planned.name, parseArguments(planned.args))
    : runningCall(turn, callId)
  if (!call) return
  const output = textOf(message.content)
  facts.repeats = afterCall(facts.repeats, { name: call.name, args: call.args, output })
  finishCall(facts, call, { output, isError: message.isError === true, code: error?.code, meta })
}

function endTurn(facts: Facts, turn: Turn, { seq, time, data: { reason } }: LogEvent<'turn/end'>): void {
  const cause = reason.kind === 'aborted' ? reason.reason?.kind : undefined
  const kind = cause === 'user' ? 'stopped' : cause === 'disposed' ? 'interrupted' : reason.kind
  const failure = reason.error && [reason.error.code, reason.error.message].filter(Boolean).join(': ')
  const error = reason.error && { code: reason.error.code, retryAfterMs: reason.error.providerRetryAfterMs }
  turn.end = { kind, detail: failure ?? reason.reason?.reason, seq, time, ...(error && { error }) }
  facts.repeats = undefined

  endCalls(facts, turn, kind === 'interrupted' || (kind === 'aborted' && reason.reason?.reason === HANDED_OFF))
  facts.planned = new Map()
  const reply = turn.replies.at(-1)
  if (kind === 'max-tokens' && reply?.closing) removeFromContext(facts, [reply.seq])
  if ((kind === 'stopped' || kind === 'interrupted') && !turn.inherited) facts.halt = { kind, at: time }
  if (isFailedContinue(turn) && !turn.inherited) facts.halt = { kind: 'interrupted', at: time, afterContinue: true }
}
