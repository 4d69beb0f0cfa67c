/**
 * This file has the building blocks of tool arguments, the schema that the model sees, and errors that name the cause.
 */
import { toJsonSchema } from '@valibot/to-json-schema'
import * as v from 'valibot'
import { Refusal } from '../../protocol/refusal.ts'
import { oneLine } from '../../util/text.ts'

export function text(max: number, description?: string): v.GenericSchema<string> {
  const schema = v.pipe(
    v.string(),
    v.maxLength(max, issue => `is ${issue.received} characters long; the limit is ${max}`),
    v.regex(/\S/, 'is empty'),
  )
  return description === undefined ? schema : v.pipe(schema, v.description(description))
}

export function identifier(description?: string): v.GenericSchema<string> {
  return v.pipe(text(200, description), v.trim())
}

export function pathList(description: string): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(text(1000)),
    v.minLength(1, 'is empty'),
    v.maxLength(200, issue => `has ${issue.received} entries; the limit is 200`),
    v.description(description),
  )
}

export function searchText(description: string): v.GenericSchema<string | undefined> {
  return v.optional(v.pipe(v.string(), v.maxLength(200, 'is over 200 characters long'), v.description(description)))
}

export function amount(max: number, usual: number): v.GenericSchema<number | undefined, number> {
  const range = `must be a whole number from 1 to ${max}`
  const schema = v.pipe(v.number(), v.integer(range), v.minValue(1, range), v.maxValue(max, range))
  return v.optional(v.pipe(schema, v.description(`1-${max}`)), usual)
}

/** These keywords are dropped, because DSH's `run_code` mode would show the model such arguments as `unknown`. */
const UNSUPPORTED = new Set(['$schema', 'maxLength', 'minimum', 'maximum', 'minItems', 'maxItems', 'pattern'])

/** The keys of `properties` are the names of arguments, and stay even where a keyword has the same name. */
function supported(node: unknown, hasNames = false): unknown {
  if (Array.isArray(node)) return node.map(item => supported(item))
  if (typeof node !== 'object' || node === null) return node
  const kept = Object.entries(node).filter(([key, value]) => value !== undefined && (hasNames || !UNSUPPORTED.has(key)))
  return Object.fromEntries(kept.map(([key, value]) => [key, supported(value, !hasNames && key === 'properties')]))
}

export function parametersOf(input: v.GenericSchema): object {
  return supported(toJsonSchema(input, { errorMode: 'ignore' })) as object
}

function explain(issue: v.BaseIssue<unknown>, known: readonly string[]): string {
  const name = oneLine(v.getDotPath(issue) ?? '', 60)
  if (!name) return 'the arguments must be a JSON object'
  if (issue.expected === 'never' && name.includes('.')) return `there is no argument "${name}"`
  if (issue.expected === 'never') return `there is no argument "${name}" (there are: ${known.join(', ') || 'none'})`
  if (issue.input === undefined) return `${name} is required`
  if (issue.kind !== 'schema') return `${name} ${issue.message}`
  return `${name} must be ${issue.expected}, not ${oneLine(issue.received, 40)}`
}

export type InputSchema<Input> = v.GenericSchema<unknown, Input> & { readonly entries: v.ObjectEntries }

export function parseInput<Input>(schema: InputSchema<Input>, args: unknown): Input {
  // A list is ruled out first, because valibot would take it for an object.
  const result = v.safeParse(schema, Array.isArray(args) ? undefined : args, { abortPipeEarly: true })
  if (result.success) return result.output
  const causes = result.issues.slice(0, 5).map(issue => explain(issue, Object.keys(schema.entries)))
  throw new Refusal(`Invalid arguments: ${causes.join('; ')}. Nothing was done.`)
}
