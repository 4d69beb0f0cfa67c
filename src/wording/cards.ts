/** The pieces from which the Leader's approval cards are put together. */
import type { TaskStatus } from '../protocol/views.ts'
import type { Localized } from './voices.ts'

export interface Titled {
  readonly id: string
  readonly title: string
}

export interface TaskFacts extends Titled {
  readonly status: TaskStatus
}

type Piece = string | false | undefined

export function sentences(...parts: Piece[]): string {
  return parts.filter(Boolean).join(' ')
}

export function lines(...parts: Piece[]): string {
  return parts.filter(Boolean).join('\n')
}

/** A line of a command must not pass for a line of the card, or run into the next where a client drops line breaks. */
export function onOneLine(command: string | undefined): string | undefined {
  return command && (/[\n\r]/.test(command) ? JSON.stringify(command) : command)
}

export function titlesOf(tasks: readonly Titled[], separator = ', '): string {
  return tasks.map(({ id, title }) => `${id} “${title}”`).join(separator)
}

export function tokens(count: number): string {
  return count.toLocaleString('en')
}

/** Every line of a Leader's text or of an output is marked, so that none can pass for the plugin's. */
export function barred(text: string): string {
  return text.replace(/^/gm, '│ ')
}

export function messageLine(message: string | undefined): Localized {
  const shown = onOneLine(message)
  return { en: shown ? `Commit message: “${shown}”.` : '', zh: shown ? `提交说明：“${shown}”。` : '' }
}
