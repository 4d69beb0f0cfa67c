/** Tries the host through the port, as the features use it. No check starts a turn or makes a session. */
import { randomUUID } from 'node:crypto'
import type { CommandResult, LiveSession } from '../../host/port.ts'
import { TESTED_RELEASES } from '../../protocol/names.ts'
import { foldLog } from '../../sessions/log/fold.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import type { Check, Finding } from './check.ts'
import { hostVersion } from './versions.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'reader' | 'roles'>

const COMMAND_MS = 15_000
const ODD_EXIT = 7

function sessionChecks({ host, reader }: Parts, session: LiveSession): Check[] {
  return [
    [
      'session list',
      async () => ['ok', `${(await host.listStored()).length} stored, ${host.liveSessions().length} loaded`],
    ],
    [
      'session log',
      async () => {
        await session.flush()
        const stored = await host.readStored(session.id)
        if (!stored) return ['FAIL', 'this session was saved, but cannot be read back']
        if (await host.readStored(randomUUID())) return ['FAIL', 'DSH has a log for an id that no session has']
        return ['ok', `${stored.events.length} events read back`]
      },
    ],
    [
      'session events',
      () => {
        const whole = foldLog(session.header, session.events())
        if (whole.throughSeq > reader.of(session).throughSeq) return ['FAIL', 'the plugin has missed some']
        return ['ok', `all followed; turns: ${whole.turns.length}`]
      },
    ],
    ['session loading', () => host.load(session.id).then(() => ['ok', 'answers'])],
    [
      'session state',
      () => {
        const queued = session.queue.prompts() + session.queue.mail().length
        const modes = `goal ${session.goal()?.armed ? 'on' : 'off'}, plan mode ${session.inPlanMode() ? 'on' : 'off'}`
        return ['ok', `${queued} queued, ${session.background().length} in the background, ${modes}`]
      },
    ],
    [
      'context size',
      () => {
        const use = session.contextUse()
        return use ? ['ok', `${use.tokens} tokens`] : ['note', 'unknown, so no handoff is offered']
      },
    ],
    [
      'token usage',
      async () => {
        const { requests = 0, unmeasured = 0, tokens } = (await host.usage(session.id)) ?? {}
        if (!tokens || unmeasured > 0) return ['note', `unknown for ${unmeasured} of ${requests} requests`]
        return [
          'ok',
          `requests: ${requests}, input: ${tokens.input}, cached: ${tokens.cached}, output: ${tokens.output}`,
        ]
      },
    ],
    [
      'tools',
      () => {
        const parameters = { type: 'object', properties: {} }
        const tool = { name: 'coordination_doctor', description: 'A trial.', parameters, execute: async () => ({}) }
        session.addTool(tool)()
        return ['ok', 'one was added and taken away']
      },
    ],
    [
      'models',
      async () => {
        const [providers, current] = [await host.modelProviders(), session.model()]
        const count = providers.flatMap(provider => provider.models).length
        const listed = providers
          .find(({ id }) => id === current.provider)
          ?.models.some(({ id }) => id === current.model)
        return listed ? ['ok', `${count} listed`] : ['note', `${count} listed, and this session's is not among them`]
      },
    ],
  ]
}

function serviceChecks({ host, roles, settings }: Parts): Check[] {
  const given = (members: readonly string[], run: Check[1]): Check[1] =>
    members.length > 0 ? () => ['FAIL', `no usable ${members.join(', ')}`] : run
  const inSandbox = (command: string | string[]): Promise<CommandResult> =>
    host.runSandboxed({
      command,
      cwd: host.home,
      sandbox: { mode: 'read-only', root: host.home },
      timeoutMs: COMMAND_MS,
    })
  const ending = ({ exitCode, timedOut }: CommandResult): string => (timedOut ? 'timed out' : `exit code ${exitCode}`)

  async function leaderPreset(): Promise<Finding> {
    if (!(await host.presetIds()).includes(roles.leaderPreset)) {
      return [settings().leader ? 'FAIL' : 'note', 'DSH does not list it, or lists it as broken']
    }
    const leftOut = host.presetRowsLeftOut()
    return leftOut.length > 0
      ? ['FAIL', `works without these rows, which DSH cannot load: ${leftOut.join(', ')}`]
      : ['ok', 'listed by DSH']
  }

  async function shell(): Promise<Finding> {
    const result = await inSandbox(`exit ${ODD_EXIT}`)
    if (result.exitCode === ODD_EXIT) return ['ok', 'runs a command in the sandbox']
    return ['FAIL', `"exit ${ODD_EXIT}" gave: ${ending(result)}`]
  }

  async function git(): Promise<Finding> {
    const result = await inSandbox(['git', '--version'])
    const version = /^git version (\d+(?:\.\d+)+)/.exec(result.stdout)?.[1]
    if (version) return ['ok', version]
    return ['FAIL', `does not run (${ending(result)}); worktrees, merges, git_init and git_clone_url need it`]
  }

  function permissions(): Finding {
    const count = host.permissionPresets().length
    return [count > 0 ? 'ok' : 'FAIL', `${count} listed`]
  }

  return [
    ['workspaces', given(host.lacks.workspaces, () => ['ok', `${host.workspaces().length} listed`])],
    ['permission presets', permissions],
    ['Leader preset', given(host.lacks.presets, leaderPreset)],
    ['shell', given(host.lacks.shell, shell)],
    ['git', given(host.lacks.shell, git)],
    ['reminders', async () => ['ok', `${(await host.reminders.all()).length} set`]],
    ['credentials', async () => ['ok', `${(await host.credentials()).length} known to the mask`]],
    [
      'optional members',
      () => {
        const missing = host.lackingDetails()
        return missing.length > 0 ? ['note', `missing: ${missing.join(', ')}`] : ['ok', 'all there']
      },
    ],
  ]
}

function release(): Finding {
  if (TESTED_RELEASES.includes(hostVersion())) return ['ok', 'tested']
  return ['note', `this one was never tested; the tests ran on ${TESTED_RELEASES.join(', ')}`]
}

export function hostChecks(parts: Parts, session: LiveSession): Check[] {
  return [['DSH release', release], ...sessionChecks(parts, session), ...serviceChecks(parts)]
}
