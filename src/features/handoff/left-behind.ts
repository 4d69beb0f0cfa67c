/** What DSH ties to a session for good, and so cannot move to its successor. */
import { named } from '../../protocol/envelope.ts'
import type { Reason } from '../../protocol/reasons/index.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { refusalFor } from '../../wording/say.ts'

function teammatesOf({ teammates }: Facts): string {
  return Array.from(teammates, named).join(', ')
}

export function leftBehindIn(facts: Facts, mask: Mask): Reason[] {
  const names = mask(teammatesOf(facts))
  return names ? [{ code: 'team-stays', params: { names } }] : []
}

/** Sees to it that whoever asks for a handoff has been told what stays behind, before anything is stopped. */
export class LeftBehind {
  readonly #named = new WeakMap<Facts['header'], string>()

  markNamed(facts: Facts): void {
    this.#named.set(facts.header, teammatesOf(facts))
  }

  /** Refuses the first request that would leave something behind, and names that. */
  requireNamed(facts: Facts): void {
    const names = teammatesOf(facts)
    if (!names || this.#named.get(facts.header) === names) return
    this.markNamed(facts)
    throw refusalFor({ code: 'handoff-leaves-team', params: { names } })
  }
}
