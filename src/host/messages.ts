import { kindOf } from '../protocol/mail-ids.ts'
import { OUR_KIND } from '../protocol/names.ts'
import type { OutgoingMessage } from './port.ts'
import type { Message } from './services.ts'

function isOurs({ source }: Message): boolean {
  return source.kind === OUR_KIND
}

/** A remark on a tool call passes through the session's queue, but it belongs to that call and is not mail. */
export function isMail(message: Message): boolean {
  return isOurs(message) && kindOf(message.id) !== 'remark'
}

export function messageOfOurs({ id, text, summary }: OutgoingMessage): Message {
  // DSH refuses to migrate a log to a later format if a message's source has any other field.
  const form = summary === undefined ? { form: 'relay' } : { form: 'notice', summary }
  return { id, role: 'user', content: [{ type: 'text', text }], source: { kind: OUR_KIND, ...form } }
}

export function isPrompt({ source }: Message): boolean {
  return source.kind === 'user'
}

export function isReminder({ source }: Message): boolean {
  return source.kind === 'schedule'
}

/** The subagent whose end this message announces, if it is such a notice. */
export function settledSubagentOf({ source }: Message): string | undefined {
  return source.kind === 'subagent-settled' ? source.senderSessionId : undefined
}
