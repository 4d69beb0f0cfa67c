/** Which turns of a worker belong to a task. Everything about a task is read from these. */
import type { Background, Reminder } from '../../host/port.ts'
import { finishOf, type Task, type TurnMark } from '../../ledger/task.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import {
  type Call,
  type Facts,
  type Input,
  isFailedContinue,
  isReminderOnly,
  type Turn,
} from '../../sessions/log/facts.ts'
import { toModel } from '../../wording/say.ts'
import { failureOf } from './failures.ts'

export interface TaskTurn {
  readonly facts: Facts
  readonly turn: Turn
  /** Where the task's part of the turn begins. */
  readonly from: { readonly seq: number; readonly time: number }
  /** The brief was steered into a turn that was doing other work, and that must not be stopped with the task. */
  readonly shared: boolean
}

export interface TaskTurns {
  readonly turns: readonly TaskTurn[]
  /** A restart or a handoff cut the task off, and no turn has carried it on yet. */
  readonly cutOff: boolean
  /** The task set a goal, so the rounds of that goal are its turns. */
  readonly hasGoal: boolean
}

type OwnReminder = NonNullable<Call['reminder']>

/** DSH puts a reminder's id and its prompt, as JSON, into the message that it fires. */
function fires({ author, text }: Input, { id, prompt }: OwnReminder): boolean {
  return author === 'reminder' && (text.includes(id) || text.includes(JSON.stringify(prompt)))
}

export function callsOf({ turn, from }: TaskTurn): Call[] {
  return turn.calls.filter(call => call.seq > from.seq)
}

/**
 * A task has the turns that take its briefs, the turns that its background work, its reminders or a freed file
 * starts, the first turn after it was cut off, and the person's first turn after it was blocked or paused. Any other
 * turn of the person's or of a peer's is not the task's.
 * `logs` are the worker's sessions, oldest first.
 */
export function turnsOf(task: Task, logs: readonly Facts[]): TaskTurns {
  const turns: TaskTurn[] = []
  let cutOff = false
  const reminders: OwnReminder[] = []
  let hasGoal = false
  let awaitsPerson = false

  for (const facts of logs) {
    const start = facts.mail.get(task.briefs[0] ?? '')?.turnIndex
    if (start === undefined && turns.length === 0) continue
    cutOff = turns.length > 0
    const isAt = (turn: Turn, mark: TurnMark | undefined): boolean =>
      mark?.session === facts.header.id && mark.turn === turn.number

    for (const turn of facts.turns.slice(start ?? 0)) {
      const brief = turn.inputs.find(input => task.briefs.includes(input.id))
      const openers = new Set(turn.inputs.filter(input => input.opens).map(input => input.author))
      const fileFreed = turn.inputs.some(
        input => input.opens && input.author === 'mail' && kindOf(input.id) === 'claim',
      )
      const reminded = turn.inputs.some(input => input.opens && reminders.some(reminder => fires(input, reminder)))
      const resumes: boolean = cutOff && !isReminderOnly(turn)
      const prompted = fileFreed || reminded || openers.has('background') || (hasGoal && openers.has('goal'))
      const continues = turns.length > 0 && turn.inputs.length > 0 && (resumes || (prompted && !openers.has('person')))
      const answer = awaitsPerson
        ? turn.inputs.find(({ author, id }) => author === 'person' || kindOf(id) === 'continue')
        : undefined
      const input = brief ?? answer
      const from = continues ? { seq: -1, time: turn.startedAt } : input
      if (from) {
        const own: TaskTurn = {
          facts,
          turn,
          from,
          shared: !continues && (!input?.opens || (!answer && openers.has('person'))),
        }
        turns.push(own)
        awaitsPerson = false
        hasGoal ||= callsOf(own).some(call => call.name === 'create_goal' && call.status === 'completed')
        reminders.push(...callsOf(own).flatMap(call => call.reminder ?? []))
        // A provider's failure is retried by itself. After any other, the person is offered Continue again.
        const staysCutOff = isFailedContinue(turn) && !failureOf(turn.end)
        cutOff = turn.end?.kind === 'interrupted' || staysCutOff || (cutOff && isReminderOnly(turn))
      }
      if (isAt(turn, finishOf(task)?.lastTurn)) return { turns, cutOff: false, hasGoal }
      cutOff ||= task.interruptedAfter.some(mark => isAt(turn, mark))
      awaitsPerson ||= task.waitedAfter?.some(mark => isAt(turn, mark)) === true
      // A task that was cancelled after a crash, and then taken up again, goes on with its new brief only.
      if (isAt(turn, task.endedAfter)) cutOff = awaitsPerson = false
    }
  }
  return { turns, cutOff, hasGoal }
}

export function lastTurnOf(turns: readonly TaskTurn[]): TurnMark | undefined {
  const last = turns.at(-1)
  return last && { session: last.facts.header.id, turn: last.turn.number }
}

export function isDuring(turns: readonly TaskTurn[], time: number): boolean {
  return turns.some(({ turn, from }) => time >= from.time && time <= (turn.end?.time ?? Infinity))
}

export function backgroundOf(turns: readonly TaskTurn[], work: readonly Background[]): Background[] {
  return work.filter(each => isDuring(turns, each.startedAt))
}

/** Picks the reminders that these turns set. */
export function remindersOf(turns: readonly TaskTurn[], all: readonly Reminder[]): Reminder[] {
  const wasSetIn = (own: TaskTurn, { id, prompt, sessionId }: Reminder): boolean =>
    callsOf(own).some(({ reminder }) =>
      // A handoff gives a reminder a new id, and leaves its prompt as it is.
      own.facts.header.id === sessionId ? reminder?.id === id : reminder?.prompt === prompt,
    )
  return all.filter(reminder => turns.some(own => wasSetIn(own, reminder)))
}

/** The closing replies of these turns, oldest first. */
export function answersOf(turns: readonly TaskTurn[]): string[] {
  return turns.flatMap(({ turn, from }) =>
    turn.replies.filter(({ closing, seq }) => closing && seq > from.seq).map(({ text }) => text.trim()),
  )
}

/** Joins every answer of the task, because the last may only answer a message that came in late. */
export function wordsOf(turns: readonly TaskTurn[]): string {
  const parts: string[] = []
  for (const own of turns) {
    const sentBack = own.turn.inputs.some(({ author, id }) => author === 'mail' && kindOf(id) === 'check')
    if (sentBack && parts.length > 0) parts.push(toModel({ code: 'report-sent-back' }))
    parts.push(...answersOf([own]))
  }
  return parts.join('\n\n')
}
