/** Runs a check, a set-up or a hook in the sandbox, and says truly how it ended. */
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { CommandResult, Host, SandboxedCommand } from '../host/port.ts'
import type { CheckRun } from '../ledger/task.ts'
import type { CommandEnding } from '../protocol/reasons/endings.ts'
import { isShutdown, messageOf } from '../util/errors.ts'
import { currentMask } from '../util/mask.ts'
import type { Bay } from './bay.ts'
import { keptFolder } from './kept.ts'
import { keepingHook } from './python.ts'
import { excerptOf, logOf } from './output.ts'

/** A kill from outside is no verdict, so the command runs again. One that is killed every time can never pass. */
const KILLS_BEFORE_FAILING = 3

export interface Runner {
  readonly host: Host
  /** The output of a failure is kept under this name. */
  readonly keptAs: string
  /** The host's sandbox mode. */
  readonly sandbox: string
  readonly sessionId: string | undefined
  /** The worker's folder, relative to the top of the task's checkout. */
  readonly folder: string
  readonly seconds: number
  readonly signal: AbortSignal | undefined
}

export interface RunPlace {
  readonly cwd: string
  /** The checkout of the plugin's that holds `cwd`. Without one, the command may write only to `cwd`. */
  readonly bay: Bay | undefined
  /** These variables come on top of the checkout's. */
  readonly env?: Readonly<Record<string, string>> | undefined
  readonly stdin?: string | undefined
}

function endingOf({ exitCode, timedOut, killed }: CommandResult, seconds: number): CommandEnding {
  if (timedOut) return { code: 'timed-out-after', params: { seconds } }
  return killed || exitCode === null ? { code: 'killed' } : { code: 'exited', params: { exitCode } }
}

async function keepLog({ host, keptAs }: Runner, name: string, log: string): Promise<string> {
  const file = join(keptFolder(host, keptAs), `${name}.log`)
  await writeFile(file, `${log}\n`, { mode: 0o600 })
  return file
}

/** The output of a failure that does not fit its excerpt is kept in a file, under `logName`. */
export async function runCommand(
  runner: Runner,
  asked: SandboxedCommand['command'],
  { cwd, bay, env: own, stdin }: RunPlace,
  logName: string,
): Promise<CheckRun> {
  const { host, sandbox: mode, sessionId, seconds, signal } = runner
  const mask = await currentMask(host)
  const env = bay && { ...(await bay.environment()), ...own }
  const command = bay && typeof asked === 'string' ? keepingHook(asked) : asked
  const sandbox = { mode, root: bay?.tree ?? cwd }
  const run = (): Promise<CommandResult> =>
    host.runSandboxed({ command, cwd, sandbox, sessionId, env, stdin, timeoutMs: seconds * 1000, signal })
  try {
    let result = await run()
    for (let kills = 1; result.killed && kills < KILLS_BEFORE_FAILING; kills++) result = await run()
    signal?.throwIfAborted()
    const passed = result.exitCode === 0 && !result.timedOut
    const ended = endingOf(result, seconds)
    if (passed) return { passed, ended, output: '' }
    const whole = logOf(`${result.stdout}\n${result.stderr}`, mask)
    const output = excerptOf(whole)
    // A full disk must not hide the failure itself.
    const log = output === whole ? undefined : await keepLog(runner, logName, whole).catch(() => undefined)
    return { passed, ended, output, log }
  } catch (error) {
    signal?.throwIfAborted()
    if (isShutdown(error)) throw error
    return { passed: false, ended: { code: 'did-not-run' }, output: excerptOf(mask(messageOf(error))) }
  }
}
