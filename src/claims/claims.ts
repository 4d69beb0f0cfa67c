import { hardLinkTest, overlap, sameArea, under } from '../disk/area.ts'
import { stepsTo } from '../disk/files.ts'
import type { Area } from '../ledger/fields.ts'
import type { Owned, Write } from '../ledger/ledger.ts'
import type { Claim } from '../ledger/schema.ts'
import { dueTimeOf, hasLapsed, type Holder, renewal } from './lapse.ts'
import { nearby } from './nearby.ts'
import type { ClaimParts } from './parts.ts'

const MAX_GLOB_COMPARISONS = 2000
/** So many of a call's files are tested for having a second name that is claimed. */
const MAX_LINK_TESTS = 200

/** `freed` is false when paths were only taken. `isBrief` says that a job holds one of those. */
type Listener = (freed: boolean, isBrief: boolean) => void

/** The terms of a claim are all of it but the files that it covers. */
export type Terms = Omit<Claim, keyof Area>

/**
 * This class knows who holds which paths, and owns the ledger's `claims`. Automatic claims are in memory alone. Every
 * method is synchronous, so of two lines that each call `against` and then acquire in one tick, exactly one gets the
 * file.
 */
export class Claims {
  readonly #own: Owned<'claims'>
  /** The key is the base of the claim's area. */
  readonly #automatic = new Map<string, Claim>()
  readonly #listeners: Listener[] = []

