/** This file words the titles that the plugin gives to sessions. */
import type { Language } from '../protocol/views.ts'
import { clipBytes } from '../util/text.ts'
import type { Localized } from './voices.ts'

export const UNTITLED: Localized = { en: 'Untitled', zh: '未命名会话' }

/** DSH cuts a title at this length. */
const TITLE_BYTES = 80
const PART_NUMBER = / · (?:part \d+|第 \d+ 部分)$/

export function reviewerTitle(title: string, language: Language): string {
  return { en: `Review of ${title}`, zh: `审查：${title}` }[language]
}

export function tryoutTitle(id: string, title: string, language: Language): string {
  return clipBytes({ en: `Try ${id} ${title}`, zh: `试用 ${id} ${title}` }[language], TITLE_BYTES)
}

/** A long title is shortened to leave room for the number. An earlier number is dropped, whatever its language. */
export function successorTitle(title: string | undefined, number: number, language: Language): string {
  const part = { en: ` · part ${number}`, zh: ` · 第 ${number} 部分` }[language]
  const room = TITLE_BYTES - new TextEncoder().encode(part).length
  return clipBytes((title ?? UNTITLED[language]).replace(PART_NUMBER, ''), room) + part
}
