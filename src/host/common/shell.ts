import type { CommandResult, SandboxedCommand } from '../port.ts'
import type { Dialect } from './dialect.ts'

/** Room for git's list of every file in a large repository. */
const OUTPUT_BYTES = 32_000_000

function commandLine(argv: readonly string[]): string {
  // The host's shell is PowerShell on Windows and bash elsewhere.
  const windows = process.platform === 'win32'
  const quoted = argv.map(word => `'${word.replaceAll("'", windows ? "''" : "'\\''")}'`).join(' ')
  return windows ? `& ${quoted}` : quoted
}

export async function runSandboxed(
  dialect: Dialect,
  { command, cwd, sandbox, ...rest }: SandboxedCommand,
): Promise<CommandResult> {
  const { exitCode, timedOut, stdout, stderr } = await dialect.run({
    ...rest,
    command: typeof command === 'string' ? command : commandLine(command),
    workdir: cwd,
    stdoutMaxBytes: OUTPUT_BYTES,
    sandboxPolicy: { mode: sandbox.mode, workspaceRoot: sandbox.root },
  })
  return { exitCode, timedOut, stdout: stdout.text, stderr: stderr.text }
}
