/** The part of the fold that follows tool calls. */
import * as v from 'valibot'
import { unseal } from '../mail/unseal.ts'
import { commandOf, endingOf, filesChangedBy, filesWritten, jobEndingOf, lastingCwd, startedJob } from './effects.ts'
import type { Call, Facts, Turn } from './facts.ts'
import { fingerprintOf, hasSideEffects, labelOf } from './side-effects.ts'

export const OUTCOME_UNKNOWN = 'TOOL_OUTCOME_UNKNOWN'
export const NOT_STARTED = 'TOOL_NOT_STARTED'
export const ABORTED = 'ABORTED'

/** The field of a handoff package that passes `Facts.unknownCalls` on. */
export const UNKNOWN_CALLS = 'calls_of_unknown_outcome'

const RECENT_CALLS = 8
const JsonText = v.pipe(v.string(), v.parseJson())
const UnknownCalls = v.fallback(v.array(v.object({ call: v.string(), id: v.string() })), [])
const JobArgs = v.object({ job_id: v.string() })
const Questions = v.object({ questions: v.array(v.object({ id: v.string(), question: v.string() })) })
const Answers = v.object({
  answers: v.array(v.object({ id: v.string(), selected: v.array(v.string()), custom: v.optional(v.string()) })),
})

interface Place {
  readonly seq: number
  readonly time: number
}

export interface Result {
  readonly output: string
  readonly isError: boolean
  readonly code?: string | undefined
}

export function parseArguments(text: string): unknown {
  return v.parse(v.fallback(JsonText, undefined), text)
}

export function startCall(facts: Facts, turn: Turn, at: Place, id: string, name: string, args: unknown): Call {
  const call: Call = { id, name, seq: at.seq, time: at.time, status: 'running', args, cwd: facts.cwd, changed: [] }
  const command = commandOf(name, args, facts.shellCwd ?? facts.cwd)
  if (command) call.command = command
  turn.calls.push(call)
  facts.recentCalls = [...facts.recentCalls.slice(1 - RECENT_CALLS), call]
  return call
}

export function runningCall(turn: Turn, id: string | undefined): Call | undefined {
  return turn.calls.findLast(call => call.id === id && call.status === 'running')
}

export function finishCall(facts: Facts, call: Call, { output, isError, code }: Result): void {
  const { command, args } = call
  call.status = isError ? 'error' : 'completed'
  call.errorCode = code
  if (code !== OUTCOME_UNKNOWN && code !== NOT_STARTED && code !== ABORTED) call.args = undefined
  if (code === OUTCOME_UNKNOWN) {
    // A call that still waited for its approval never ran.
    if (!call.approval && hasSideEffects(call.name, args))
      facts.unknownCalls.set(fingerprintOf(call.name, args), labelOf(call))
  } else if (facts.unknownCalls.size > 0 && !call.rejected && code !== NOT_STARTED) {
    facts.unknownCalls.delete(fingerprintOf(call.name, args))
  }

  if (isError) {
    if (command && code === ABORTED) facts.shellCwd = undefined
    if (command && (code !== OUTCOME_UNKNOWN || call.approval)) {
      command.ended = code === ABORTED ? 'stopped' : code === 'TOOL_TIMEOUT' ? 'timed out' : 'did not run'
    }
    return
  }
  if (command) {
    command.ended = endingOf(output)
    facts.shellCwd = lastingCwd(args, command, output)
    const job = startedJob(output)
    if (job) facts.jobs.set(job, command)
  } else if (call.name === 'ask_user_question' && v.is(Questions, args)) {
    noteAnswers(facts, args, parseArguments(output))
  } else if (call.name === 'job_output' && v.is(JobArgs, args)) {
    noteJobEnding(facts, args.job_id, output)
  } else if (call.name === 'job_kill' && v.is(JobArgs, args)) {
    noteJobEnding(facts, args.job_id, output.startsWith('requested') ? '[status: killed]' : output)
  }
  call.changed = command ? filesChangedBy(command, output) : filesWritten(call.name, args, call.cwd, output)
  for (const path of call.changed) {
    facts.changedFiles.delete(path)
    facts.changedFiles.add(path)
  }
}

export function noteUnknownCalls(facts: Facts, parcel: string): void {
  for (const { id, call } of v.parse(UnknownCalls, unseal(parcel)?.data[UNKNOWN_CALLS]))
    facts.unknownCalls.set(id, call)
}

function noteAnswers(facts: Facts, { questions }: v.InferOutput<typeof Questions>, result: unknown): void {
  for (const { id, selected, custom } of v.is(Answers, result) ? result.answers : []) {
    const question = questions.find(each => each.id === id)?.question ?? ''
    const text = [...selected, custom].filter(Boolean).join('\n')
    if (text) facts.answers.push({ seq: facts.throughSeq, turnIndex: facts.turns.length - 1, question, text })
  }
}

/** The text of a late answer holds the questions as well as their answers. */
export function noteLateAnswers(facts: Facts, text: string): void {
  const reply = parseArguments(text)
  if (v.is(Questions, reply)) noteAnswers(facts, reply, reply)
}

export function noteJobNotice(facts: Facts, text: string): void {
  // DSH 0.2 puts the job's output after its status, and output can imitate a status.
  const [notice = ''] = text.split('. Output:\n', 1)
  noteJobEnding(facts, /^background job (\S+)/.exec(notice)?.[1] ?? '', notice)
}

export function noteJobEnding(facts: Facts, job: string, text: string): void {
  const command = facts.jobs.get(job)
  const ended = command && jobEndingOf(text)
  if (!ended) return
  command.ended = ended
  facts.jobs.delete(job)
}
