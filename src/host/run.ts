/** The plugin's own commands run through DSH, within a time limit, and end when the plugin stops. */
import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { strippedGitSettings } from '../util/git-settings.ts'
import { isSignalExit } from '../util/signals.ts'
import { refusalFor } from '../wording/say.ts'
import type { Access } from './access.ts'
import { type Launch, type Outcome, sandboxFailure } from './launch.ts'
import { type CommandResult, NO_SANDBOX, type SandboxedCommand } from './port.ts'
import { canSpawn, spawnProgram } from './program.ts'
import type { Session } from './services.ts'
import { Shell } from './shell.ts'

/** A shutdown can signal a command a moment before it signals DSH. The plugin is stopped within this time. */
const SHUTDOWN_MS = 2000

/** Windows ends a program with this status when it may not initialise, as happens under a restricted token. */
const NOT_INITIALISED = 0xc0000142

const Policy = v.object({ mode: v.string(), workspaceRoot: v.string() })
const Unavailable = v.object({ code: v.literal('SANDBOX_UNAVAILABLE'), message: v.string() })

function start({ members }: Access, shell: Shell, { command }: SandboxedCommand, launch: Launch): Promise<Outcome> {
  return typeof command !== 'string' && canSpawn(members)
    ? spawnProgram(members, command, launch)
    : shell.run(command, launch)
}

async function run(
  access: Access,
  shell: Shell,
  asked: SandboxedCommand,
  session: Session | undefined,
  limit: AbortController,
): Promise<CommandResult> {
  const [{ clock, members }, { cwd, sandbox, env, stdin, maxBytes, timeoutMs, signal }] = [access, asked]
  const policies = members.require('sandboxPolicy.resolve')
  const policy = members.checked('sandboxPolicy.resolve', Policy, policies.resolve({ session }))
  // DSH caps its own time limit at ten minutes, so the limit is kept here.
  const stopTimer = clock.after(timeoutMs, () => limit.abort())
  try {
    const outcome = await start(access, shell, asked, {
      cwd,
      stdin,
      maxBytes,
      isHarmless: asked.isHarmless,
      env: { ...strippedGitSettings(process.env), ...env },
      policy: { ...policy, mode: sandbox.mode, workspaceRoot: sandbox.root },
      signal: signal ? AbortSignal.any([signal, limit.signal]) : limit.signal,
    })
    const { exitCode } = outcome
    if (sandbox.mode !== NO_SANDBOX && exitCode !== null && exitCode >>> 0 === NOT_INITIALISED)
      throw sandboxFailure('STATUS_DLL_INIT_FAILED (0xC0000142)')
    const timedOut = limit.signal.aborted
    const isEndedByUs = timedOut || signal?.aborted || (maxBytes !== undefined && !outcome.bytes)
    const killed = !isEndedByUs && (exitCode === null || isSignalExit(exitCode))
    // If the kill was the start of a shutdown, nothing can be recorded of this result after the pause.
    if (killed) await sleep(SHUTDOWN_MS, undefined, { ref: false })
    return { ...outcome, timedOut, killed }
  } catch (error) {
    throw v.is(Unavailable, error) ? sandboxFailure(error.message) : error
  } finally {
    stopTimer()
  }
}

/** The plugin can be stopped while DSH goes on. Its commands then end, so that none runs beside those of its next start. */
export function sandboxedRunner(
  access: Access,
): (command: SandboxedCommand, session: Session | undefined) => Promise<CommandResult> {
  const [running, shell] = [new Set<AbortController>(), new Shell(access.members)]
  let isStopped = false
  access.ctx.effect(() => () => {
    isStopped = true
    for (const limit of running) limit.abort()
  })
  return async (command, session) => {
    const limit = new AbortController()
    running.add(limit)
    try {
      const result = isStopped ? undefined : await run(access, shell, command, session, limit)
      if (result && !isStopped) return result
    } catch (error) {
      if (!isStopped) throw error
    } finally {
      running.delete(limit)
    }
    throw refusalFor({ code: 'shutting-down' })
  }
}
