/** Turns a reason into words for its reader. */
import type { Reason, REASONS } from '../protocol/reasons/index.ts'
import { Refusal } from '../protocol/refusal.ts'
import { CAUSE_WORDING } from './causes.ts'
import { ENDING_WORDING } from './endings.ts'
import { MAIL_WORDING } from './mail.ts'
import { MERGE_WORDING } from './merges.ts'
import { TASK_WORDING } from './tasks.ts'
import type { Reader, Voices, Wording } from './voices.ts'

const WORDING: Wording<typeof REASONS> = {
  ...ENDING_WORDING,
  ...CAUSE_WORDING,
  ...MAIL_WORDING,
  ...TASK_WORDING,
  ...MERGE_WORDING,
}

function voicesOf(reason: Reason): Required<Voices> {
  // TypeScript cannot see that a code and its parameters belong to the same member of the union.
  const word = WORDING[reason.code] as (params: unknown, nested: typeof voicesOf) => Voices
  const voices = word('params' in reason ? reason.params : {}, voicesOf)
  return { en: voices.model, ...voices }
}

export function say(reason: Reason, reader: Reader): string {
  return voicesOf(reason)[reader]
}

export function toModel(reason: Reason): string
export function toModel(reason: Reason | undefined): string | undefined
export function toModel(reason: Reason | undefined): string | undefined {
  return reason && say(reason, 'model')
}

/** A refusal that a person may read too, and that so carries its reason beside the model's words. */
export function refusalFor(reason: Reason): Refusal {
  return new Refusal(toModel(reason), undefined, reason)
}