  constructor(private readonly parts: Pick<ClaimParts, 'host' | 'problems' | 'settings' | 'ledger' | 'holders'>) {
    this.#own = parts.ledger.own(['claims'])
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener)
  }

  /** The list includes claims that have lapsed and are not swept yet. */
  all(): Claim[] {
    return [...this.parts.ledger.data.claims, ...this.#automatic.values()]
  }

  get isEmpty(): boolean {
    return this.#automatic.size === 0 && this.parts.ledger.data.claims.length === 0
  }

  /** Returns the claims that `wanted` picks and that have not lapsed. */
  inForce(wanted: (claim: Claim) => boolean): Claim[] {
    const hasLapsedNow = this.#lapseTest()
    return this.all().filter(claim => wanted(claim) && !hasLapsedNow(claim))
  }

  /**
   * Returns the claims in force that other lines have on these areas. While the peers feature is off, there are none.
   */
  against(line: string | undefined, areas: readonly Area[]): Claim[] {
    if (!this.parts.settings().peers) return []
    const hasLapsedNow = this.#lapseTest()
    return this.#overlapping(line, areas).filter(claim => !hasLapsedNow(claim))
  }

  /** Call this inside a ledger update. A line that acquires the same area again renews its claim. */
  acquire(write: Write, areas: readonly Area[], terms: Terms): void {
    this.sweep(this.#overlapping(terms.line, areas))
    const renewed = (claim: Claim): boolean =>
      claim.line === terms.line && claim.kind === terms.kind && areas.some(area => sameArea(area, claim))
    const data = this.#own(write)
    data.claims = [...data.claims.filter(claim => !renewed(claim)), ...areas.map(area => ({ ...area, ...terms }))]
    this.#changed(false)
  }

  /** The claims are all of one line, and each is on one file. */
  acquireAutomatic(...claims: Claim[]): void {
    const fresh = claims.filter(({ base, line }) => this.#automatic.get(base)?.line !== line)
    if (fresh.length > 0) this.sweep(this.#overlapping(claims[0]?.line, fresh))
    for (const claim of claims) {
      const known = this.#automatic.get(claim.base)
      this.#automatic.set(claim.base, known?.line === claim.line ? renewal(known, claim) : claim)
    }
    const isBrief = claims.some(claim => claim.for !== undefined)
    if (fresh.length > 0 || isBrief) this.#changed(false, isBrief)
  }

  /**
   * Ends claims at once. With `only`, a claim on a folder or a glob around that area loses just the area. A caller
   * that must know that the disk has the change awaits `ledger.flushed`.
   */
  release(claims: readonly Claim[], only?: Area): void {
    const { ledger, problems } = this.parts
    if (claims.length === 0) return
    for (const claim of claims) if (this.#automatic.get(claim.base) === claim) this.#automatic.delete(claim.base)
    const recorded = new Set(claims.filter(claim => claim.kind !== 'auto'))
    const change = (write: Write): void => {
      const data = this.#own(write)
      data.claims = data.claims.filter(claim => {
        if (!recorded.has(claim)) return true
        const isWider = only && !only.globs && claim.base !== only.base && under(claim.base, only.base)
        if (isWider) claim.except = [...(claim.except ?? []), only.base]
        return isWider
      })
    }
    if (recorded.size > 0) problems.detach('Releasing a claim', ledger.update(change))
    this.#changed(true)
  }

  /**
   * Releases those of the claims that have lapsed. A lapsed claim would be in force again as soon as its line became
   * active, so acquiring sweeps the claims that it overlaps.
   */
  sweep(among: readonly Claim[] = this.all()): void {
    this.release(among.filter(this.#lapseTest()))
  }

  nextExpiry(): number {
    const { host, holders, settings } = this.parts
    const byLine = Map.groupBy(this.all(), claim => claim.line)
    return Math.min(
      ...[...byLine].map(([line, claims]) => {
        const holder = holders.of(line)
        return claims.reduce(
          (first, claim) => Math.min(first, dueTimeOf(claim, holder, settings().claimMinutes, host.clock.now())),
          Infinity,
        )
      }),
    )
  }

  #overlapping(line: string | undefined, areas: readonly Area[]): Claim[] {
    if (this.isEmpty) return []
    const found = new Set<Claim>()
    const above = new Map<string, Claim[]>()
    const { claims: stored } = this.parts.ledger.data
    let comparisons = 0
    for (const area of areas) {
      const near = [...(stored.length > 0 ? nearby(stored, [area]) : []), ...this.#automaticNear(area, above)]
      if (near.length === 0) continue
      const candidates = near.filter(claim => claim.line !== line && !found.has(claim))
      if (area.globs) comparisons += candidates.length
      // Comparing a glob is slow, so after many of them a glob counts as all of its folder.
      const compared =
        comparisons > MAX_GLOB_COMPARISONS && area !== areas[0] ? { path: area.path, base: area.base } : area
      for (const claim of candidates) if (overlap(compared, claim)) found.add(claim)
    }
    const linkTests = areas.slice(0, MAX_LINK_TESTS).flatMap(area => hardLinkTest(area) ?? [])
    for (const claim of linkTests.length > 0 ? this.all() : []) {
      if (claim.line !== line && linkTests.some(isSame => isSame(claim))) found.add(claim)
    }
    return [...found]
  }

  /** An automatic claim is on one file, so only a folder or a glob needs a search. `above` is a cache, by folder. */
  #automaticNear({ base, folder, globs }: Area, above: Map<string, Claim[]>): Claim[] {
    const parent = base.slice(0, base.lastIndexOf('/'))
    const around = above.get(parent) ?? stepsTo(parent).flatMap(step => this.#automatic.get(step) ?? [])
    above.set(parent, around)
    if (folder || globs) return [...around, ...this.#automatic.values().filter(claim => under(base, claim.base))]
    const own = this.#automatic.get(base)
    return own ? [...around, own] : around
  }

  /** The returned test looks each holder up only once, because one line can hold a thousand claims. */
  #lapseTest(): (claim: Claim) => boolean {
    const { host, holders, settings } = this.parts
    const known = new Map<string, Holder>()
    const now = host.clock.now()
    return claim => {
      const holder = known.get(claim.line) ?? holders.of(claim.line)
      known.set(claim.line, holder)
      return hasLapsed(claim, holder, settings().claimMinutes, now)
    }
  }

  #changed(freed: boolean, isBrief = false): void {
    for (const listener of this.#listeners) listener(freed, isBrief)
  }
}
