/**
 * Calls of two lines that could write the same file take turns. A short command then never replaces a version whose own
 * call is still running, so every such version gets its copy and has one author. A long command holds nobody up.
 */
import { waitAtMost } from '../../util/wait.ts'
import type { Call } from '../change.ts'
import { meet } from './paths.ts'

/** A turn ends with its call, or this long after the call began. */
const TURN_MS = 300
/** No call waits longer for all the turns before its own. */
const MAX_QUEUED_MS = 2000

interface Turn {
  /** The call can write these paths, and anything in them. */
  readonly reach: ReadonlySet<string>
  readonly over: PromiseWithResolvers<void>
  timer?: NodeJS.Timeout
}

export class Turns {
  readonly #turns = new Map<Call, Turn>()

  /** Resolves when the turns that were taken earlier, and that are in the call's way, are over. */
  async take(call: Call, reach: ReadonlySet<string>): Promise<void> {
    const earlier = [...this.#turns].filter(([other, turn]) => other.line !== call.line && meet(reach, turn.reach))
    this.#turns.set(call, { reach, over: Promise.withResolvers() })
    if (earlier.length === 0) return
    await waitAtMost(MAX_QUEUED_MS, Promise.all(earlier.map(([, turn]) => turn.over.promise)))
  }

  began(call: Call): void {
    const turn = this.#turns.get(call)
    if (turn) turn.timer = setTimeout(() => this.end(call), TURN_MS).unref()
  }

  end(call: Call): void {
    const turn = this.#turns.get(call)
    this.#turns.delete(call)
    clearTimeout(turn?.timer)
    turn?.over.resolve()
  }
}
