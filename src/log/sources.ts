/** Who a message is from. DSH 0.1 names a plugin beside the kind `plugin`; 0.2 has it in the kind itself. */
import { OUR_KIND, PLUGIN_NAME } from '../host/names.ts'

export interface Source {
  readonly kind: string
  readonly plugin?: string | undefined
}

/** `background` is the host's notice from a subagent or a job. */
export type Author = 'person' | 'mail' | 'background' | 'goal'

/** The person's answer to a question whose call has already returned. */
export const LATE_ANSWER = 'user-question-reply'

function isPlugin(source: Source, name: string, kind: string): boolean {
  return source.kind === kind || (source.kind === 'plugin' && source.plugin === name)
}

export function isCheckpoint(source: Source): boolean {
  return isPlugin(source, 'compact', 'compact-checkpoint')
}

export function authorOf(source: Source): Author | undefined {
  const { kind } = source
  if (kind === 'user' || kind === 'retry' || kind === LATE_ANSWER) return 'person'
  if (kind === 'goal') return 'goal'
  if (isPlugin(source, PLUGIN_NAME, OUR_KIND)) return 'mail'
  const fromSubagent = kind.startsWith('subagent-') || kind === 'agent-message'
  return fromSubagent || isPlugin(source, 'tool-jobs', 'tool-jobs') ? 'background' : undefined
}
