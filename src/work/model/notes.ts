/** The rules of a plan's notes. A note is in no session's queue: each worker takes those that it lacks at its next step. */
import { isSealed, type Plan } from '../../ledger/plan.ts'
import type { Note } from '../../ledger/note.ts'
import type { LedgerData } from '../../ledger/schema.ts'
import type { Task } from '../../ledger/task.ts'
import type { SharedNote } from '../../protocol/shared.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { isWider } from '../../sessions/permissions.ts'
import { planOf, type Records } from './places.ts'

export const NOTES_OF_A_TASK = 20
export const NOTE_CHARS = 2000

/** One message has notes of at most this length together, and the next step brings the rest. */
const CHARS_AT_ONCE = 12_000

export interface Receiver {
  readonly task: Task
  readonly permission: Facts['permission']
  /** The receiver's log has the notes with these ids. */
  readonly known: ReadonlySet<string>
  /** `allowedPairs` is in force. */
  readonly hasPairs: boolean
}

/** Gives the task in a plan that this line is the worker of, until that plan is merged. */
export function planWorkedBy(data: Records, line: string): { task: Task; plan: Plan } | undefined {
  const task = data.tasks.find(({ worker, plan }) => plan && worker === line)
  const plan = task && planOf(data, task)
  return plan && !isSealed(plan) ? { task, plan } : undefined
}

export function notesOf({ notes = [] }: Pick<LedgerData, 'notes'>, { id }: Pick<Plan, 'id'>): Note[] {
  return notes.filter(({ plan }) => plan === id)
}

/** The person can have changed a permission or `allowedPairs` since the note was written, so both are asked again. */
function reaches({ task: from, author }: Note, { task, permission, hasPairs }: Receiver): boolean {
  if (from === task.id) return false
  if (author.kind === 'person') return true
  const isPaired = author.only ? author.only.includes(task.worker) : !hasPairs
  return isPaired && (author.cleared.includes(task.worker) || !isWider(permission, author.permission))
}

export function notesDue(notes: readonly Note[], receiver: Receiver): Note[] {
  let room = CHARS_AT_ONCE
  return notes
    .filter(note => !receiver.known.has(note.id) && reaches(note, receiver))
    .filter(({ text }) => (room -= text.length) >= 0)
}

export function sharedNote({ tasks }: Pick<Records, 'tasks'>, { id, task, author, text }: Note): SharedNote {
  const title = tasks.find(each => each.id === task)?.title ?? task
  return { id, task: title, person_answered: author.kind === 'person' ? author.question : undefined, text }
}
