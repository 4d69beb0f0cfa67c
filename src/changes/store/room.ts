/** These pure rules say what a full store gives up first. Bulk, such as a build's output or a folder of photos, goes before work. */
import type { Change } from '../change.ts'
import { idsOf, type Version } from '../version.ts'

/** One author's changes in one folder within a minute are bulk if they are more than this many. */
const BULK_CHANGES = 200
/** A larger file is bulk, unless a call named it. */
export const BULK_BYTES = 256_000

/** Gives the changes that are bulk, each with the number of changes that it came with. */
export function bulkAmong(changes: readonly Change[]): Map<Change, number> {
  const batches = Map.groupBy(
    changes.filter(({ action }) => action === undefined),
    ({ by, named, at, path }) => [by, named, Math.floor(at / 60_000), path.slice(0, path.indexOf('/') + 1)].join(' '),
  )
  const large = batches.values().filter(({ length }) => length > BULK_CHANGES)
  return new Map(large.flatMap(batch => batch.map(change => [change, batch.length] as const)))
}

export interface Holdings {
  /** Each copy takes this many bytes. */
  readonly sizes: ReadonlyMap<string, number>
  readonly changes: readonly Change[]
  /** A change from before this time keeps no copy. */
  readonly oldest: number
  readonly present: readonly Version[]
  readonly passing: readonly Version[]
  /** No change may refer to these copies yet. */
  readonly fresh: ReadonlySet<string>
}

const RANKS = { unused: 0, passing: 1, pastBulk: 2, presentBulk: 3, largeWork: 4, work: 5 }

/**
 * Lists the copies that nothing needs, and those that must go so that `maxBytes` are left. The copy of a listed loss
 * always stays, and so does that of a present version which is no bulk. `newcomer` is the size of the file that wants
 * the room, and is 0 if that is surely work. Any other file pushes out only present versions that are larger than
 * itself, and leaves past work half of the room.
 */
export function copiesToDrop(holdings: Holdings, maxBytes: number, newcomer: number): string[] {
  const { sizes, changes, oldest, fresh } = holdings
  const sizeOf = (id: string): number => sizes.get(id) ?? 0
  const [bulk, batchOf, lastUse] = [bulkAmong(changes), new Map<string, number>(), new Map<string, number>()]
  for (const change of changes) {
    for (const id of idsOf([change.before, change.after])) {
      const batch = bulk.get(change) ?? Number(!change.named && sizeOf(id) > BULK_BYTES)
      batchOf.set(id, Math.min(batch, batchOf.get(id) ?? Infinity))
      if (change.at >= oldest) lastUse.set(id, change.id)
    }
  }
  const lost = new Set(
    idsOf(changes.flatMap(({ at, loss, before }) => (loss === 'listed' && at >= oldest ? before : []))),
  )
  const [present, passing] = [new Set(idsOf(holdings.present)), new Set(idsOf(holdings.passing))]

  function rankOf(id: string): number | undefined {
    if (lost.has(id)) return undefined
    if (present.has(id)) return batchOf.get(id) && sizeOf(id) > newcomer ? RANKS.presentBulk : undefined
    if (fresh.has(id)) return undefined
    if (!lastUse.has(id)) return passing.has(id) ? RANKS.passing : RANKS.unused
    return batchOf.get(id) ? RANKS.pastBulk : sizeOf(id) > BULK_BYTES ? RANKS.largeWork : RANKS.work
  }
  const spare = [...sizes.keys()].flatMap(id => {
    const rank = rankOf(id)
    const weight = rank === RANKS.presentBulk ? sizeOf(id) : (batchOf.get(id) ?? 0)
    return rank === undefined ? [] : { id, rank, weight, use: lastUse.get(id) ?? 0 }
  })
  spare.sort((a, b) => a.rank - b.rank || b.weight - a.weight || a.use - b.use)

  const dropped: string[] = []
  let bytes = sizes.values().reduce((sum, size) => sum + size, 0)
  let workBytes = spare.reduce((sum, { id, rank }) => sum + (rank >= RANKS.largeWork ? sizeOf(id) : 0), 0)
  for (const { id, rank } of spare) {
    const isWork = rank >= RANKS.largeWork
    if (rank !== RANKS.unused && bytes <= maxBytes) break
    if (isWork && newcomer > 0 && workBytes <= maxBytes / 2) break
    dropped.push(id)
    bytes -= sizeOf(id)
    if (isWork) workBytes -= sizeOf(id)
  }
  return dropped
}
