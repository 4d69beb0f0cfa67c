/**
 * This index finds the stored claims that could overlap an area, so that a write does not get slower with each claim.
 */
import { parentsOf, stepsTo } from '../disk/files.ts'
import type { Area } from '../ledger/fields.ts'
import type { Claim } from '../ledger/schema.ts'

interface Index {
  /** This map has the claims by their base. */
  readonly at: Map<string, Claim[]>
  /** Each of these folders has the base of a claim somewhere inside it. */
  readonly around: Set<string>
}

/** The ledger replaces its list of claims at every change, so an index that is keyed by the list cannot go stale. */
const indexes = new WeakMap<readonly Claim[], Index>()

/** Drops the slash at the end of a root such as `/`, so that all keys have one form. */
function keyOf(base: string): string {
  return base.endsWith('/') ? base.slice(0, -1) : base
}

function indexOf(claims: readonly Claim[]): Index {
  const known = indexes.get(claims)
  if (known) return known
  const at = Map.groupBy(claims, claim => keyOf(claim.base))
  const index = { at, around: new Set([...at.keys()].flatMap(parentsOf)) }
  indexes.set(claims, index)
  return index
}

export function nearby(claims: readonly Claim[], areas: readonly Area[]): readonly Claim[] {
  const { at, around } = indexOf(claims)
  const keys = areas.map(area => keyOf(area.base))
  if (keys.some(key => around.has(key))) return claims
  const places = new Set(keys.flatMap(stepsTo))
  return [...places].flatMap(place => at.get(place) ?? [])
}
