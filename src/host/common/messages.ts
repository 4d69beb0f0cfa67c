import { OUR_KIND, PLUGIN_NAME } from '../names.ts'
import type { OutgoingMessage } from '../port.ts'
import type { Message } from './services.ts'

export function isOurs({ source }: Message): boolean {
  return source.kind === OUR_KIND || (source.kind === 'plugin' && source.plugin === PLUGIN_NAME)
}

export function messageOfOurs({ id, text, summary }: OutgoingMessage, sender: Message['source']): Message {
  // DSH 0.2 refuses to migrate a log whose sources have any other kind or field.
  const form = summary === undefined ? { form: 'relay' } : { form: 'notice', summary }
  return {
    id,
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...sender, ...form },
  }
}

export function isPrompt({ source }: Message): boolean {
  return source.kind === 'user'
}
