/** From what either page hands to a slot, to what our cards take. */
import { OUR_KIND, PLUGIN_NAME } from '../../src/host/names.ts'
import type { ToolCallProps } from './port.ts'
import type { Block, SessionEvent, ToolBlock } from './services.ts'

function textOf(content: readonly Block[] = []): string {
  return content.map(block => block.text ?? '').join('')
}

/** `undefined` unless the event adds one of this plugin's messages to the conversation. */
export function mailTextOf({ type, surfaceOp, data }: SessionEvent): string | undefined {
  if (type !== 'user/message' || surfaceOp !== 'append') return undefined
  return data.source?.kind === OUR_KIND || data.source?.plugin === PLUGIN_NAME ? textOf(data.content) : undefined
}

export function toolCallOf(block: ToolBlock): ToolCallProps {
  if (block.kind !== 'tool-result') return { args: block.argsRaw ?? '', result: undefined }
  return { args: block.call?.argsRaw ?? '', result: { text: textOf(block.content), isError: block.isError } }
}
