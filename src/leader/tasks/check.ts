import type { Core } from '../../core.ts'
import type { Check } from '../../ledger/schema.ts'
import type { Facts } from '../../log/facts.ts'
import { currentMask } from '../../secrets/mask.ts'
import { messageOf } from '../../util/errors.ts'
import { tail } from '../../util/text.ts'

export type CheckRun = NonNullable<Check['last']>

const OUTPUT_CHARS = 2000
/** Only this much is masked. It is far more than is kept, so that no secret is cut in half at its start. */
const OUTPUT_SCANNED = 100_000

/** Runs a task's check in `cwd`, in the host's sandbox and with no more than the worker's permissions. */
export async function runCheck(
  core: Core,
  command: string,
  worker: Facts,
  cwd: string,
  signal: AbortSignal,
): Promise<CheckRun> {
  const { host, settings } = core
  const mask = await currentMask(host)
  const sandbox = { mode: worker.permission.sandbox ?? 'read-only', root: cwd }
  const seconds = settings().checkSeconds
  try {
    const { exitCode, timedOut, stdout, stderr } = await host.runSandboxed({
      command,
      cwd,
      sandbox,
      timeoutMs: seconds * 1000,
      signal,
    })
    // Each stream gets a share, so that a flood of warnings cannot push out the failure.
    const streams = [stdout, stderr].map(text => mask(text.slice(-OUTPUT_SCANNED)).trim()).filter(Boolean)
    return {
      passed: exitCode === 0 && !timedOut,
      ended: timedOut ? `timed out after ${seconds} s` : exitCode === null ? 'killed' : `exit ${exitCode}`,
      output: streams.map(text => tail(text, OUTPUT_CHARS / streams.length)).join('\n'),
    }
  } catch (error) {
    return { passed: false, ended: 'did not run', output: tail(mask(messageOf(error)), OUTPUT_CHARS) }
  }
}
