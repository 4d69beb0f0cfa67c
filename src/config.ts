import { isAbsolute, resolve } from 'node:path'
import z from '@deepseek-ai/schemastery'
import * as v from 'valibot'
import { HOST_PRESETS } from './protocol/names.ts'
import { expandHome } from './util/paths.ts'
import { oneLine } from './util/text.ts'

export const LEADER_PRESET = 'coordination-leader'

const WRITE_TOOLS = ['create_workspace', 'dispatch_task', 'cancel_task', 'merge_task'] as const

type Parser<T> = v.GenericSchema<unknown, T>

interface Setting<T> {
  readonly parser: Parser<T>
  /** This text completes the sentence "It must be …". */
  readonly expects: string
  readonly initial: unknown
  readonly range?: readonly [min: number, max: number]
  /** This value replaces a wrong one, where the default would allow more than the person meant to. */
  readonly safe?: { readonly value: T; readonly means: string }
}

const word = v.pipe(v.string(), v.trim(), v.nonEmpty())
const path = v.pipe(word, v.transform(expandHome), v.check(isAbsolute), v.transform<string, string>(resolve))
const YES = ['true', 'on', 'yes']
const NO = ['false', 'off', 'no']

function converted<T, U>(parser: Parser<T>, convert: (value: T) => U): Parser<U> {
  return v.pipe(parser, v.transform(convert))
}

function toggle(initial: boolean): Setting<boolean> {
  const typed = converted(v.pipe(word, v.toLowerCase(), v.values([...YES, ...NO])), text => YES.includes(text))
  return { parser: v.union([v.boolean(), typed]), expects: 'true or false', initial }
}

function wholeNumber(min: number, max: number): Parser<number> {
  const typed = converted(v.pipe(word, v.regex(/^(\d+|[1-9]\d{0,2}([,_ ]\d{3})+)$/)), text =>
    Number(text.replace(/\D/g, '')),
  )
  return v.pipe(v.union([v.number(), typed]), v.integer(), v.minValue(min), v.maxValue(max))
}

function count(initial: number, min: number, max: number): Setting<number> {
  return { parser: wholeNumber(min, max), expects: `a whole number from ${min} to ${max}`, initial, range: [min, max] }
}

function minutes(initial: number): Setting<number> {
  const typed = v.pipe(word, v.regex(/^\d*\.?\d+$/), v.transform(Number))
  const parser = v.pipe(v.union([v.number(), typed]), v.gtValue(0), v.maxValue(10_080))
  return { parser, expects: 'a number of minutes above 0 and up to 10080', initial }
}

function ratio(initial: number): Setting<number> {
  const typed = v.pipe(
    word,
    v.regex(/^\d*[.,]?\d+\s*%?$/),
    v.transform(text => Number.parseFloat(text.replace(',', '.')) / (text.endsWith('%') ? 100 : 1)),
  )
  const parser = v.pipe(v.union([v.number(), typed]), v.gtValue(0), v.maxValue(1))
  return { parser, expects: 'a share above 0 and up to 1, such as 0.65 or "65%"', initial }
}

/** The parser also takes one string for a list, and splits it at `separator`. */
function list<T>(item: Parser<T>, separator: RegExp): Parser<T[]> {
  const split = (value: unknown): unknown =>
    typeof value === 'string' ? value.split(separator).filter(part => part.trim()) : value
  return v.pipe(v.unknown(), v.transform(split), v.array(item))
}

function names(initial: readonly string[], expects: string, item: Parser<string> = word): Setting<string[]> {
  return { parser: list(item, /[\s,，]+/), expects, initial }
}

/** A model's own id can have slashes too. Whether DSH offers the model shows only when it is used. */
function model(): Setting<string> {
  const parser = v.pipe(v.string(), v.trim(), v.regex(/^(?:[^/]+\/.+)?$/))
  return { parser, expects: 'a model as provider/model, or empty', initial: '' }
}

const twoSessions = v.pipe(list(word, /[\s,，]+/), v.length(2))
const pair = v.union([
  v.strictObject({
    id: v.optional(v.unknown()),
    sessions: twoSessions,
    maxMessages: v.optional(wholeNumber(1, 100), 20),
  }),
  converted(twoSessions, sessions => ({ sessions, maxMessages: 20 })),
])

export interface AllowedPair {
  readonly sessions: readonly string[]
  readonly maxMessages: number
}

const pairs: Parser<AllowedPair[]> = v.union([
  v.array(pair),
  converted(v.literal(''), () => []),
  converted(pair, one => [one]),
])

function setting<T>(definition: Setting<T>): Setting<T> {
  return definition
}

