/** DSH ties some things to a session for good, such as a team, so a handoff cannot move them to the successor. */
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

/** This class makes sure that whoever asks for a handoff is told what stays behind, before anything is stopped. */
export class LeftBehind {
  readonly #named = new WeakMap<Facts['header'], string>()

  markNamed(facts: Facts): void {
    this.#named.set(facts.header, teammatesOf(facts))
  }

  /** Refuses the first request that would leave something behind, and says what that is. A second request passes. */
  requireNamed(facts: Facts): void {
    const names = teammatesOf(facts)
    if (!names || this.#named.get(facts.header) === names) return
    this.markNamed(facts)
    throw refusalFor({ code: 'handoff-leaves-team', params: { names } })
  }
}
