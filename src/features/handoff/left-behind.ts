/** What DSH ties to a session for good, and so cannot move to its successor. */
import { named } from '../../protocol/envelope.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Facts } from '../../sessions/log/facts.ts'

/** One sentence for each thing that cannot move. */
export function leftBehindIn({ teammates }: Facts, language: 'en' | 'zh' = 'en'): string[] {
  if (teammates.size === 0) return []
  const names = Array.from(teammates, named).join(', ')
  return [
    language === 'zh'
      ? `本会话的 Agent Teams 团队（${names}）无法交接：队友会停止，团队的任务列表留在原会话。`
      : `This session's Agent Teams team (${names}) cannot move: its teammates stop, and its task list stays here.`,
  ]
}

/** Sees to it that whoever asks for a handoff has been told what stays behind, before anything is stopped. */
export class LeftBehind {
  readonly #named = new WeakMap<Facts['header'], string>()

  markNamed(facts: Facts): void {
    this.#named.set(facts.header, leftBehindIn(facts).join(' '))
  }

  /** Refuses the first request that would leave something behind, and names that. */
  requireNamed(facts: Facts): void {
    const text = leftBehindIn(facts).join(' ')
    if (!text || this.#named.get(facts.header) === text) return
    this.markNamed(facts)
    throw new Refusal(`Not handed off yet. ${text} Ask for the handoff again to go on without it.`)
  }
}
