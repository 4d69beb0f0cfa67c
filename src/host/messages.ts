import { kindOf } from '../protocol/mail-ids.ts'
import { OUR_KIND } from '../protocol/names.ts'
import { clip } from '../util/text.ts'
import { say } from '../wording/say.ts'
import type { PersonLanguage } from './language.ts'
import type { OutgoingMessage } from './port.ts'
import type { Message } from './services.ts'

const SUMMARY_CHARS = 120

function isOurs({ source }: Message): boolean {
  return source.kind === OUR_KIND
}

/** A remark on a tool call passes through the session's queue, but it belongs to that call and is not mail. */
export function isMail(message: Message): boolean {
  return isOurs(message) && kindOf(message.id) !== 'remark'
}

export function messageOfOurs(
  { id, text, summary, attachments = [] }: OutgoingMessage,
  language: PersonLanguage,
): Message {
  // DSH refuses to migrate a log to a later format if a message's source has any other field.
  const form = summary
    ? { form: 'notice', summary: clip(say(summary, language.get()), SUMMARY_CHARS) }
    : { form: 'relay' }
  return { id, role: 'user', content: [{ type: 'text', text }, ...attachments], source: { kind: OUR_KIND, ...form } }
}

export function isPrompt({ source }: Message): boolean {
  return source.kind === 'user'
}

export function isReminder({ source }: Message): boolean {
  return source.kind === 'schedule'
}

/** Gives the subagent whose end this message announces, if it is such a notice. */
export function settledSubagentOf({ source }: Message): string | undefined {
  return source.kind === 'subagent-settled' ? source.senderSessionId : undefined
}

export function textIn({ content }: Message): string {
  return content.flatMap(({ text }) => text ?? []).join('\n')
}
