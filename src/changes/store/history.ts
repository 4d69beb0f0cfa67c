/** The changes of one folder, and the rules for whose work is in each file. Nothing here touches the disk. */
import type { Change } from '../change.ts'
import type { Version } from '../version.ts'
import { bulkAmong } from './room.ts'

export type Step = Omit<Change, 'id' | 'state' | 'openBefore'>

export class History {
  /** Each file's changes are oldest first. */
  readonly #byPath = new Map<string, Change[]>()
  readonly #unsaved = new Set<Change>()
  #lastId = 0
  size = 0

  /** Of several entries with one id, the last counts. */
  constructor(stored: readonly Change[]) {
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

  /** Gives the changes of the restores and undos that have not been taken back. */
  actions(path?: string): Change[] {
    const all = path === undefined ? [...this.#byPath.values()] : [this.of(path)]
    return all.flatMap(changes => changes.filter(({ action, loss }) => action !== undefined && loss !== 'restored'))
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

  /** Gives the changes that are open once `undone` are taken out of the file. What those had taken away is back then. */
  openWithout(path: string, undone: readonly Change[]): Change[] {
    const [ended, gone] = [new Set(undone.flatMap(({ openBefore = [] }) => openBefore)), new Set(undone)]
    return this.of(path).filter(
      change => !gone.has(change) && (change.state === 'open' || (change.state === 'gone' && ended.has(change.id))),
    )
  }

  /** Gives the changes that made the work which `loss` took away. */
  lostTo({ path, lost = [], openBefore }: Change): Change[] {
    const earlier = new Set(openBefore)
    return this.of(path).filter(({ id, by }) => earlier.has(id) && by.some(owner => lost.includes(owner)))
  }

  /** Records a step that adds to a file. `ended` are the open changes of which it left nothing. */
  add(step: Step, ended: readonly Change[]): Change {
    const open = this.open(step.path)
    const takesAway = ended.length > 0 || step.lost !== undefined
    return this.#record(step, 'open', takesAway ? open.filter(change => !ended.includes(change)) : undefined)
  }

  /** Records a step that only takes edits away or brings them back, and after which `open` are in the file. */
  revert(step: Step, open: readonly Change[]): Change {
    const departure = this.#departureFrom(step.path, step.after)
    if (departure?.loss) this.amend(departure, { loss: 'restored' })
    return this.#record(step, 'gone', open)
  }

  /** Closes a file's open changes. With `upTo`, only those close that led to that version. Returns whether any did. */
  close(path: string, state: 'committed' | 'gone', upTo?: Version): boolean {
    const open = this.open(path)
    const count = upTo === undefined ? open.length : open.findLastIndex(({ after }) => after === upTo) + 1
    for (const change of open.slice(0, count)) this.amend(change, { state })
    return count > 0
  }

  forget(path: string): void {
    this.size -= this.of(path).length
    for (const change of this.of(path)) this.#unsaved.delete(change)
    this.#byPath.delete(path)
  }

  /**
   * Drops the changes before `time`, and others above `most`: bulk, then those that are in no file, then open ones, and
   * restores and undos last. What says who owns a file now always stays, and a listed loss stays until its time is up.
   * Returns whether any was dropped.
   */
  prune(time: number, most: number): boolean {
    const newest = new Set(this.paths().flatMap(path => this.#newestOfUncommitted(path)))
    const all = this.all()
    const dropped = new Set(all.filter(change => change.at < time && !newest.has(change)))
    const excess = this.size - dropped.size - most
    if (excess > 0) {
      const bulk = bulkAmong(all)
      const rankOf = (change: Change): number =>
        change.action ? 2 : -(bulk.get(change) ?? 0) || Number(change.state === 'open')
      const spare = all.filter(change => !newest.has(change) && !dropped.has(change) && change.loss !== 'listed')
      for (const change of spare.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, excess)) dropped.add(change)
    }
    // An action of which a part is dropped could be taken back only in part.
    const broken = new Set([...dropped].flatMap(({ action, loss }) => (action && loss !== 'restored' ? action : [])))
    for (const change of all) {
      if (change.action && broken.has(change.action)) this.amend(change, { action: undefined, deed: undefined })
    }
    for (const [path, changes] of this.#byPath) {
      this.#noteForgotten(path, dropped)
      const left = changes.filter(change => !dropped.has(change))
      if (left.length > 0) this.#byPath.set(path, left)
      else this.#byPath.delete(path)
    }
    for (const change of dropped) this.#unsaved.delete(change)
    this.size -= dropped.size
    return dropped.size > 0
  }

  /** The file's newest open change notes whose open changes go, so that an undo does not take the rest for the whole. */
  #noteForgotten(path: string, dropped: ReadonlySet<Change>): void {
    const open = this.open(path)
    const [heir, gone] = [open.at(-1), open.filter(change => dropped.has(change))]
    if (!heir || gone.length === 0) return
    const traces = [
      ...gone.map(({ by, at }) => ({ by, from: at, to: at })),
      ...[...gone, heir].flatMap(({ forgotten }) => forgotten ?? []),
    ]
    const forgotten = traces.reduce((all, { by, from, to }) => ({
      by: [...new Set([...all.by, ...by])],
      from: Math.min(all.from, from),
      to: Math.max(all.to, to),
    }))
    this.amend(heir, { forgotten })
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
