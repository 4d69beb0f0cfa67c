/** This part of the fold follows tool calls. */
import * as v from 'valibot'
import { withoutProfile } from '../../host/shell-profile.ts'
import type { CommandEnding } from '../../protocol/reasons/endings.ts'
import { unseal } from '../../protocol/unseal.ts'
import { ABORTED, callsCutOffAt, cutOffAt, OUTCOME_UNKNOWN, REPEAT_REFUSED } from './cut-off.ts'
import { commandOf, filesChangedBy, filesWritten, lastingCwd } from './effects.ts'
import { endingOfJob, endingOfText } from './endings.ts'
import type { LogEvent } from './events.ts'
import { type Call, type Facts, type Job, openTurn, type Turn } from './facts.ts'
import { noteMention, workNamedIn } from './mentions.ts'
import { callFingerprint, hasSideEffects, labelOf } from './side-effects.ts'

/** This field of a handoff package passes `Facts.unknownCalls` on to the successor. */
export const UNKNOWN_CALLS = 'calls_of_unknown_outcome'

const RECENT_CALLS = 8
const JsonText = v.pipe(v.string(), v.parseJson())
const UnknownCalls = v.fallback(v.array(v.object({ call: v.string(), id: v.string() })), [])
const Reminder = v.object({ id: v.string(), prompt: v.string() })
const Plan = v.object({ plan: v.string() })
const Questions = v.object({ questions: v.array(v.object({ id: v.string(), question: v.string() })) })
const Answers = v.object({
  answers: v.array(v.object({ id: v.string(), selected: v.array(v.string()), custom: v.optional(v.string()) })),
})

type EventStamp = Pick<LogEvent, 'seq' | 'time'>

export interface Result {
  readonly output: string
  readonly isError: boolean
  readonly code?: string | undefined
  /** DSH's standard shell adds this to each of its results. */
  readonly meta?: { readonly cwd: string } | undefined
}

export function parseArguments(text: string): unknown {
  return v.parse(v.fallback(JsonText, undefined), text)
}

export function startCall(facts: Facts, turn: Turn, at: EventStamp, id: string, name: string, args: unknown): Call {
  const call: Call = { id, name, seq: at.seq, time: at.time, status: 'running', args, cwd: facts.cwd, changed: [] }
  const command = commandOf(name, args, facts.shellCwd ?? facts.cwd)
  if (command) call.command = command
  turn.calls.push(call)
  noteMention(turn, at.seq, workNamedIn(args))
  facts.recentCalls = [...facts.recentCalls.slice(1 - RECENT_CALLS), call]
  return call
}

export function runningCall(turn: Turn, id: string | undefined): Call | undefined {
  return turn.calls.findLast(call => call.id === id && call.status === 'running')
}

function endingOfError(call: Call): CommandEnding {
  if (call.errorCode === 'TOOL_TIMEOUT') return { code: 'timed-out' }
  if (cutOffAt(call) !== 'run') return { code: 'did-not-run' }
  return { code: call.errorCode === ABORTED ? 'stopped' : 'unknown' }
}

function noteUnknownOutcome(facts: Facts, call: Call): void {
  if (hasSideEffects(call.name, call.args)) facts.unknownCalls.set(callFingerprint(call.name, call.args), labelOf(call))
}

export function finishCall(facts: Facts, call: Call, { output, isError, code, meta }: Result): void {
  const { command, args, job } = call
  call.status = isError ? 'error' : 'completed'
  call.errorCode = code
  if (command && isError) {
    command.ended = endingOfError(call)
    if (code === ABORTED) facts.shellCwd = undefined
  } else if (command) {
    const marksFailures = meta !== undefined || facts.shellMarksFailures === true
    command.ended = job ? (job.ended ?? { code: 'in-background' }) : endingOfText(output, marksFailures)
    facts.shellCwd = lastingCwd(command, output)
  }

  const cut = cutOffAt(call)
  // Any other error may be a denial by another rule, after which the repeat has still not run.
  const endsGuard = !isError || output.includes(REPEAT_REFUSED)
  if (code === OUTCOME_UNKNOWN && cut === 'run') noteUnknownOutcome(facts, call)
  else if (facts.unknownCalls.size > 0 && !cut && endsGuard) facts.unknownCalls.delete(callFingerprint(call.name, args))
  if (!cut) call.args = undefined
  if (call.name === 'exit_plan_mode' && v.is(Plan, args)) notePlanReview(facts, args.plan, output, isError)
  if (isError) return

  if (call.name === 'ask_user_question' && v.is(Questions, args)) noteAnswers(facts, args, parseArguments(output))
  if (call.name.startsWith('dispatch_')) noteMention(openTurn(facts), call.seq, workNamedIn(parseArguments(output)))
  if (call.name === 'schedule_create') {
    const reminder = v.safeParse(Reminder, parseArguments(output))
    if (reminder.success) call.reminder = reminder.output
  }
  call.changed = command ? filesChangedBy(command, output) : filesWritten(call.name, args, call.cwd, output)
  for (const path of call.changed) {
    facts.changedFiles.delete(path)
    facts.changedFiles.add(path)
  }
}

