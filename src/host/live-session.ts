import * as v from 'valibot'
import type { ContextUse } from '../protocol/views.ts'
import { waitUntil } from '../util/wait.ts'
import type { Access } from './access.ts'
import { addTool, restrictTools } from './agent-tools.ts'
import { AgentCommands } from './commands.ts'
import { unfinishedGoal } from './goals.ts'
import { AgentJobs } from './jobs.ts'
import { modelOf } from './models.ts'
import type {
  Background,
  Dispose,
  Goal,
  HostCommand,
  HostTool,
  LiveSession,
  ModelChoice,
  SessionHeader,
} from './port.ts'
import { AgentQueue } from './queue.ts'
import type { Agent } from './services.ts'
import { headerOf } from './store.ts'
import { Subagents } from './subagents.ts'

const count = v.optional(v.number())
const Pressure = v.object({ contextPressure: v.object({ projectedTokens: count, contextWindow: count }) })
const Projected = v.object({ values: Pressure })
const Measured = v.object({ totalTokens: v.number() })
const Requested = v.object({ contextWindow: count })
const PresetChosen = v.object({ type: v.literal('agent-preset/selected'), data: v.object({ agentPreset: v.string() }) })

/** Every step has events of these families, and none of them moves a session. */
const STEP_EVENT = /^(?:step|assistant|tool|job|session-log-\w+)\//

/** This class adapts one loaded agent of DSH to the port. */
export class AgentSession implements LiveSession {
  readonly id: string
  readonly header: SessionHeader
  readonly rootId: string
  readonly queue: AgentQueue
  readonly jobs: AgentJobs
  readonly commands: AgentCommands
  /** A subagent shares this object with the top-level session that it works for. */
  readonly subagents: Subagents
  streamedAt = 0
  /** DSH is slow to say this, and keeps it in the log. So its answer stands until an event that may be a move. */
  #cwd: string | undefined

  constructor(
    private readonly access: Access,
    readonly agent: Agent,
    root: AgentSession | undefined,
    onRest: () => void,
  ) {
    this.id = agent.id
    this.header = headerOf(agent.session)
    this.rootId = root?.id ?? ((this.header.origin === 'subagent' && this.header.parentSession) || this.id)
    this.queue = new AgentQueue(agent, access.language, () => this.flush())
    this.commands = new AgentCommands(access, agent)
    this.jobs = new AgentJobs(access, agent.id)
    this.subagents = root?.subagents ?? new Subagents(access, agent, onRest)
  }

  events(): readonly unknown[] {
    // A DSH that lacks this member gives no events, so that the commands can still tell the person what is missing.
    return this.agent.session.snapshotEvents?.() ?? []
  }

  /** Gives the preset that the person chose last, or else the one that the session was made with. */
  preset(): string | undefined {
    const chosen = this.events().findLast(event => v.is(PresetChosen, event))
    return chosen?.data.agentPreset ?? this.header.agentPreset
  }

  isRunning(): boolean {
    return this.agent.status === 'running'
  }

  cwd(): string | undefined {
    if (this.#cwd !== undefined) return this.#cwd
    const { members } = this.access
    const cwd = members.find('workingDirectory.get')?.get(this.agent.session)
    if (typeof cwd === 'string') return (this.#cwd = cwd)
    if (cwd !== undefined) members.giveUp('workingDirectory.get')
    return undefined
  }

  async moveTo(folder: string): Promise<void> {
    if ((this.cwd() ?? folder) === folder) return
    await this.access.members.require('workingDirectory.set').set(this.agent, folder)
    // Each request names the directory anyway, and DSH's notice of the move would cost a step of its own.
    const notice = this.queue.messages().findLast(({ source }) => source.kind === 'working-directory')
    if (notice) this.queue.withdraw(notice.id)
  }

  background(): Background[] {
    return [...this.jobs.background(), ...(this.rootId === this.id ? this.subagents.atWork() : [])]
  }

  hasSubagents(): boolean {
    return this.rootId === this.id && this.subagents.atWork().length > 0
  }

  async stopBackground(work: readonly Background[]): Promise<void> {
    const subagents = work.filter(({ kind }) => kind === 'subagent').map(({ id }) => id)
    for (const id of subagents) this.subagents.stop(id)
    await Promise.all([
      ...work.filter(({ kind }) => kind === 'job').map(({ id }) => this.jobs.stop(id)),
      waitUntil(() => !this.subagents.atWork().some(({ id }) => subagents.includes(id))),
    ])
  }

  goal(): Goal | undefined {
    const state = unfinishedGoal(this.access, this.agent)
    if (!state) return undefined
    const { objective, activation, maxGoalRounds, roundsStarted } = state
    return { objective, armed: activation === 'armed', roundsLeft: maxGoalRounds - roundsStarted }
  }

  /** The goal is disarmed at once, because DSH arms a new goal and would start its first round. */
  adoptGoal({ objective, roundsLeft }: Goal): void {
    if (this.goal()) return
    this.access.members
      .require('goals.create')
      .create(this.agent, { objective, maxGoalRounds: Math.max(1, roundsLeft) })
    this.disarmGoal()
  }

  disarmGoal(): void {
    this.access.members.find('goals.disarm')?.disarm(this.agent)
  }

  inPlanMode(): boolean {
    const mode = this.access.members
      .find('agentPresets.serviceFor')
      ?.serviceFor(this.agent, 'planMode')
      ?.get(this.agent)
    return mode?.pending ?? mode?.active ?? false
  }

  enterPlanMode(): void {
    this.access.members.require('agentPresets.serviceFor').serviceFor(this.agent, 'planMode')?.set(this.agent, true)
  }

  contextUse(): ContextUse | undefined {
    const { members } = this.access
    const { session } = this.agent
    const projected = members.find('sessionProjections.snapshot')?.snapshot(session, ['contextPressure'])
    const { projectedTokens, contextWindow } = v.is(Projected, projected) ? projected.values.contextPressure : {}
    const measured = projectedTokens ?? members.find('tokenMeter.measure')?.measure(session)
    const tokens = v.is(Measured, measured) ? measured.totalTokens : projectedTokens
    const requested = session.requestContext?.()
    const window = contextWindow ?? (v.is(Requested, requested) ? requested.contextWindow : undefined)
    return tokens === undefined ? undefined : { tokens, window }
  }

  noteEvent(event: { readonly type: string }): void {
    if (!STEP_EVENT.test(event.type)) this.#cwd = undefined
  }

  model(): ModelChoice {
    return modelOf(this.access, this.agent)
  }

  async flush(): Promise<void> {
    await this.access.members.require('sessions.flush').flush(this.agent.session)
  }

  rename(title: string): void {
    this.access.members.find('sessionTitle.rename')?.rename(this.agent.session, title)
  }

  setPermission(preset: string): void {
    this.access.members.require('permissionPresets.set').set(this.agent.session, preset)
  }

  refuseApprovals(): void {
    this.access.members.find('approval.setPolicy')?.setPolicy(this.agent, 'never')
  }

  addTool(tool: HostTool): Dispose {
    return addTool(this.access, this.agent, tool)
  }

  addCommand(command: HostCommand): boolean {
    return this.commands.add(command)
  }

  restrictTools(allowed: readonly string[]): void {
    restrictTools(this.access, this.agent, allowed)
  }
}
