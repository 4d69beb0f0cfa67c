/** A program and a shell line are started on the same terms, which this file describes. */
import { tail } from '../util/text.ts'
import { refusalFor } from '../wording/say.ts'
import type { CommandResult, SandboxedCommand } from './port.ts'

export interface Launch extends Pick<SandboxedCommand, 'cwd' | 'env' | 'stdin' | 'maxBytes' | 'isHarmless'> {
  readonly policy: { readonly mode: string; readonly workspaceRoot: string }
  readonly signal: AbortSignal
}

export type Outcome = Omit<CommandResult, 'timedOut' | 'killed'>

/** This leaves room for git's list of every file in a large repository. */
export const OUTPUT_BYTES = 32_000_000

/**
 * Under Landlock, on macOS and under Full access, a command outlives a DSH that is killed. This loop runs beside the
 * command, and kills the command's process group once DSH is gone. The double fork hides it from a `wait` in the
 * command. Under bubblewrap the parent is process 1, whose end already takes the command with it.
 */
export const WATCHDOG =
  '[ $PPID = 1 ] || ( (kill -0 $PPID || exit; while kill -0 $$; do kill -0 $PPID || kill -s KILL -- -$$; sleep 0.2; done) & ) ' +
  '</dev/null >/dev/null 2>&1; '

export function sandboxFailure(detail: string): Error {
  return refusalFor({ code: 'sandbox-failed', params: { detail: tail(detail.trim(), 600) } })
}
