/** This file turns a reason into words for its reader. */
import type { Reason, REASONS } from '../protocol/reasons/index.ts'
import { reasonOf, Refusal } from '../protocol/refusal.ts'
import type { Language } from '../protocol/views.ts'
import { messageOf } from '../util/errors.ts'
import { CAUSE_WORDING } from './causes.ts'
import { CHANGE_WORDING } from './changes.ts'
import { ENDING_WORDING } from './endings.ts'
import { FINDING_WORDING } from './findings.ts'
import { MAIL_WORDING } from './mail.ts'
import { MERGE_WORDING } from './merges.ts'
import { NOTICE_WORDING } from './notices.ts'
import { PHRASE_WORDING } from './phrases.ts'
import { REFUSAL_WORDING } from './refusals.ts'
import { TASK_WORDING } from './tasks.ts'
import type { Localized, Reader, Voices, Wording } from './voices.ts'

const WORDING: Wording<typeof REASONS> = {
  ...ENDING_WORDING,
  ...CAUSE_WORDING,
  ...MAIL_WORDING,
  ...TASK_WORDING,
  ...MERGE_WORDING,
  ...FINDING_WORDING,
  ...NOTICE_WORDING,
  ...PHRASE_WORDING,
  ...REFUSAL_WORDING,
  ...CHANGE_WORDING,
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

/**
 * Makes a refusal that a person may read too. It carries its reason beside the model's words, so that it can be
 * translated.
 */
export function refusalFor(reason: Reason): Refusal {
  return new Refusal(toModel(reason), reason)
}

export function toPerson(reason: Reason): Localized {
  return voicesOf(reason)
}

/** An error that has no reason, such as one from DSH, keeps its own words. */
export function explain(error: unknown, language: Language): string {
  const reason = reasonOf(error)
  return reason ? say(reason, language) : messageOf(error)
}

/** Words anew each line of a model's text that begins with one of the phrases. The rest of the text stays as it is. */
export function reword(text: string, phrases: readonly Reason[], language: Language): string {
  const voices = phrases.map(voicesOf)
  const rewordLine = (line: string): string => {
    const phrase = voices.find(({ model }) => line.startsWith(model))
    return phrase ? phrase[language] + line.slice(phrase.model.length) : line
  }
  return text.split('\n').map(rewordLine).join('\n')
}
