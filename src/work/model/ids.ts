import { randomHex } from '../../util/text.ts'

/** Gives an id for a task or a plan that is not in `taken`, and adds it there. */
export function newId(letter: 'T' | 'P', taken: Set<string>): string {
  const id = `${letter}-${randomHex(3)}`
  if (taken.has(id)) return newId(letter, taken)
  taken.add(id)
  return id
}
