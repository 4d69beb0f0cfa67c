import { createHash } from 'node:crypto'

/** A repeatable stream of whole numbers, each from 0 to below `bound`. */
export function seeded(seed: number | string) {
  let drawn = 0
  return (bound: number) => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() % bound
}
