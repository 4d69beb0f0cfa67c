/** Tells a command that the machine cannot run from one that fails for what a worker has done. */
import { statfs } from 'node:fs/promises'
import { NO_SANDBOX } from '../host/port.ts'
import type { CheckRun } from '../ledger/task.ts'
import type { Obstacle } from '../protocol/reasons/causes.ts'
import { refusalFor } from '../wording/say.ts'
import type { Runner } from './command.ts'
import { folderFor, makePrivate } from './folders.ts'

/** These say in turn that Node cannot start a child, that git's `sh` cannot start, and that Python has no temporary folder. */
const OF_WINDOWS_SANDBOX = /\bspawn(?:Sync)? (?:\S+ )?EPERM\b|\bWin32 error 5\b|\[WinError 5\]/

/** Bubblewrap refuses a write with the first error. Landlock and macOS give the second, which tests print too. */
const READ_ONLY = /read-only file system/i
const FORBIDDEN = /permission denied|operation not permitted/i
const WHOLE_PATH = /[\s'"`‘]\/[\w.]/

const NO_SPACE = /\bENOSPC\b|no space left on device|not enough space on the disk|disk quota exceeded/i

/** A tool that has run out of room deletes what it had begun, so the disk need not be quite full afterwards. */
const NEARLY_FULL_BYTES = 2_000_000_000

/** Each pattern finds the program's name in the words of bash, dash, or PowerShell and cmd. */
const NOT_FOUND = [
  /([\w.+-]+): command not found$/gm,
  /: \d+: ([\w.+-]+): not found$/gm,
  /'([\w.+-]+)' is not recognized as /g,
]

export function saysDiskIsFull(text: string): boolean {
  return NO_SPACE.test(text)
}

function missingPrograms(output: string): string[] {
  return NOT_FOUND.flatMap(pattern =>
    [...output.matchAll(pattern)].flatMap(({ 1: program = '', index }) => (output[index - 1] === '/' ? [] : program)),
  )
}

async function isNearlyFull(folder: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize < NEARLY_FULL_BYTES
}

/** Says whether a run has failed with the words in which the sandbox refuses a write outside the checkout. */
function looksDenied({ output }: CheckRun, { host, sandbox }: Runner): boolean {
  const isOutside = (line: string): boolean =>
    sandbox === 'read-only' || (WHOLE_PATH.test(line) && !line.includes(folderFor(host, 'checkouts')))
  const isDenial = (line: string): boolean => READ_ONLY.test(line) || (FORBIDDEN.test(line) && isOutside(line))
  return sandbox !== NO_SANDBOX && output.split('\n').some(isDenial)
}

async function obstacleTo(command: string, { ended, output }: CheckRun, runner: Runner): Promise<Obstacle | undefined> {
  if (saysDiskIsFull(output) && (await isNearlyFull(makePrivate(folderFor(runner.host, 'checkouts')))))
    return 'disk-full'
  if (ended.code === 'did-not-run') return 'not-started'
  // A program that only a script names can be the worker's own mistake. One that the command names was approved.
  if (missingPrograms(output).some(program => command.split(/[\s;&|()]+/).includes(program))) return 'not-installed'
  return runner.sandbox !== NO_SANDBOX && OF_WINDOWS_SANDBOX.test(output) ? 'sandbox' : undefined
}

/** A refused write or a script's missing program is the work's own doing, unless the run without the work has it too. */
async function suspected(
  run: CheckRun,
  runner: Runner,
  withoutWork: (() => Promise<CheckRun>) | undefined,
): Promise<Obstacle | undefined> {
  const [isDenied, missing] = [looksDenied(run, runner), missingPrograms(run.output)]
  if (!withoutWork || (!isDenied && missing.length === 0)) return isDenied ? 'sandbox' : undefined
  const before = await withoutWork()
  if (isDenied && looksDenied(before, runner)) return 'sandbox'
  return missingPrograms(before.output).some(program => missing.includes(program)) ? 'not-installed' : undefined
}

/** Throws where a command has failed because the machine cannot run it. `withoutWork` runs it on the work's base. */
export async function requireRunnable(
  what: 'setup' | 'check',
  command: string,
  run: CheckRun,
  runner: Runner,
  withoutWork?: () => Promise<CheckRun>,
): Promise<void> {
  if (run.passed) return
  const why = (await obstacleTo(command, run, runner)) ?? (await suspected(run, runner, withoutWork))
  if (why) throw refusalFor({ code: 'cannot-run', params: { what, command, why, output: run.output } })
}
