/**
 * A look takes time, and a running command can destroy a version before the look has come to it. So while such a
 * command runs, a file that was just written is read into memory. The next look decides which of these glimpses get a
 * copy.
 */
import type { Reading } from '../version.ts'

/** One reading of several files stops after this many files or bytes. */
const MAX_FILES = 200
const MAX_BYTES = 4_000_000
/** Of what one period has glimpsed on its way, it holds this many of the newest versions of a file, and this many bytes. */
const VERSIONS_A_FILE = 3
const MAX_HELD_BYTES = 16_000_000
const MAX_NOTED = 2000
/** Where only the person can race with a command, a file is read this late, when most temporary files are gone. */
const SETTLE_MS = 100
/** Glimpses take at most this share of DSH's one thread, over this long a time. */
const TIME_SHARE = 0.05
const WINDOW_MS = 500

/** Says whether all of a version is in the next one, as with a file that was half written or that only grows. */
export function isBeginningOf(one: Reading, next: Reading): boolean {
  const { content = Buffer.alloc(0) } = one
  return one.version === next.version || content.equals((next.content ?? Buffer.alloc(0)).subarray(0, content.length))
}

export class Glimpses {
  readonly #noted = new Set<string>()
  #held = new Map<string, Reading[]>()
  #heldBytes = 0
  #timer: NodeJS.Timeout | undefined
  #restsUntil = 0

  /** `read` gives nothing for a file that must have no copy. */
  constructor(private readonly read: (path: string) => Reading | undefined) {}

  /** Reads files now, as far as the limits allow. */
  of(paths: readonly string[]): Map<string, Reading> {
    const readings = new Map<string, Reading>()
    let bytes = 0
    for (const path of paths.slice(0, MAX_FILES)) {
      const reading = bytes > MAX_BYTES ? undefined : this.read(path)
      if (reading?.content) readings.set(path, reading)
      bytes += reading?.content?.length ?? 0
    }
    return readings
  }

  /** Call this for a path that was written while a command runs. `isContested` says that calls of several lines run. */
  note(path: string, isContested: boolean): void {
    if (this.#noted.size < MAX_NOTED) this.#noted.add(path)
    const delay = Math.max(this.#restsUntil - performance.now(), isContested ? 0 : SETTLE_MS)
    if (delay <= 0) this.#readNoted()
    else this.#timer ??= setTimeout(() => this.#readNoted(), delay).unref()
  }

  /** Call this when a period ends. It gives the versions that each file had on the way, oldest first. */
  take(): Map<string, Reading[]> {
    const held = this.#held
    this.#stop()
    this.#held = new Map()
    this.#heldBytes = 0
    return held
  }

  #stop(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#noted.clear()
  }

  #readNoted(): void {
    const started = performance.now()
    for (const [path, reading] of this.of([...this.#noted])) this.#hold(path, reading)
    this.#stop()
    this.#restsUntil = Math.max(this.#restsUntil, started - WINDOW_MS) + (performance.now() - started) / TIME_SHARE
  }

  #hold(path: string, reading: Reading): void {
    const bytesOf = (readings: readonly Reading[]): number =>
      readings.reduce((sum, { content }) => sum + (content?.length ?? 0), 0)
    const earlier = this.#held.get(path) ?? []
    const newest = [...earlier.filter(each => !isBeginningOf(each, reading)), reading].slice(-VERSIONS_A_FILE)
    const bytes = this.#heldBytes - bytesOf(earlier) + bytesOf(newest)
    if (bytes > MAX_HELD_BYTES || reading.content?.length === 0) return
    this.#held.set(path, newest)
    this.#heldBytes = bytes
  }
}
