/** The arguments that the tools which give out work have in common. */
import * as v from 'valibot'
import { tidyMessage } from '../../disk/git/commits.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { MESSAGE_CHARS, TASK_KINDS, type TaskKind } from '../../protocol/views.ts'
import { identifier, text } from '../../runtime/tools/input.ts'

export const BRIEF_CHARS = 60_000

export function checkCommand(description?: string): v.GenericSchema<string | undefined> {
  return v.optional(text(2000, description))
}

export function commitMessage(description?: string): v.GenericSchema<string | undefined> {
  return v.optional(v.pipe(text(MESSAGE_CHARS, description), v.transform(tidyMessage), v.nonEmpty('is empty')))
}

export function taskKind(): v.GenericSchema<TaskKind | undefined> {
  return v.optional(v.picklist(TASK_KINDS))
}

export function reviewSwitch(description: string): v.GenericSchema<boolean | undefined> {
  return v.optional(v.pipe(v.boolean(), v.description(description)))
}

/** `name` is what the Leader knows the task by. */
export function refuseCheckedResearch(
  name: string,
  {
    kind,
    check,
    commit_message,
  }: { kind?: TaskKind | undefined; check?: string | undefined; commit_message?: string | undefined },
): void {
  if (kind === 'research' && commit_message !== undefined)
    throw new Refusal(`${name} is research, which has no commit. Leave commit_message out, or give another kind.`)
  if (kind === 'research' && check !== undefined)
    throw new Refusal(`${name} is research, which has no check. Leave check out, or give another kind.`)
}

export function tokenBudget(description: string): v.GenericSchema<number | undefined> {
  const range = 'must be a whole number of tokens, or 0 for no budget'
  return v.optional(v.pipe(v.number(), v.safeInteger(range), v.minValue(0, range), v.description(description)))
}

export function earlierTasks(description: string): v.GenericSchema<string[] | undefined> {
  return v.optional(
    v.pipe(v.array(identifier()), v.maxLength(30, 'has more than 30 tasks'), v.description(description)),
  )
}

export function setupCommand(description: string): v.GenericSchema<string | undefined> {
  return v.optional(
    v.pipe(v.string(), v.maxLength(2000, 'is over 2000 characters long'), v.trim(), v.description(description)),
  )
}

export function costBudget(description: string): v.GenericSchema<number | undefined> {
  const range = 'must be an amount of US dollars, or 0 for no budget'
  return v.optional(v.pipe(v.number(), v.finite(range), v.minValue(0, range), v.description(description)))
}
