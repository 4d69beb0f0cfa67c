/** Finds the recorded claims that could overlap an area, so that a write does not cost more with each claim. */
import type { Area } from '../ledger/fields.ts'
import type { Claim } from '../ledger/schema.ts'

interface Index {
  /** By their base. */
  readonly at: Map<string, Claim[]>
  /** The folders that have a claim's base somewhere inside. */
  readonly around: Set<string>
}

/** The ledger's list of claims is replaced whenever one is added or ends. */
const indexes = new WeakMap<readonly Claim[], Index>()

/** A root such as `/` ends in a slash, and no other folder does. */
function keyOf(base: string): string {
  return base.endsWith('/') ? base.slice(0, -1) : base
}

function foldersAbove(key: string): string[] {
  return [...key.matchAll(/\//g)].map(slash => key.slice(0, slash.index))
}

function indexOf(claims: readonly Claim[]): Index {
  const known = indexes.get(claims)
  if (known) return known
  const at = Map.groupBy(claims, claim => keyOf(claim.base))
  const index = { at, around: new Set([...at.keys()].flatMap(foldersAbove)) }
  indexes.set(claims, index)
  return index
}

export function nearby(claims: readonly Claim[], areas: readonly Area[]): readonly Claim[] {
  const { at, around } = indexOf(claims)
  const keys = areas.map(area => keyOf(area.base))
  if (keys.some(key => around.has(key))) return claims
  const places = new Set(keys.flatMap(key => [...foldersAbove(key), key]))
  return [...places].flatMap(place => at.get(place) ?? [])
}
