/** This file has the shape of a wording table, and the phrases that several tables share. */
import type { Reason } from '../protocol/reasons/index.ts'
import type { Few, ParamsOf, ReasonTable } from '../protocol/reasons/table.ts'
import type { Language } from '../protocol/views.ts'

/** A localized text is for a person, and has a form in each language. */
export type Localized = Readonly<Record<Language, string>>

/** A model reads English in which the user is "the person". A person reads their own language, as "you". */
export type Reader = 'model' | Language

export interface Voices {
  readonly model: string
  /** Where this is left out, a person who reads English reads the model's words. */
  readonly en?: string
  readonly zh: string
}

/** A table that lacks a code or its Chinese does not compile. `voicesOf` words a reason among the parameters. */
export type Wording<Table extends ReasonTable> = {
  readonly [Code in keyof Table]: (
    params: ParamsOf<Table[Code]>,
    voicesOf: (reason: Reason) => Required<Voices>,
  ) => Voices
}

export function listOf({ names, more }: Few): string {
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '')
}

export function chineseListOf({ names, more }: Few): string {
  return names.join('、') + (more > 0 ? ` 及另外 ${more} 个` : '')
}

export function inEachLanguage(word: (language: Language) => string): Localized {
  return { en: word('en'), zh: word('zh') }
}

export function untranslated(text: string): Localized {
  return inEachLanguage(() => text)
}

export function joinTexts(texts: readonly Localized[], separator: string): Localized {
  return inEachLanguage(language => texts.map(text => text[language]).join(separator))
}

/** Completes "It is off, because …" for the members of DSH that are missing. */
export function lackOf(members: readonly string[]): Localized {
  return {
    en: `this DSH has no usable ${new Intl.ListFormat('en', { type: 'disjunction' }).format(members)}`,
    zh: `此 DSH 没有可用的 ${members.join('、')}`,
  }
}
