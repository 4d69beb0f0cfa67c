/**
 * A passing version was written and replaced again while the same calls ran. Nobody can tell whether that was a loss or
 * a command's own step, so it is no part of the history and changes no owner. It only has a copy that can be restored.
 */
import * as v from 'valibot'
import { Change } from '../change.ts'

export const Passing = v.object({
  ...v.pick(Change, ['at', 'path', 'by', 'named', 'private']).entries,
  passing: v.nonNullable(Change.entries.after),
})
export type Passing = v.InferOutput<typeof Passing>

export class PassingVersions {
  #unsaved: Passing[] = []

  /** The oldest comes first. */
  constructor(public all: Passing[]) {}

  of(path: string): Passing[] {
    return this.all.filter(each => each.path === path)
  }

  add(version: Passing): void {
    this.all.push(version)
    this.#unsaved.push(version)
  }

  takeUnsaved(): Passing[] {
    return this.#unsaved.splice(0)
  }

  /** Returns whether any was dropped. */
  keepOnly(isWanted: (version: Passing, newer: number) => boolean): boolean {
    const { length } = this.all
    const wanted = new Set(this.all.filter((version, index) => isWanted(version, length - 1 - index)))
    this.all = [...wanted]
    this.#unsaved = this.#unsaved.filter(version => wanted.has(version))
    return wanted.size < length
  }
}
