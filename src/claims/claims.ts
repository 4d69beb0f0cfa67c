import { hardLinkTest, overlap, sameArea, under } from '../disk/area.ts'
import type { Area, Claim, LedgerData } from '../ledger/schema.ts'
import { expiryOf, hasLapsed, type Holder } from './lapse.ts'
import { nearby } from './nearby.ts'
import type { ClaimParts } from './parts.ts'

type Parts = Pick<ClaimParts, 'problems' | 'settings' | 'ledger' | 'holders'>

/**
 * Who holds which paths. Every question and change is synchronous, so of two lines that reach for one
 * file exactly one gets it. Automatic claims are in memory, and all others in the ledger.
 */
export class Claims {
  /** By the area's base. */
  readonly #automatic = new Map<string, Claim>()
  readonly #listeners: ((freed: boolean) => void)[] = []

  constructor(private readonly parts: Parts) {}

  /** `freed` is false when paths were only taken. */
  onChange(listener: (freed: boolean) => void): void {
    this.#listeners.push(listener)
  }

  /** Includes claims that have lapsed and are not swept yet. */
  all(): Claim[] {
    return [...this.parts.ledger.data.claims, ...this.#automatic.values()]
  }

  get isEmpty(): boolean {
    return this.#automatic.size === 0 && this.parts.ledger.data.claims.length === 0
  }

  /** The claims that hold now, of those that `wanted` picks. */
  standing(wanted: (claim: Claim) => boolean = () => true, among = this.all()): Claim[] {
    const { holders, settings } = this.parts
    const known = new Map<string, Holder>()
    const picked = among.filter(wanted)
    const [now, { claimMinutes }] = [Date.now(), settings()]
    const lapsed = picked.filter(claim => {
      const holder = known.get(claim.line) ?? holders.of(claim.line)
      known.set(claim.line, holder)
      return hasLapsed(claim, holder, claimMinutes, now)
    })
    // Ended now, or it would hold again as soon as its line stirred.
    this.end(lapsed)
    return lapsed.length > 0 ? picked.filter(claim => !lapsed.includes(claim)) : picked
  }

  /** Other lines' claims on these areas. With peers off there are none. */
  against(line: string | undefined, areas: readonly Area[]): Claim[] {
    if (!this.parts.settings().peers || this.isEmpty) return []
    const twins = areas.flatMap(area => hardLinkTest(area) ?? [])
    return this.standing(
      claim => claim.line !== line && (areas.some(area => overlap(area, claim)) || twins.some(isTwin => isTwin(claim))),
      twins.length > 0 ? this.all() : [...nearby(this.parts.ledger.data.claims, areas), ...this.#automatic.values()],
    )
  }

  /** Call it in the same tick as `against`. */
  takeAutomatically(claim: Claim): void {
    const known = this.#automatic.get(claim.base)
    this.#automatic.set(claim.base, {
      ...claim,
      since: known?.line === claim.line ? (known.since ?? known.at) : undefined,
    })
    if (known?.line !== claim.line) this.#changed(false)
  }

  /** Call it inside a ledger update, in the same tick as `against`. */
  take(data: LedgerData, areas: readonly Area[], terms: Omit<Claim, keyof Area>): void {
    const renewed = (claim: Claim): boolean =>
      claim.line === terms.line && claim.kind === terms.kind && areas.some(area => sameArea(area, claim))
    data.claims = [...data.claims.filter(claim => !renewed(claim)), ...areas.map(area => ({ ...area, ...terms }))]
    this.#changed(false)
  }

  /** They end at once. A caller that must know that the disk has it awaits the ledger. */
  end(claims: readonly Claim[]): void {
    const { ledger, problems } = this.parts
    if (claims.length === 0) return
    const recorded = new Set(claims.filter(claim => claim.kind !== 'auto'))
    for (const claim of claims) if (this.#automatic.get(claim.base) === claim) this.#automatic.delete(claim.base)
    if (recorded.size > 0) {
      problems.detach(
        'Releasing a claim',
        ledger.update(data => (data.claims = data.claims.filter(claim => !recorded.has(claim)))),
      )
    }
    this.#changed(true)
  }

  /** Takes `area` out of these claims. One on a folder or a glob loses just that path, and the others end. */
  cut(claims: readonly Claim[], area: Area): void {
    const { ledger, problems } = this.parts
    const wider = claims.filter(
      claim => claim.kind !== 'auto' && !area.globs && claim.base !== area.base && under(claim.base, area.base),
    )
    this.end(claims.filter(claim => !wider.includes(claim)))
    if (wider.length === 0) return
    const cutting = ledger.update(() => {
      for (const claim of wider) claim.except = [...(claim.except ?? []), area.base]
    })
    problems.detach('Releasing a claim', cutting)
    this.#changed(true)
  }

  nextExpiry(): number {
    const { holders, settings } = this.parts
    const byLine = Map.groupBy(this.all(), claim => claim.line)
    return Math.min(
      ...[...byLine].map(([line, claims]) => {
        const holder = holders.of(line)
        return claims.reduce(
          (first, claim) => Math.min(first, expiryOf(claim, holder, settings().claimMinutes)),
          Infinity,
        )
      }),
    )
  }

  #changed(freed: boolean): void {
    for (const listener of this.#listeners) listener(freed)
  }
}