/** Closes the calls that a turn left open. */
export function endCalls(facts: Facts, turn: Turn, interrupted: boolean): void {
  for (const call of turn.calls.filter(each => each.status === 'running')) {
    finishCall(facts, call, { output: '', isError: true, code: interrupted ? OUTCOME_UNKNOWN : ABORTED })
  }
  // An ordinary stop aborts the calls, and how far they got is as unknown as after a crash.
  for (const call of interrupted ? callsCutOffAt(turn, 'run') : []) {
    // A background command that was killed has lost its arguments, and is named among the jobs.
    if (call.args !== undefined) noteUnknownOutcome(facts, call)
    if (call.command?.ended.code === 'stopped') call.command.ended = { code: 'unknown' }
    // If a call was still waiting for its job, the call is what was cut off, and the job does not count as background
    // work.
    for (const [id, job] of facts.jobs) if (job === call.job && call.args !== undefined) facts.jobs.delete(id)
  }
}

export function noteUnknownCalls(facts: Facts, handoffText: string): void {
  for (const { id, call } of v.parse(UnknownCalls, unseal(handoffText)?.data[UNKNOWN_CALLS]))
    facts.unknownCalls.set(id, call)
}

function noteAnswers(facts: Facts, { questions }: v.InferOutput<typeof Questions>, result: unknown): void {
  for (const { id, selected, custom } of v.is(Answers, result) ? result.answers : []) {
    const question = questions.find(each => each.id === id)?.question ?? ''
    const text = [...selected, custom].filter(Boolean).join('\n')
    if (text) facts.answers.push({ seq: facts.throughSeq, turnIndex: facts.turns.length - 1, question, text })
  }
}

/** A plan counts as approved only by DSH's own words for that. A review that the person dismissed is no error either. */
function notePlanReview(facts: Facts, plan: string, output: string, isError: boolean): void {
  const turn = facts.turns.at(-1)
  if (turn && !isError && output.startsWith('Plan approved')) turn.approvedPlan = plan
  const text = isError && /^(?:Error: )?The user chose to keep planning; their feedback: ([^]+)/.exec(output)?.[1]
  const question = 'Approve this plan?'
  if (text) facts.answers.push({ seq: facts.throughSeq, turnIndex: facts.turns.length - 1, question, text })
}

/** The text of a late answer holds the questions as well as their answers. */
export function noteLateAnswers(facts: Facts, text: string): void {
  const reply = parseArguments(text)
  if (v.is(Questions, reply)) noteAnswers(facts, reply, reply)
}

export function startJob(facts: Facts, { jobId, label, toolCall }: LogEvent<'job/registered'>['data']): void {
  const turn = openTurn(facts)
  const call = turn && runningCall(turn, toolCall?.callId)
  const job: Job = { label: withoutProfile(label), command: call?.command, ended: undefined }
  if (call) call.job = job
  facts.jobs.set(jobId, job)
}

export function settleJob(facts: Facts, settlement: LogEvent<'job/settled'>['data']): void {
  const job = facts.jobs.get(settlement.jobId)
  if (!job) return
  job.ended = endingOfJob(settlement)
  if (job.command?.ended.code === 'in-background') job.command.ended = job.ended
  if (job.ended.code !== 'interrupted') facts.jobs.delete(settlement.jobId)
}

/** Call this when the session has been loaded anew, because no job and no shell survives that. */
export function forgetProcesses(facts: Facts): void {
  for (const { command } of facts.jobs.values())
    if (command?.ended.code === 'in-background') command.ended = { code: 'interrupted' }
  facts.jobs.clear()
  facts.shellCwd = undefined
}