const SETTINGS = {
  peers: toggle(true),
  leader: toggle(true),
  resume: toggle(true),
  handoff: toggle(true),
  notify: toggle(true),
  ledgerFile: setting({
    parser: v.union([v.literal(''), path]),
    expects: 'an absolute path, or one that starts with ~',
    initial: '',
  }),
  presetId: setting({
    parser: v.pipe(word, v.regex(/^[a-z0-9][a-z0-9-]*$/), v.notValues(HOST_PRESETS)),
    expects: "lower-case letters, digits and dashes, and not one of DSH's own presets",
    initial: LEADER_PRESET,
  }),
  allowedPairs: setting({
    parser: pairs,
    expects: 'a list of {sessions: [id, id], maxMessages: 1 to 100}',
    initial: [],
    safe: { value: [{ sessions: [], maxMessages: 0 }], means: 'no session has peers' },
  }),
  autoClaim: toggle(true),
  claimMinutes: minutes(60),
  keepChanges: toggle(true),
  keepMegabytes: count(500, 1, 1_000_000),
  workspaceRoots: setting({
    parser: list(path, /\n|,\s*(?=[~/]|[A-Za-z]:[/\\])/),
    expects: 'a list of folders, each absolute or starting with ~',
    initial: ['~/Work'],
    safe: { value: [], means: 'no workspace can be created' },
  }),
  allowTools: names([], 'a list of tool names'),
  writeTools: names(WRITE_TOOLS, `a list out of ${WRITE_TOOLS.join(', ')}`, v.pipe(word, v.values(WRITE_TOOLS))),
  fullAccessPresets: setting({
    ...names(['danger-full-access'], 'a list of permission presets'),
    safe: { value: [], means: 'no preset skips approval' },
  }),
  workerPreset: setting({ parser: v.pipe(v.string(), v.trim()), expects: 'the id of a preset', initial: '' }),
  workerModel: model(),
  retryModel: model(),
  reviewPlans: toggle(true),
  reviewerModel: model(),
  maxWorkers: count(6, 1, 100),
  checkSeconds: count(600, 1, 7200),
  quietMinutes: minutes(5),
  tokenBudget: count(0, 0, 100_000_000_000),
  keepDays: count(14, 1, 3650),
  reportMaxChars: count(4000, 200, 60_000),
  triggerRatio: ratio(0.65),
  triggerTokens: count(0, 0, 100_000_000),
  minTurns: count(3, 0, 1000),
  cooldownMs: count(180_000, 0, 86_400_000),
  autoTrigger: toggle(false),
  handoffMaxChars: count(1200, 200, 20_000),
  handoffCarryChars: count(6000, 200, 200_000),
  handoffsPerHour: count(2, 0, 1000),
  handoffsPerDay: count(8, 0, 1000),
}

export type Settings = { readonly [K in keyof typeof SETTINGS]: v.InferOutput<(typeof SETTINGS)[K]['parser']> }

/**
 * DSH gets this schema of the settings. It takes any value, because DSH does not start a plugin whose stored settings
 * fail its schema. `readSettings` does the checking.
 */
export function settingsForm(): z {
  return z.object(
    Object.fromEntries(
      Object.entries(SETTINGS).map(([key, { initial }]) => [key, z.any().default(initial).volatile()]),
    ),
  )
}

export const SETTING_RANGES = Object.fromEntries(
  Object.entries<Setting<unknown>>(SETTINGS).map(([key, { range }]) => [key, range ?? null]),
)

export function checkSetting(key: string, value: unknown): { valid: boolean; value?: unknown } {
  const result = Object.hasOwn(SETTINGS, key) && v.safeParse(SETTINGS[key as keyof Settings].parser, value)
  return result && result.success ? { valid: true, value: result.output } : { valid: false }
}

/** This never throws. A wrong value affects only its own setting: `problems` explains it, and `wrong` has its key. */
export function readSettings(stored: unknown): { settings: Settings; problems: string[]; wrong: string[] } {
  if (Array.isArray(stored) || typeof (stored ?? {}) !== 'object') {
    const problem = 'The settings must be a mapping, such as "peers: false". Until they are, all have their defaults.'
    return { ...readSettings({}), problems: [problem], wrong: [''] }
  }
  const given = (stored ?? {}) as Record<string, unknown>
  const wrong = Object.keys(given).filter(key => !Object.hasOwn(SETTINGS, key))
  const problems = wrong.map(
    key => `There is no setting "${key}". The settings are: ${Object.keys(SETTINGS).join(', ')}.`,
  )

  const entries = Object.entries<Setting<unknown>>(SETTINGS).map(([key, { parser, expects, initial, safe }]) => {
    const result = v.safeParse(parser, given[key] ?? initial)
    if (result.success) return [key, result.output]
    wrong.push(key)
    const meanwhile = safe?.means ?? `it is ${JSON.stringify(initial)}`
    const value = oneLine(JSON.stringify(given[key]), 80)
    problems.push(`The setting ${key} is ${value}. It must be ${expects}. Until it is, ${meanwhile}.`)
    return [key, safe ? safe.value : v.parse(parser, initial)]
  })
  return { settings: Object.fromEntries(entries) as Settings, problems, wrong }
}
