/** Runs a line in DSH's shell. A program goes this way too, where DSH cannot start it by its arguments. */
import * as v from 'valibot'
import { bashWord } from '../util/quote.ts'
import { type Launch, type Outcome, OUTPUT_BYTES, WATCHDOG } from './launch.ts'
import type { Members } from './members.ts'
import type { SandboxedCommand } from './port.ts'
import { powerShellLine, powerShellProgram } from './powershell.ts'

type Dialect = 'bash' | 'PowerShell' | 'Windows PowerShell'

/** PowerShell puts its edition between the brackets, and bash puts nothing there. */
const WHICH_SHELL = 'echo "edition[$PSEdition]"'
const DIALECTS: Readonly<Record<string, Dialect>> = { '': 'bash', Core: 'PowerShell', Desktop: 'Windows PowerShell' }

const Started = v.object({ result: v.function() })
const Stream = v.object({ text: v.string(), truncated: v.optional(v.boolean()) })
const Result = v.object({ exitCode: v.nullable(v.number()), stdout: Stream, stderr: Stream })
type Result = v.InferInput<typeof Result>

function bashLine(command: SandboxedCommand['command'], asBase64: boolean): string {
  // DSH keeps little of the error stream, and a failure is best read in the order in which it was printed.
  if (typeof command === 'string') return `${WATCHDOG}exec 2>&1; ${command}`
  const words = command.map(bashWord).join(' ')
  return WATCHDOG + (asBase64 ? `set -o pipefail; ${words} | base64` : `exec ${words}`)
}

export class Shell {
  #known: { readonly path: unknown; readonly dialect: Dialect } | undefined

  constructor(private readonly members: Members) {}

  /** The shell gives only text, so output that is wanted as bytes comes encoded. */
  async run(command: SandboxedCommand['command'], launch: Launch): Promise<Outcome> {
    const { maxBytes } = launch
    const [dialect, asBase64] = [await this.#dialect(launch), maxBytes !== undefined]
    const { line, env } =
      dialect === 'bash'
        ? { line: bashLine(command, asBase64), env: {} }
        : typeof command === 'string'
          ? { line: powerShellLine(command, dialect === 'Windows PowerShell'), env: {} }
          : powerShellProgram(command, asBase64)
    const { exitCode, stdout, stderr } = await this.#execute(line, { ...launch, env: { ...launch.env, ...env } })
    if (maxBytes === undefined) return { exitCode, stdout: stdout.text, stderr: stderr.text }
    const bytes = Buffer.from(stdout.text, 'base64')
    const kept = bytes.length <= maxBytes ? { bytes } : { firstBytes: bytes.subarray(0, maxBytes) }
    return { exitCode, stdout: '', stderr: stderr.text, ...(!stdout.truncated && kept) }
  }

  /** A plugin can make the shell bash on Windows, so the shell itself is asked wherever it might be PowerShell. */
  async #dialect(launch: Launch): Promise<Dialect> {
    const { pwshPath: path } = this.members.require('shell.resolve')
    if (process.platform !== 'win32' && path === undefined) return 'bash'
    if (this.#known && this.#known.path === path) return this.#known.dialect
    const { stdout } = await this.#execute(WHICH_SHELL, { ...launch, stdin: undefined })
    const dialect = DIALECTS[/edition\[(\w*)\]/.exec(stdout.text)?.[1] ?? 'unknown']
    if (dialect) this.#known = { path, dialect }
    return dialect ?? 'Windows PowerShell'
  }

  async #execute(command: string, { cwd, env, stdin, policy, signal }: Launch): Promise<Result> {
    const { members } = this
    const spec = members.require('shell.resolve').resolve({
      command,
      workdir: cwd,
      env,
      stdin,
      signal,
      onExpiry: 'none',
      stdoutMaxBytes: OUTPUT_BYTES,
      sandboxPolicy: policy,
    })
    members.checked('shell.resolve', v.object({ workdir: v.literal(cwd) }), spec)
    const started = members.checked('shell.execute', Started, await members.require('shell.execute').execute(spec))
    return members.checked('shell.execute', Result, await started.result())
  }
}
