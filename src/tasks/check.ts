import type { CommandResult } from '../host/port.ts'
import type { CheckRun } from '../ledger/task.ts'
import type { CommandEnding } from '../protocol/reasons/endings.ts'
import type { Facts } from '../sessions/log/facts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { messageOf } from '../util/errors.ts'
import { currentMask } from '../util/mask.ts'
import { tail } from '../util/text.ts'

const OUTPUT_CHARS = 2000
/** Only this much is masked. It is far more than is kept, so that no secret is cut in half at its start. */
const OUTPUT_SCANNED = 100_000

/** A kill from outside is no verdict, so the check runs again. One that is killed every time can never pass. */
const KILLS_BEFORE_FAILING = 3

function endingOfCheck({ exitCode, timedOut, killed }: CommandResult, seconds: number): CommandEnding {
  if (timedOut) return { code: 'timed-out-after', params: { seconds } }
  return killed || exitCode === null ? { code: 'killed' } : { code: 'exited', params: { exitCode } }
}

/** Runs a task's check in `cwd`, in the host's sandbox and with no more than the worker's permissions. */
export async function runCheck(
  parts: Pick<SessionParts, 'host' | 'settings'>,
  command: string,
  worker: Facts,
  cwd: string,
  signal: AbortSignal,
): Promise<CheckRun> {
  const { host, settings } = parts
  const mask = await currentMask(host)
  const sandbox = { mode: worker.permission.sandbox ?? 'read-only', root: cwd }
  const seconds = settings().checkSeconds
  try {
    const run = (): Promise<CommandResult> =>
      host.runSandboxed({ command, cwd, sandbox, sessionId: worker.header.id, timeoutMs: seconds * 1000, signal })
    let result = await run()
    for (let kills = 1; result.killed && kills < KILLS_BEFORE_FAILING; kills++) result = await run()
    const { exitCode, timedOut, stdout, stderr } = result
    // Each stream gets a share, so that a flood of warnings cannot push out the failure.
    const streams = [stdout, stderr].map(text => mask(text.slice(-OUTPUT_SCANNED)).trim()).filter(Boolean)
    return {
      passed: exitCode === 0 && !timedOut,
      ended: endingOfCheck(result, seconds),
      output: streams.map(text => tail(text, OUTPUT_CHARS / streams.length)).join('\n'),
    }
  } catch (error) {
    return { passed: false, ended: { code: 'did-not-run' }, output: tail(mask(messageOf(error)), OUTPUT_CHARS) }
  }
}
