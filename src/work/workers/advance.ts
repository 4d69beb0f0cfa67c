/** The one way in which a task changes: observe, decide, write the letters, and store it all at once. */
import type { Ownership } from '../../claims/parts.ts'
import type { Mail } from '../../ledger/schema.ts'
import { awaitsDecision, awaitsOldFailure, isOpen, type Task } from '../../ledger/task.ts'
import { type Draft, draft } from '../reports/correspondence.ts'
import type { Step } from '../model/steps.ts'
import { turnsNow } from '../logs/logs.ts'
import type { Observation, TaskLetter } from '../model/observations.ts'
import { removeReminders } from '../logs/reminders.ts'
import type { Using } from '../parts.ts'

type Parts = Using<
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'ownership' | 'tasks' | 'changes'
>

/** `observe` looks at the task as it is at that moment. It gives nothing where there is nothing to tell yet. */
type Observer = (task: Task, ownership: Ownership) => Observation | undefined

export type Advance = (id: string, observe: Observer) => Promise<Step | undefined>

/**
 * Returns the step that was taken. Writing a letter reads logs, and the task can change meanwhile, so it is then
 * observed again. A step without letters is stored in the tick of its observation, which claiming paths relies on.
 */
export async function advance(parts: Parts, id: string, observe: Observer): Promise<Step | undefined> {
  const { tasks, activity } = parts
  const ownership = await parts.ownership
  const task = tasks.find(id)
  const seen = task && observe(task, ownership)
  if (!seen) return undefined
  const step = tasks.decide(task, seen)
  if (step.task === task) return step

  const drafts = new Map<TaskLetter, Draft>()
  for (const effect of step.effects) {
    if (effect.kind === 'remove-reminders') await removeReminders(parts, task, await turnsNow(parts, step.task))
    if (effect.kind === 'post') drafts.set(effect.letter, await draft(parts, step.task, effect.letter))
  }
  if (tasks.find(id) !== task) return advance(parts, id, observe)
  const mailFor = (letter: TaskLetter): Mail => {
    const finish = drafts.get(letter)
    if (!finish) throw new Error(`The ${letter.kind} of task ${id} was not drafted.`)
    return { at: parts.host.clock.now(), ...finish(), id: letter.id, ...(letter.model && { model: letter.model }) }
  }
  await tasks.apply(step, { ...ownership, mailFor })
  // The task's slot and its worker may now be free for another task.
  if (!isOpen(step.task) || !isOpen(task) || awaitsDecision(step.task) || awaitsOldFailure(step.task))
    for (const line of [task.leader, task.worker]) activity.touch(line)
  return step
}
