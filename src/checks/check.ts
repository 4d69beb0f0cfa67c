/** Checks run side by side, and can then meet in a port or a shared folder. So such a failure is tried again alone. */
import { join } from 'node:path'
import type { Bay } from '../checkouts/bay.ts'
import { runCommand, type Runner, type RunPlace } from '../checkouts/command.ts'
import { checkoutOf } from '../disk/spelling.ts'
import type { CheckRun } from '../ledger/task.ts'
import { watchImports } from './imports.ts'

interface Running {
  readonly repository: string
  readonly done: Promise<unknown>
  hadCompany: boolean
}

const running = new Set<Running>()

/** The end of each repository's last run that has to be alone. No check of that repository starts before it. */
const lastAlone = new Map<string, Promise<unknown>>()

async function besideOthers(repository: string, run: () => Promise<CheckRun>): Promise<[CheckRun, boolean]> {
  for (let awaited; awaited !== lastAlone.get(repository);) await (awaited = lastAlone.get(repository))
  for (const other of running) other.hadCompany = true
  const own = { repository, done: run(), hadCompany: running.size > 0 }
  running.add(own)
  return [await own.done.finally(() => running.delete(own)), own.hadCompany]
}

function alone(repository: string, run: () => Promise<CheckRun>): Promise<CheckRun> {
  const others = [...running].flatMap(each => (each.repository === repository ? each.done : []))
  const result = Promise.allSettled([lastAlone.get(repository), ...others]).then(run)
  lastAlone.set(repository, Promise.allSettled([result]))
  return result
}

export async function runCheck(runner: Runner, command: string, place: RunPlace, logName = 'check'): Promise<CheckRun> {
  const { bay, cwd } = place
  const repository = bay?.repository.path ?? checkoutOf(cwd) ?? cwd
  const run = async (): Promise<CheckRun> =>
    runCommand(runner, command, { ...place, ...(bay && { env: await watchImports(bay.tree) }) }, logName)
  const [result, hadCompany] = await besideOthers(repository, run)
  return result.passed || !hadCompany ? result : alone(repository, run)
}

/** Runs a check in the worker's folder of a checkout of the plugin's. */
export function runCheckIn(bay: Bay, runner: Runner, command: string, logName?: string): Promise<CheckRun> {
  return runCheck(runner, command, { bay, cwd: join(bay.tree, runner.folder) }, logName)
}
