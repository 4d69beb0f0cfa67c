// What the measures share: their shape, interleaved sampling, and the timing of tool calls.
//
// A longer conversation makes every call slower, which would pull a ratio towards 1. So a new conversation starts after
// every four pairs of samples, and on one host both sides are called from the same conversation. Two hosts alternate
// strictly, since a host is quicker at a call that directly follows its last one. Two hosts without the plugin then
// give 0.99× to 1.01×.
import assert from 'node:assert/strict'
import { call, type Request, say } from '../rig/model.ts'
import type { Options, Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'

export interface Row {
  what: string
  value: number
  unit: string
  /** What `value` is divided by. */
  baseline?: number
  /** The most that the ratio may be, or `value` itself where there is no baseline. Without it the row only informs. */
  limit?: number
}

/** Gives a running host, which is removed when the measure ends. */
export type Start = (options?: Options) => Promise<Rig>

export type Measure = (start: Start) => Promise<Row[]>

export type ToolCall = readonly [tool: string, args?: object]

export function median(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** Samples of several things that take turns, so that a change in the machine's load meets them all alike. */
export class Samples<Name extends string> {
  #values = new Map<string, number[]>()
  #rounds = 0

  /** Each round takes one sample of each, and starts with another than the last round did. */
  async take(rounds: number, probes: Record<Name, () => Promise<number>>) {
    const names = Object.keys(probes) as Name[]
    for (const end = this.#rounds + rounds; this.#rounds < end; this.#rounds++) {
      const first = this.#rounds % names.length
      for (const name of [...names.slice(first), ...names.slice(0, first)]) {
        this.#values.set(name, [...(this.#values.get(name) ?? []), await probes[name]()])
      }
    }
  }

  median(name: Name) {
    return median(this.#values.get(name))
  }

  /** The median of the differences within each round, which a drift from round to round does not reach. */
  difference(measured: Name, against: Name) {
    return median(this.#values.get(measured).map((value, round) => value - this.#values.get(against)[round]))
  }

  compare(measured: Name, against: Name) {
    return { value: this.median(measured), baseline: this.median(against), unit: 'ms' }
  }
}

/** Keeps a turn open and times its tool calls. It polls nothing, since that would load the host that it times. */
export class Caller {
  #arrived = Promise.withResolvers<Request>()
  #answer: (reply: object) => void

  static async in(session: Session, calls = 100) {
    const caller = new Caller()
    await session.begin(...Array.from({ length: calls + 1 }, () => caller.#step))
    await caller.#arrived.promise
    return caller
  }

  #step = (request: Request) => {
    this.#arrived.resolve(request)
    return new Promise<object>(answer => (this.#answer = answer))
  }

  /** The round trip: from the model's reply with the call, until the model request with its result. */
  async call(...[tool, args]: ToolCall) {
    this.#arrived = Promise.withResolvers()
    const sentAt = performance.now()
    this.#answer(call(tool, args))
    const { at, results } = await this.#arrived.promise
    assert.doesNotMatch(results[0], /^Error/)
    return { sentAt, ms: at - sentAt, result: results[0] }
  }

  end() {
    this.#answer(say('Done.'))
  }
}

const CALLERS = 12
const ROUNDS_A_CALLER = 4

/**
 * The median round trips of two calls. A conversation slows as it grows, which would draw any ratio towards 1.
 * So both calls are made in the same conversation, and each conversation is short.
 */
export async function compareCalls(newCaller: () => Promise<Session>, measured: ToolCall, against: ToolCall) {
  const samples = new Samples<'value' | 'baseline'>()
  let first: { ms: number; result: string } | undefined
  for (let count = 0; count < CALLERS; count++) {
    const caller = await Caller.in(await newCaller())
    await caller.call(...against)
    const warmUp = await caller.call(...measured)
    first ??= warmUp
    await samples.take(ROUNDS_A_CALLER, {
      value: async () => (await caller.call(...measured)).ms,
      baseline: async () => (await caller.call(...against)).ms,
    })
    caller.end()
  }
  return { first, medians: samples.compare('value', 'baseline') }
}

/**
 * The median round trips of a call on two hosts. Side 0 is measured, and side 1 is its baseline. A host is quicker at a
 * call that directly follows its last one, so the two alternate strictly, and take turns to begin.
 */
export async function compareHosts(
  newCaller: (side: number) => Promise<Session>,
  next: (side: number) => ToolCall,
  count = 24,
) {
  const times: number[][] = [[], []]
  for (let made = 0; made < count; made++) {
    const callers = new Map<number, Caller>()
    for (const side of [made % 2, 1 - (made % 2)]) callers.set(side, await Caller.in(await newCaller(side)))
    for (let round = 0; round <= ROUNDS_A_CALLER; round++) {
      for (const [side, caller] of callers) {
        const { ms } = await caller.call(...next(side))
        if (round > 0) times[side].push(ms)
      }
    }
    for (const caller of callers.values()) caller.end()
  }
  return { value: median(times[0]), baseline: median(times[1]), unit: 'ms' }
}
