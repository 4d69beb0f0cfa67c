/** The changes of one folder, and the rules for whose work is in each file. Nothing here touches the disk. */
import type { Change } from '../change.ts'
import type { Version } from '../version.ts'

export type Step = Omit<Change, 'id' | 'state' | 'openBefore'>

export class History {
  /** Each file's changes are oldest first. */
  readonly #byPath = new Map<string, Change[]>()
  readonly #unsaved = new Set<Change>()
  #lastId = 0
  size = 0

  /** Of several entries with one id, the last counts. */
  constructor(stored: readonly Change[] = []) {
    const latest = new Map(stored.map(change => [change.id, change]))
    for (const change of [...latest.values()].sort((a, b) => a.id - b.id)) this.#append(change)
  }

  paths(): string[] {
    return [...this.#byPath.keys()]
  }

  all(): Change[] {
    return [...this.#byPath.values()].flat().sort((a, b) => a.id - b.id)
  }

  of(path: string): readonly Change[] {
    return this.#byPath.get(path) ?? []
  }

  open(path: string): Change[] {
    return this.of(path).filter(({ state }) => state === 'open')
  }

  /** Gives the losses that wait for the person. */
  listed(): Change[] {
    return [...this.#byPath.values()].flatMap(changes => changes.filter(({ loss }) => loss === 'listed'))
  }

  /** Gives the changes that were added or amended since the last call. */
  takeUnsaved(): Change[] {
    const unsaved = [...this.#unsaved]
    this.#unsaved.clear()
    return unsaved
  }

  amend(change: Change, fields: Partial<Change>): void {
    this.#unsaved.add(Object.assign(change, fields))
  }

  /**
   * A file that returns to a version has the owners again that it had then, if the work of that version was lost or is
   * still under the later edits. This gives the changes that are open after such a return, and nothing for any other
   * step.
   */
  openAfterReturn(path: string, version: Version): Change[] | undefined {
    const departure = this.#departureFrom(path, version)
    if (!departure) return undefined
    const earlier = departure.openBefore && new Set(departure.openBefore)
    return this.of(path).filter(({ id, state }) =>
      earlier ? earlier.has(id) && state !== 'committed' : id < departure.id && state === 'open',
    )
  }

  /** Records a step that adds to a file. `ended` are the open changes of which it left nothing. */
  add(step: Step, ended: readonly Change[]): Change {
    const open = this.open(step.path)
    return this.#record(step, 'open', ended.length > 0 ? open.filter(change => !ended.includes(change)) : undefined)
  }

  /** Records a step that only takes edits away or brings them back, and after which `open` are in the file. */
  revert(step: Step, open: readonly Change[]): Change {
    const departure = this.#departureFrom(step.path, step.after)
    if (departure?.loss) this.amend(departure, { loss: 'restored' })
    return this.#record(step, 'gone', open)
  }

  /** Closes a file's open changes. With `upTo`, only those close that led to that version. */
  close(path: string, state: 'committed' | 'gone', upTo?: Version): void {
    const open = this.open(path)
    const count = upTo === undefined ? open.length : open.findLastIndex(({ after }) => after === upTo) + 1
    for (const change of open.slice(0, count)) this.amend(change, { state })
  }

  forget(path: string): void {
    this.size -= this.of(path).length
    for (const change of this.of(path)) this.#unsaved.delete(change)
    this.#byPath.delete(path)
  }

  /**
   * Drops the changes before `time`, and the oldest others above `most`. What says who owns a file now always stays,
   * and a listed loss stays until its time is up. Returns whether any was dropped.
   */
  prune(time: number, most: number): boolean {
    const dropped = new Set<Change>()
    const newest = new Set(this.paths().flatMap(path => this.#newestOfUncommitted(path)))
    for (const change of this.all().filter(each => !newest.has(each))) {
      if (change.at < time || (this.size - dropped.size > most && change.loss !== 'listed')) dropped.add(change)
    }
    for (const [path, changes] of this.#byPath) {
      const left = changes.filter(change => !dropped.has(change))
      if (left.length > 0) this.#byPath.set(path, left)
      else this.#byPath.delete(path)
    }
    for (const change of dropped) this.#unsaved.delete(change)
    this.size -= dropped.size
    return dropped.size > 0
  }

  #newestOfUncommitted(path: string): Change[] {
    const open = this.open(path).slice(-1)
    return open.length > 0 ? [...open, ...this.of(path).slice(-1)] : []
  }

  #departureFrom(path: string, version: Version): Change | undefined {
    return this.of(path).findLast(({ before, state, lost }) => before === version && (state === 'open' || lost))
  }

  #record(step: Step, state: Change['state'], staying: readonly Change[] | undefined): Change {
    const change: Change = { id: this.#lastId + 1, ...step, state }
    if (staying) {
      const [open, stays] = [this.open(step.path), new Set(staying)]
      change.openBefore = open.map(({ id }) => id)
      for (const each of open) if (!stays.has(each)) this.amend(each, { state: 'gone' })
      for (const each of staying) if (each.state === 'gone') this.amend(each, { state: 'open' })
    }
    this.#append(change)
    this.#unsaved.add(change)
    return change
  }

  #append(change: Change): void {
    const changes = this.#byPath.get(change.path) ?? []
    changes.push(change)
    this.#byPath.set(change.path, changes)
    this.#lastId = change.id
    this.size++
  }
}
