/** The plugin's own commands, which run in DSH's sandbox. */
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { bashWord, powerShellWord } from '../util/quote.ts'
import { isSignalExit } from '../util/signals.ts'
import { refusalFor } from '../wording/say.ts'
import type { Access } from './access.ts'
import type { CommandResult, SandboxedCommand } from './port.ts'
import type { Session } from './services.ts'

/** This leaves room for git's list of every file in a large repository. */
const OUTPUT_BYTES = 32_000_000

/** A shutdown can signal a command a moment before it signals DSH. The plugin is stopped within this time. */
const SHUTDOWN_MS = 2000

/**
 * Under Landlock and under Full access, a command outlives a DSH that is killed. This loop runs beside the command,
 * and kills the command's process group once DSH is gone. The double fork hides it from a `wait` in the command.
 * Under bubblewrap the parent is process 1, whose end already takes the command with it.
 */
const WATCHDOG =
  '[ $PPID = 1 ] || ( (kill -0 $PPID || exit; while kill -0 $$; do kill -0 $PPID || kill -KILL -- -$$; sleep 0.2; done) & ) ' +
  '</dev/null >/dev/null 2>&1; '

const Policy = v.object({ mode: v.string(), workspaceRoot: v.string() })
const Started = v.object({ result: v.function() })
const Stream = v.object({ text: v.string() })
const Result = v.object({ exitCode: v.nullable(v.number()), timedOut: v.boolean(), stdout: Stream, stderr: Stream })

function bashLine(command: SandboxedCommand['command']): string {
  // DSH keeps little of the error stream, and a failure is best read in the order in which it was printed.
  return WATCHDOG + (typeof command === 'string' ? `exec 2>&1; ${command}` : `exec ${command.map(bashWord).join(' ')}`)
}

function powerShellLine(command: SandboxedCommand['command']): string {
  return typeof command === 'string' ? command : `& ${command.map(powerShellWord).join(' ')}`
}

async function run(
  { clock, members }: Access,
  { command, cwd, sandbox, env, stdin, timeoutMs, signal }: SandboxedCommand,
  session: Session | undefined,
  limit: AbortController,
): Promise<CommandResult> {
  const policies = members.require('sandboxPolicy.resolve')
  const policy = members.checked('sandboxPolicy.resolve', Policy, policies.resolve({ session }))
  const shell = members.require('shell.resolve')
  const spec = shell.resolve({
    command: process.platform === 'win32' || 'pwshPath' in shell ? powerShellLine(command) : bashLine(command),
    workdir: cwd,
    env,
    stdin,
    signal: signal ? AbortSignal.any([signal, limit.signal]) : limit.signal,
    onExpiry: 'none',
    stdoutMaxBytes: OUTPUT_BYTES,
    sandboxPolicy: { ...policy, mode: sandbox.mode, workspaceRoot: sandbox.root },
  })
  members.checked('shell.resolve', v.object({ workdir: v.literal(cwd) }), spec)
  // DSH caps its own time limit at ten minutes, so the limit is kept here.
  const stopTimer = clock.after(timeoutMs, () => limit.abort())
  try {
    const started = members.checked('shell.execute', Started, await members.require('shell.execute').execute(spec))
    const { exitCode, stdout, stderr, ...ending } = members.checked('shell.execute', Result, await started.result())
    const timedOut = ending.timedOut || limit.signal.aborted
    const killed = !timedOut && !signal?.aborted && (exitCode === null || isSignalExit(exitCode))
    // If the kill was the start of a shutdown, nothing can be recorded of this result after the pause.
    if (killed) await sleep(SHUTDOWN_MS, undefined, { ref: false })
    return { exitCode, timedOut, killed, stdout: stdout.text, stderr: stderr.text }
  } finally {
    stopTimer()
  }
}

/** The plugin can be stopped while DSH goes on. Its commands then end, so that none runs beside those of its next start. */
export function sandboxedRunner(
  access: Access,
): (command: SandboxedCommand, session: Session | undefined) => Promise<CommandResult> {
  const running = new Set<AbortController>()
  let isStopped = false
  access.ctx.effect(() => () => {
    isStopped = true
    for (const limit of running) limit.abort()
  })
  return async (command, session) => {
    const limit = new AbortController()
    running.add(limit)
    const result = isStopped
      ? undefined
      : await run(access, command, session, limit).finally(() => running.delete(limit))
    if (!result || isStopped) throw refusalFor({ code: 'shutting-down' })
    return result
  }
}
