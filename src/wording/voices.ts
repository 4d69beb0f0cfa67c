/** The shape of a wording table, and the phrases that several tables share. */
import type { Reason } from '../protocol/reasons/index.ts'
import type { Few } from '../protocol/reasons/table.ts'
import { type ParamsOf, type ReasonTable } from '../protocol/reasons/table.ts'

export type Language = 'en' | 'zh'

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

export function anyOf(names: readonly string[]): string {
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(names)
}
