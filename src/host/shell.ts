/** The plugin's own commands, which run in DSH's sandbox. */
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { isSignalExit } from '../util/signals.ts'
import type { Access } from './access.ts'
import type { CommandResult, SandboxedCommand } from './port.ts'
import type { Session } from './services.ts'

/** This leaves room for git's list of every file in a large repository. */
const OUTPUT_BYTES = 32_000_000

/** A shutdown can signal a command a moment before it signals DSH. The plugin is stopped within this time. */
const SHUTDOWN_MS = 2000

const Policy = v.object({ mode: v.string(), workspaceRoot: v.string() })
const Started = v.object({ result: v.function() })
const Stream = v.object({ text: v.string() })
const Result = v.object({ exitCode: v.nullable(v.number()), timedOut: v.boolean(), stdout: Stream, stderr: Stream })

function commandLine(argv: readonly string[]): string {
  if (process.platform !== 'win32') return argv.map(word => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
  // DSH's shell on Windows is PowerShell, which also takes the typographic single quotes for quotes.
  return `& ${argv.map(word => `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`).join(' ')}`
}

export async function runSandboxed(
  { members }: Access,
  { command, cwd, sandbox, env, timeoutMs, signal }: SandboxedCommand,
  session: Session | undefined,
): Promise<CommandResult> {
  const policies = members.require('sandboxPolicy.resolve')
  const policy = members.checked('sandboxPolicy.resolve', Policy, policies.resolve({ session }))
  const spec = members.require('shell.resolve').resolve({
    command: typeof command === 'string' ? command : commandLine(command),
    workdir: cwd,
    env,
    timeoutMs,
    signal,
    onExpiry: 'kill',
    stdoutMaxBytes: OUTPUT_BYTES,
    sandboxPolicy: { ...policy, mode: sandbox.mode, workspaceRoot: sandbox.root },
  })
  members.checked('shell.resolve', v.object({ workdir: v.literal(cwd) }), spec)
  const started = members.checked('shell.execute', Started, await members.require('shell.execute').execute(spec))
  const { exitCode, timedOut, stdout, stderr } = members.checked('shell.execute', Result, await started.result())
  const killed = !timedOut && !signal?.aborted && (exitCode === null || isSignalExit(exitCode))
  // If the kill was the start of a shutdown, nothing can be recorded of this result after the pause.
  if (killed) await sleep(SHUTDOWN_MS, undefined, { ref: false })
  return { exitCode, timedOut, killed, stdout: stdout.text, stderr: stderr.text }
}
