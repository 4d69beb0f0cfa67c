/**
 * A card in the conversation is drawn from the logged message alone, whose text is English for the model. So mail ends
 * with a line of `codes`, from which the page words the text in its own language. That line has the reasons of each
 * field, in the order of the text. The model reads it too, so it is short.
 */
import * as v from 'valibot'
import { Reason } from './reasons/index.ts'

/** A number is an exit code, and `null` stands for words that have no translation. */
type Packed = number | string | [code: string, params: object] | null

const Codes = v.fallback(v.record(v.string(), v.array(v.unknown())), {})

export function pack(reason: Reason): Packed {
  if (reason.code === 'verbatim') return null
  if (reason.code === 'exited') return reason.params.exitCode
  return 'params' in reason ? [reason.code, reason.params] : reason.code
}

/** Returns `undefined` for a code that this release does not know. */
function unpack(packed: unknown): Reason | undefined {
  const [code, params] = typeof packed === 'number' ? ['exited', { exitCode: packed }] : [packed].flat()
  const parsed = v.safeParse(Reason, { code, params })
  return parsed.success ? parsed.output : undefined
}

/**
 * Copies JSON data. `replace` gets each value with the name of the nearest field around it. Where it returns
 * `undefined`, the value is kept and searched further.
 */
export function replaceIn(data: unknown, replace: (value: unknown, field: string) => unknown, field = ''): unknown {
  const replaced = replace(data, field)
  if (replaced !== undefined) return replaced
  if (Array.isArray(data)) return data.map(item => replaceIn(item, replace, field))
  if (typeof data !== 'object' || data === null) return data
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, replaceIn(value, replace, name)]))
}

/** Puts the reasons back into the data of a logged message. A sentence that has no known code stays a string. */
export function restoreReasons({ codes, ...data }: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const remaining = new Map(Object.entries(v.parse(Codes, codes)).map(([field, list]) => [field, [...list]]))
  const restore = (value: unknown, field: string): Reason | undefined =>
    typeof value === 'string' && remaining.has(field) ? unpack(remaining.get(field)?.shift()) : undefined
  return replaceIn(data, restore) as Record<string, unknown>
}

/** Gives the known reasons that a logged message lists under one name in its `codes`. */
export function reasonsUnder(field: string, { codes }: Readonly<Record<string, unknown>>): Reason[] {
  return v.parse(Codes, codes)[field]?.flatMap(packed => unpack(packed) ?? []) ?? []
}
