/** Checks run side by side, and can then meet in a port or a shared folder. So such a failure is tried again alone. */
import type { CheckRun } from '../ledger/task.ts'
import { runCommand, type Runner, type RunPlace } from '../checkouts/command.ts'
import { watchImports } from './imports.ts'

interface Running {
  readonly done: Promise<unknown>
  hadCompany: boolean
}

const running = new Set<Running>()

/** The end of the last run that has to be alone. No check starts before it. */
let lastAlone: Promise<unknown> = Promise.resolve()

async function besideOthers(run: () => Promise<CheckRun>): Promise<{ result: CheckRun; hadCompany: boolean }> {
  for (let awaited; awaited !== lastAlone;) await (awaited = lastAlone)
  for (const other of running) other.hadCompany = true
  const own = { done: run(), hadCompany: running.size > 0 }
  running.add(own)
  try {
    return { result: await own.done, hadCompany: own.hadCompany }
  } finally {
    running.delete(own)
  }
}

function alone(run: () => Promise<CheckRun>): Promise<CheckRun> {
  const result = Promise.allSettled([lastAlone, ...Array.from(running, ({ done }) => done)]).then(run)
  lastAlone = result.catch(() => {})
  return result
}

export async function runCheck(runner: Runner, command: string, place: RunPlace, logName = 'check'): Promise<CheckRun> {
  const run = async (): Promise<CheckRun> =>
    runCommand(runner, command, { ...place, ...(place.bay && { env: await watchImports(place.bay.tree) }) }, logName)
  const { result, hadCompany } = await besideOthers(run)
  return result.passed || !hadCompany ? result : alone(run)
}
