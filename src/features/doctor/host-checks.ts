/** These checks try DSH through the port, as the features use it. No check starts a turn or makes a session. */
import { randomUUID } from 'node:crypto'
import type { CommandResult, LiveSession } from '../../host/port.ts'
import { requestIn } from '../../host/usage.ts'
import type { Usage } from '../../ledger/task.ts'
import { TESTED_RELEASES } from '../../protocol/names.ts'
import { foldLog } from '../../sessions/log/fold.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { HOST_DETAILS } from '../../wording/doctor.ts'
import { type Localized, untranslated } from '../../wording/voices.ts'
import { countOf, sumOf } from '../../work/logs/usage.ts'
import type { Check, CheckResult, Checks } from './check.ts'
import { hostVersion } from './versions.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'reader' | 'roles'>

const COMMAND_MS = 15_000
const ODD_EXIT = 7

/** The log is read anew, because the facts leave out a compaction between turns. A fork's copied events are its parent's. */
export function usageOf(session: Pick<LiveSession, 'header' | 'events'>): Usage {
  const requests = session
    .events()
    .slice(session.header.seedLength)
    .flatMap(event => requestIn(event) ?? [])
  return sumOf(requests.map(({ tokens }) => countOf(tokens)))
}

function sessionChecks({ host, reader }: Parts, session: LiveSession): Checks {
  return {
    async 'session list'() {
      return ['ok', HOST_DETAILS.sessions((await host.listStored()).length, host.liveSessions().length)]
    },
    async 'session log'() {
      await session.flush()
      const stored = await host.readStored(session.id)
      if (!stored) return ['FAIL', HOST_DETAILS.logUnreadable]
      if (await host.readStored(randomUUID())) return ['FAIL', HOST_DETAILS.logOfNobody]
      return ['ok', HOST_DETAILS.logRead(stored.events.length)]
    },
    'session events'() {
      const whole = foldLog(session.header, session.events())
      if (whole.throughSeq > reader.of(session).throughSeq) return ['FAIL', HOST_DETAILS.eventsMissed]
      return ['ok', HOST_DETAILS.eventsFollowed(whole.turns.length)]
    },
    'session loading': () => host.load(session.id).then(() => ['ok', HOST_DETAILS.answers]),
    'session state'() {
      const queued = session.queue.prompts().length + session.queue.mail().length
      const modes = { goal: session.goal()?.armed === true, planMode: session.inPlanMode() }
      return ['ok', HOST_DETAILS.sessionState(queued, session.background().length, modes)]
    },
    'context size'() {
      const use = session.contextUse()
      return use ? ['ok', HOST_DETAILS.tokens(use.tokens)] : ['note', HOST_DETAILS.contextUnknown]
    },
    'token usage'() {
      const { requests, unmeasured, ...tokens } = usageOf(session)
      return unmeasured
        ? ['note', HOST_DETAILS.usageUnknown(unmeasured, requests)]
        : ['ok', HOST_DETAILS.usage(requests, tokens)]
    },
    tools() {
      const parameters = { type: 'object', properties: {} }
      const tool = { name: 'coordination_doctor', description: 'A trial.', parameters, execute: async () => ({}) }
      session.addTool(tool)()
      return ['ok', HOST_DETAILS.toolAdded]
    },
    async models() {
      const [providers, current] = [await host.modelProviders(), session.model()]
      const count = providers.flatMap(provider => provider.models).length
      const listed = providers.find(({ id }) => id === current.provider)?.models.some(({ id }) => id === current.model)
      return listed ? ['ok', HOST_DETAILS.listed(count)] : ['note', HOST_DETAILS.modelUnlisted(count)]
    },
  }
}

function serviceChecks({ host, roles, settings }: Parts): Checks {
  const unlessLacking = (members: readonly string[], run: Check): Check =>
    members.length > 0 ? () => ['FAIL', HOST_DETAILS.lacking(members)] : run
  const inSandbox = (command: string | string[]): Promise<CommandResult> =>
    host.runSandboxed({
      command,
      cwd: host.home,
      sandbox: { mode: 'read-only', root: host.home },
      timeoutMs: COMMAND_MS,
    })
  const ending = ({ exitCode, timedOut }: CommandResult): Localized => HOST_DETAILS.ending(exitCode, timedOut)

  async function leaderPreset(): Promise<CheckResult> {
    if (!(await host.presetIds()).includes(roles.leaderPreset)) {
      return [settings().leader ? 'FAIL' : 'note', HOST_DETAILS.presetUnlisted]
    }
    const leftOut = host.presetRowsLeftOut()
    return leftOut.length > 0 ? ['FAIL', HOST_DETAILS.presetRowsLeftOut(leftOut)] : ['ok', HOST_DETAILS.presetListed]
  }

  async function shell(): Promise<CheckResult> {
    const result = await inSandbox(`exit ${ODD_EXIT}`)
    if (result.exitCode === ODD_EXIT) return ['ok', HOST_DETAILS.shellRuns]
    return ['FAIL', HOST_DETAILS.shellFails(`exit ${ODD_EXIT}`, ending(result))]
  }

  async function git(): Promise<CheckResult> {
    const result = await inSandbox(['git', '--version'])
    const version = /^git version (\d+(?:\.\d+)+)/.exec(result.stdout)?.[1]
    if (version) return ['ok', untranslated(version)]
    return ['FAIL', HOST_DETAILS.gitFails(ending(result))]
  }

  return {
    workspaces: unlessLacking(host.lacks.workspaces, () => ['ok', HOST_DETAILS.listed(host.workspaces().length)]),
    'permission presets'() {
      const count = host.permissionPresets().length
      return [count > 0 ? 'ok' : 'FAIL', HOST_DETAILS.listed(count)]
    },
    'Leader preset': unlessLacking(host.lacks.presets, leaderPreset),
    shell: unlessLacking(host.lacks.shell, shell),
    git: unlessLacking(host.lacks.shell, git),
    reminders: async () => ['ok', HOST_DETAILS.reminders((await host.reminders.all()).length)],
    credentials: async () => ['ok', HOST_DETAILS.credentials((await host.credentials()).length)],
    'optional members'() {
      const missing = host.lackingDetails()
      return missing.length > 0 ? ['note', HOST_DETAILS.missing(missing)] : ['ok', HOST_DETAILS.allThere]
    },
  }
}

function release(): CheckResult {
  if (TESTED_RELEASES.includes(hostVersion())) return ['ok', HOST_DETAILS.tested]
  return ['note', HOST_DETAILS.untested(TESTED_RELEASES)]
}

export function hostChecks(parts: Parts, session: LiveSession): Checks {
  return { 'DSH release': release, ...sessionChecks(parts, session), ...serviceChecks(parts) }
}
