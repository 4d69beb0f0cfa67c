/**
 * This file holds every test for a member of DSH. Releases differ, so the plugin asks what is there and never for a
 * version.
 */
import * as v from 'valibot'
import { refusalFor } from '../wording/say.ts'
import type { Agent, Context, Services } from './services.ts'

/**
 * Each ability needs these members. A path starts with a service, or with `agent` for a member of each loaded session.
 * A service marked `?` may be absent as a whole, since there is then nothing of its kind to handle.
 */
export const MEMBERS = {
  sessions: [
    'agents.list',
    'sessions.flush',
    'sessionQuery.listSessions',
    'sessionQuery.observeSession',
    'sessionController.resolveAgent',
    'workspaceRegistry.archivedSessionIds',
    'agent.status',
    'agent.session.snapshotEvents',
    'agent.inbox.nextTurn',
    'agent.inbox.nextStep',
    'agent.inbox.prepend',
    'agent.inbox.append',
    'agent.inbox.remove',
    'agent.followup',
    'agent.steer',
    'agent.inject',
  ],
  tools: ['tools.register'],
  guard: ['tools.guard'],
  secrets: ['credentials?.resolve', 'credentials?.listRecords', 'credentials?.readRecord'],
  creating: [
    'sessionController.create',
    'workspaceRegistry.resolveByPath',
    'permissionPresets.names',
    'permissionPresets.resolve',
    'permissionPresets.set',
    'agentDefaultModel.currentSelection',
    'agent.model',
    'workingDirectory?.get',
    'workingDirectory?.set',
  ],
  stopping: [
    'agent.cancel',
    'jobs?.list',
    'jobs?.kill',
    'jobs?.wait',
    'jobs?.events.subscribe',
    'subagents?.interrupt',
    'goals?.get',
    'goals?.disarm',
    'schedule?.catalog',
    'schedule?.delete',
  ],
  carrying: ['goals?.create', 'goals?.resume', 'schedule?.create', 'agentPresets?.serviceFor'],
  workspaces: ['workspaceRegistry.list', 'workspaceRegistry.create', 'workspaceRegistry.delete'],
  presets: ['agentPresets.register', 'agentPresets.list', 'agentPresets.defaultId'],
  shell: ['shell.resolve', 'shell.execute', 'sandboxPolicy.resolve'],
}

/** An ability is a group of DSH's members that features need as a whole. */
export type Ability = keyof typeof MEMBERS

/** With these members a program is started by its arguments. Without one of them it goes through the shell. */
export const SPAWNING = ['sandbox.confine', 'subprocess.resolveExecutable', 'subprocess.spawn'] as const

/** Without one of these members, the plugin only knows or shows less, or is slower. */
export const DETAILS: readonly string[] = [
  ...SPAWNING,
  'agentPresets.recompose',
  'approval.setPolicy',
  'commands.find',
  'commands.register',
  'connection.fetch.register',
  'loader.entries',
  'sessionProjectionCache.cachedSnapshot',
  'sessionProjectionCache.cachedPredecessorTitle',
  'sessionProjections.snapshot',
  'sessionTitle.rename',
  'settings.configure',
  'settings.describe',
  'tokenMeter.measure',
  'tools.get',
  'tools.restrict',
  'workspaceRegistry.archiveSession',
  'workspaceRegistry.unarchiveSession',
]

/** These members are values, each with its test. Every other member is a function. */
const VALUES: Readonly<Record<string, (value: unknown) => boolean>> = {
  'agent.status': value => value === 'idle' || value === 'running',
  'agent.inbox.nextTurn': Array.isArray,
  'agent.inbox.nextStep': Array.isArray,
  'agentPresets.defaultId': value => typeof value === 'string',
  'permissionPresets.names': Array.isArray,
  'workspaceRegistry.archivedSessionIds': Array.isArray,
}

/** An event of the log that the reader cannot do without counts as this member when its shape is unknown. */
export const LOG_EVENTS = 'session/event'

const AGENT_MEMBERS = Object.values(MEMBERS)
  .flat()
  .filter(member => member.startsWith('agent.'))

function isIn(owner: unknown, member: string): boolean {
  const value = member
    .split('.')
    .slice(1)
    .reduce((holder, name) => (holder as Record<string, unknown> | null | undefined)?.[name], owner)
  return VALUES[member]?.(value) ?? typeof value === 'function'
}

export function serviceOf(member: string): keyof Services {
  return member.split(/\??\./, 1)[0] as keyof Services
}

export class Members {
  /**
   * `unusable` holds the members that a loaded session lacked or that answered in an unknown shape. `onUnusable`
   * is called when that set grows.
   */
  constructor(
    private readonly ctx: Context,
    private readonly unusable: Set<string>,
    private readonly onUnusable: () => void,
  ) {}

  /** Lists the members of an ability that this DSH does not have in a usable form. */
  lacking(ability: Ability): string[] {
    const lacking = MEMBERS[ability].flatMap(entry => {
      const member = entry.replace('?', '')
      if (this.unusable.has(member)) return member
      if (member.startsWith('agent.') || (member !== entry && !this.ctx.get(serviceOf(member)))) return []
      return this.#has(member) ? [] : member
    })
    return ability === 'sessions' && this.unusable.has(LOG_EVENTS) ? [...lacking, LOG_EVENTS] : lacking
  }

  lackingDetails(): string[] {
    return DETAILS.filter(member => !this.#has(member))
  }

  /**
   * Returns the service of a member, if that member can be used. With an agent's context as `within`, what is
   * registered belongs to that agent.
   */
  find<S extends keyof Services>(member: `${S}.${string}`, within = this.ctx): Services[S] | undefined {
    const service = within.get(serviceOf(member) as S)
    return !this.unusable.has(member) && isIn(service, member) ? service : undefined
  }

  require<S extends keyof Services>(member: `${S}.${string}`, within = this.ctx): Services[S] {
    const service = this.find(member, within)
    if (!service) throw refusalFor({ code: 'member-missing', params: { member } })
    return service
  }

  /** Gives a member's answer as it is. An answer of an unknown shape throws, and the member is not used again. */
  checked<Schema extends v.GenericSchema>(member: string, schema: Schema, answer: unknown): v.InferInput<Schema> {
    if (v.is(schema, answer)) return answer
    this.giveUp(member)
    throw refusalFor({ code: 'member-changed', params: { member } })
  }

  giveUp(member: string): void {
    if (this.unusable.has(member)) return
    this.unusable.add(member)
    this.onUnusable()
  }

  /** Tests a session as it loads. Returns false if it lacks a member that was thought to be there. */
  admit(agent: Agent): boolean {
    const has = (member: string): boolean => (member === 'agent.model' ? this.#hasModel(agent) : isIn(agent, member))
    const lacking = AGENT_MEMBERS.filter(member => !this.unusable.has(member) && !has(member))
    for (const member of lacking) this.giveUp(member)
    return lacking.length === 0
  }

  #has(member: string): boolean {
    return this.find(member as `${keyof Services}.${string}`) !== undefined
  }

  #hasModel(agent: Agent): boolean {
    return agent.model
      ? isIn(agent, 'agent.model.current') && isIn(agent, 'agent.model.select')
      : this.#has('sessionController.agents.selectionFor') && this.#has('sessionController.agents.selectForNextRequest')
  }
}
