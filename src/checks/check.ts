/** Checks run side by side, and can then meet in a port or a shared folder. So such a failure is tried again alone. */
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import type { Bay } from '../checkouts/bay.ts'
import { runCommand, type Runner, type RunPlace } from '../checkouts/command.ts'
import { checkoutOf } from '../disk/spelling.ts'
import type { CheckRun } from '../ledger/task.ts'
import { watchImports } from './imports.ts'

const PORT_IN_USE = /\bEADDRINUSE\b|address already in use|port \S+ is already (?:in use|allocated)|\bWinError 10048\b/i

interface Check {
  readonly repository: string
  readonly command: string
  readonly run: () => Promise<CheckRun>
}

interface Running extends Check {
  readonly done: Promise<CheckRun>
  /** These runs, of any repository, were under way at some moment of this one. */
  readonly company: Set<Span>
  readonly span: Span
}

interface Span extends Omit<Check, 'run'> {
  readonly startedAt: number
  passedAt?: number
}

const running = new Set<Running>()

/** The end of each repository's last run that has to be alone. No check of that repository starts before it. */
const lastAlone = new Map<string, Promise<unknown>>()

/** Says for two commands of a repository whether they have only been seen to pass together, or have clashed. */
const getAlong = new LRUCache<string, boolean>({ max: 2000 })

function pairOf(one: Omit<Check, 'run'>, other: Omit<Check, 'run'>): string {
  return JSON.stringify([one.repository, ...[one.command, other.command].sort()])
}

/** Two runs that only touched each other show nothing, so they must have shared half of the time that they took. */
function passedTogether(one: Span, other: Span): boolean {
  if (one.passedAt === undefined || other.passedAt === undefined) return false
  const shared = Math.min(one.passedAt, other.passedAt) - Math.max(one.startedAt, other.startedAt)
  return 2 * shared >= Math.max(one.passedAt - one.startedAt, other.passedAt - other.startedAt)
}

function neighboursIn(company: readonly Span[], { repository }: Check): Span[] {
  return company.filter(other => other.repository === repository)
}

async function besideOthers(check: Check): Promise<[CheckRun, Span[]]> {
  const { repository, command, run } = check
  for (let awaited; awaited !== lastAlone.get(repository);) await (awaited = lastAlone.get(repository))
  const span: Span = { repository, command, startedAt: performance.now() }
  for (const other of running) other.company.add(span)
  const own = { ...check, span, done: run(), company: new Set([...running].map(other => other.span)) }
  running.add(own)
  const result = await own.done.finally(() => running.delete(own))
  if (result.passed) span.passedAt = performance.now()
  for (const other of neighboursIn([...own.company], check))
    if (passedTogether(span, other) && !getAlong.has(pairOf(span, other))) getAlong.set(pairOf(span, other), true)
  return [result, [...own.company]]
}

function alone({ repository, run }: Check): Promise<CheckRun> {
  const others = [...running].flatMap(each => (each.repository === repository ? each.done : []))
  const result = Promise.allSettled([lastAlone.get(repository), ...others]).then(run)
  lastAlone.set(repository, Promise.allSettled([result]))
  return result
}

/** Repeats a run that has failed in `company`. If it now passes, it has clashed with that company. */
async function againAlone(check: Check, company: readonly Span[]): Promise<CheckRun> {
  const result = await alone(check)
  if (result.passed) for (const other of neighboursIn(company, check)) getAlong.set(pairOf(check, other), false)
  return result
}

function checkAt(runner: Runner, command: string, place: RunPlace, logName: string): Check {
  const { bay, cwd } = place
  const run = async (): Promise<CheckRun> =>
    runCommand(runner, command, { ...place, ...(bay && { env: await watchImports(bay.tree) }) }, logName)
  return { repository: bay?.repository.path ?? checkoutOf(cwd) ?? cwd, command, run }
}

function placeIn(bay: Bay, { folder }: Runner): RunPlace {
  return { bay, cwd: join(bay.tree, folder) }
}

export function saysPortIsInUse({ output }: CheckRun): boolean {
  return PORT_IN_USE.test(output)
}

export async function runCheck(runner: Runner, command: string, place: RunPlace, logName = 'check'): Promise<CheckRun> {
  const check = checkAt(runner, command, place, logName)
  const [result, company] = await besideOthers(check)
  return result.passed || company.length === 0 ? result : againAlone(check, company)
}

/** Runs a check in the worker's folder of a checkout of the plugin's. */
export function runCheckIn(bay: Bay, runner: Runner, command: string, logName?: string): Promise<CheckRun> {
  return runCheck(runner, command, placeIn(bay, runner), logName)
}

/**
 * Gives a function for the runs of a check that is expected to fail. Such a failure stands beside checks that this one
 * is known to get along with. Beside any other it is tried again alone, and the later runs take turns from the start.
 */
export function expectingFailure(runner: Runner, command: string, logName: string): (bay: Bay) => Promise<CheckRun> {
  let takesTurns = false
  return async bay => {
    const check = checkAt(runner, command, placeIn(bay, runner), logName)
    if (takesTurns || getAlong.get(pairOf(check, check)) === false) return alone(check)
    const [result, company] = await besideOthers(check)
    const mayHaveClashed = (other: Span): boolean => saysPortIsInUse(result) || !getAlong.get(pairOf(check, other))
    takesTurns = !result.passed && neighboursIn(company, check).some(mayHaveClashed)
    return takesTurns ? againAlone(check, company) : result
  }
}
