/** This file says who a message is from, by the `kind` of its source. */
import { OUR_KIND } from '../../protocol/names.ts'

/** `background` is the host's notice from a subagent or a job. */
export type Author = 'person' | 'mail' | 'background' | 'goal' | 'reminder'

/** This kind marks the person's answer to a question whose call has already returned. */
export const LATE_ANSWER = 'user-question-reply'

/** This kind marks the summary with which a compaction replaces earlier messages. */
export const CHECKPOINT = 'compact-checkpoint'

export function authorOf({ kind }: { readonly kind: string }): Author | undefined {
  if (kind === 'user' || kind === 'retry' || kind === LATE_ANSWER) return 'person'
  if (kind === 'goal') return 'goal'
  if (kind === 'schedule') return 'reminder'
  if (kind === OUR_KIND) return 'mail'
  return kind.startsWith('subagent-') || kind === 'agent-message' || kind === 'tool-jobs' ? 'background' : undefined
}
