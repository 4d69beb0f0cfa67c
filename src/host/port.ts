/** What the plugin needs of DSH. Only this folder knows the host's services. */
import type { NoticeSummary } from '../protocol/reasons/notices.ts'
import type { ContextUse, Language } from '../protocol/views.ts'
import type { Localized } from '../wording/voices.ts'

export type Dispose = () => void

export interface SessionHeader {
  readonly id: string
  readonly createdAt: number
  readonly cwd?: string
  readonly parentSession?: string
  /** How many leading events a fork copied from its parent. */
  readonly seedLength?: number
  /** `subagent`, or in later releases `side`. A fork also has a parent, but has no origin. */
  readonly origin?: string
  readonly agentPreset?: string
}

export interface StoredSession {
  readonly header: SessionHeader
  readonly updatedAt: number
  /** From the host's cache, which is missing or behind after a crash. */
  readonly title: string | undefined
}

export interface ModelChoice {
  readonly provider: string
  readonly model: string
  readonly reasoningEffort?: string | undefined
}

export interface ModelProvider {
  readonly id: string
  readonly name: string
  readonly models: readonly { readonly id: string; readonly name: string; readonly efforts: readonly string[] }[]
}

export interface PermissionPreset {
  readonly name: string
  readonly sandbox: string
  readonly approval: string
}

export interface Workspace {
  readonly id: string
  readonly title: string
  readonly path: string
}

/** `first` is a turn of its own, ahead of everything that is queued. */
export type DeliveryMode = 'steer' | 'followup' | 'inject' | 'first'

export interface OutgoingMessage {
  readonly id: string
  readonly text: string
  /** A summary makes the message a notice, of which the page shows only this line until the person opens it. */
  readonly summary?: NoticeSummary | undefined
}

/** Work that goes on after the turn that started it. */
export interface Background {
  readonly kind: 'job' | 'subagent'
  readonly id: string
  readonly label: string
  readonly startedAt: number
}

export interface HostTool {
  readonly name: string
  readonly description: string
  readonly parameters: object
  /** The arguments arrive unchecked. The model reads the result as one line of JSON. */
  readonly execute: (args: unknown, signal: AbortSignal) => Promise<object>
}

export interface HostCommand {
  readonly name: string
  readonly description: Localized
  readonly hint?: Localized | undefined
  /** Returns the answer that the person reads. A rejection is shown as an error. */
  readonly execute: (input: string) => Promise<Localized>
}

/** The last event of a log at some time. */
export interface LogPosition {
  readonly seq: number
  readonly at: number
}

export interface Goal {
  readonly objective: string
  /** Whether DSH starts one round after another. */
  readonly armed: boolean
  readonly roundsLeft: number
}

export interface Reminder {
  readonly id: string
  readonly sessionId: string
  readonly title: string
  readonly prompt: string
  readonly dueAt: number
  /** The rule by which it repeats, in DSH's own terms. A one-time reminder has none. */
  readonly repeats: object | undefined
}

export interface Reminders {
  /** The reminders of all sessions that are still to fire. */
  all(): Promise<Reminder[]>
  remove(reminder: Reminder): Promise<void>
  /** The reminder gets a new id. After a crash, the same call finishes the move. */
  move(reminder: Reminder, sessionId: string): Promise<void>
}

/** The messages that wait for a loaded session, and the turn that takes them. */
export interface Queue {
  /** The ids of this plugin's messages in the queue. */
  mail(): string[]
  /** Whether the open turn took this message from the queue. It may not be in the log yet. */
  hasTaken(id: string): boolean
  /** Throws where the session is closing. */
  hand(message: OutgoingMessage, mode: DeliveryMode): void
  withdraw(id: string): void
  /** Starts a queue that an error or a cancel left standing. */
  wake(): void
  /** How many prompts of the person's are queued. */
  prompts(): number
  /**
   * Puts back a prompt that a turn had taken, and not yet recorded, when a crash came, and those that the
   * host cancelled as it shut down after `stop`. It starts no turn.
   */
  requeueLostPrompts(stop: LogPosition | undefined): void
  /** Moves the person's prompts and fired reminders to a queue, without waking it. After a crash, call it again. */
  movePromptsTo(successor: Queue): Promise<void>
  /** Ends the open turn. What the person has queued still runs. */
  stopTurn(reason: string): void
  /** Ends the open turn and leaves the queue standing. It may be called from inside `logged`. */
  halt(reason: string): void
}

/** A session that the host has loaded. Loaded does not mean in use. */
export interface LiveSession {
  readonly id: string
  readonly header: SessionHeader
  /** For a subagent, the top-level session that it works for. Otherwise its own id. */
  readonly rootId: string
  readonly queue: Queue
  /** Copies the whole log: not for a repeated call. */
  events(): readonly unknown[]
  isRunning(): boolean
  flush(): Promise<void>

  /** Where the session's relative paths lead now, if the host can say. */
  cwd(): string | undefined
  moveTo(folder: string): Promise<void>

  /** Its subagents at any depth that are at work, and its jobs that no call is waiting for. */
  background(): Background[]
  /** Cheaper than `background`, which asks the host for its jobs. */
  hasSubagents(): boolean
  /** Ends background work and waits for that, without the turn that its end would otherwise start. */
  stopBackground(work: readonly Background[]): Promise<void>

  /** Its goal, unless that is complete. */
  goal(): Goal | undefined
  /** Gives it this goal, disarmed, unless it has one. */
  adoptGoal(goal: Goal): void
  disarmGoal(): void
  inPlanMode(): boolean
  enterPlanMode(): void
  /** What the next request would send. Unlike the last request's size, it drops at once on compaction. */
  contextUse(): ContextUse | undefined
  /** The model of its next request. */
  model(): ModelChoice

  rename(title: string): void
  setPermission(preset: string): void
  /** Gives a tool to this session alone; its subagents do not inherit it. */
  addTool(tool: HostTool): Dispose
  /** Hides all tools but these and its own, until it gets another preset. That outlasts the plugin. */
  restrictTools(allowed: readonly string[]): void
  /** Gives a command to this session. Returns false, and does not, when it has one of that name. */
  addCommand(command: HostCommand): boolean
}

export interface HostEvents {
  /** Fires inside the host's append: a listener must not touch that session. */
  logged(sessionId: string, event: unknown): void
  loaded(session: LiveSession): void
  unloaded(session: LiveSession): void
  /** The session started or stopped running. Its queue may be changed from here. */
  status(session: LiveSession): void
  /** Its background work or its goal changed, or it was archived or brought back. */
  changed(sessionId: string): void
  /** A reminder of some session was set, changed, removed or fired. */
  reminders(): void
  /** The person removed one of this plugin's messages from a queue. */
  removed(messageId: string): void
}

export interface ToolCall {
  readonly id: string
  readonly name: string
  readonly args: unknown
  /** Whether a `run_code` program made the call, and not the model itself. */
  readonly nested: boolean
  /** The session that makes the call, which can be a subagent. */
  readonly session: LiveSession
}

/**
 * How a tool call ended. `error` covers calls that failed, were denied or were cancelled. A command that exits with
 * a code other than 0 has `returned`. The value is the tool's own structured result, unchecked.
 */
export type ToolOutcome =
  | { readonly kind: 'returned'; readonly value: unknown }
  | { readonly kind: 'error' | 'unknown' }

/** Words for the model that follow a tool's result. A remark is lost if the turn is cancelled first. */
export type Remark = Omit<OutgoingMessage, 'id'>

/** What a session's own requests used, with its compactions. Its subagents and failed attempts are not counted. */
export interface TokenUsage {
  readonly requests: number
  /** How many of the requests have no usage in the log, or have it in an unknown shape. */
  readonly unmeasured: number
  /**
   * The sums over the other requests, or `undefined` if every request is unmeasured. `cached` is the input that the
   * provider read from its cache, and `input` is the rest.
   */
  readonly tokens: { readonly input: number; readonly cached: number; readonly output: number } | undefined
}

export type Decision = (
  | { readonly kind: 'allow' }
  | { readonly kind: 'deny'; readonly reason: string }
  | { readonly kind: 'ask'; readonly question: Localized }
) & {
  /** Runs once the call is allowed, just before the tool. It can still deny, by returning a reason. */
  readonly confirm?: (() => string | undefined) | undefined
}

/**
 * The points at which DSH waits for the plugin. The listeners of a hook run one after another, in the order in which
 * they were added. A listener that throws is reported and skipped, and the others still count.
 */
export interface HostHooks {
  /**
   * Runs before a tool does, and can only tighten what DSH and other plugins decide. The first denial wins and ends
   * the round. Otherwise all questions share one approval card.
   */
  toolCall(call: ToolCall): Promise<Decision>
  /**
   * Runs after each tool call, also for subagents, nested calls and calls that failed or were denied. A listener
   * cannot change the result. Every remark reaches the model with its next request.
   */
  afterTool(call: ToolCall, outcome: ToolOutcome): Promise<Remark | undefined>
  /** Runs before a step, and before DSH saves the log for that step. The step waits for every listener. */
  beforeStep(session: LiveSession): Promise<void>
  /** Every notice goes ahead of a step's messages. A notice causes no request of its own. */
  leadingNotice(session: LiveSession): Promise<OutgoingMessage | undefined>
  /** Every notice follows a step's messages. A notice causes no request of its own. */
  stepNotice(session: LiveSession): Promise<OutgoingMessage | undefined>
  /** Says whether a piece of this plugin's mail may still enter the conversation. One `false` keeps the mail out. */
  admitsMail(session: LiveSession, messageId: string): boolean
  /**
   * Says how to set up the turn that takes a piece of mail. The first model wins, `passive` needs every listener
   * that answers, and each other flag needs one.
   */
  setupFor(messageId: string): TurnSetup | undefined
}

/** How a session is set up for the turn that takes one of this plugin's messages. */
export interface TurnSetup {
  /** The person's default model stays as it is. */
  readonly model?: ModelChoice | undefined
  /** A working directory that was moved goes back to the session's own folder. */
  readonly atRoot?: boolean | undefined
  readonly armsGoal?: boolean | undefined
  /** The message goes with a turn that runs anyway, and is no reason for one. */
  readonly passive?: boolean | undefined
}

export interface PresetDefinition {
  readonly id: string
  readonly name: Localized
  readonly description: Localized
  readonly persona: string
  /** The preset brings those of these that are DSH's file, search, todo, web or shell tools. */
  readonly tools: readonly string[]
}

export interface SandboxedCommand {
  /** A program with its arguments, or a line for the shell. */
  readonly command: readonly string[] | string
  readonly cwd: string
  /** The host's sandbox mode, and the folder that `workspace-write` may write to. */
  readonly sandbox: { readonly mode: string; readonly root: string }
  /** The session on whose behalf it runs. */
  readonly sessionId?: string
  readonly env?: Readonly<Record<string, string>>
  readonly timeoutMs: number
  readonly signal?: AbortSignal | undefined
}

export interface CommandResult {
  readonly exitCode: number | null
  readonly timedOut: boolean
  /** A signal that the plugin did not send ended it, so the result says nothing about the command. */
  readonly killed: boolean
  readonly stdout: string
  readonly stderr: string
}

/** A group of DSH's members that features need as a whole. `members.ts` lists the members of each. */
export type Ability =
  | 'sessions'
  | 'tools'
  | 'guard'
  | 'secrets'
  | 'creating'
  | 'stopping'
  | 'carrying'
  | 'workspaces'
  | 'presets'
  | 'shell'

export interface NewSession {
  readonly id: string
  readonly cwd: string
  readonly preset: string | undefined
}

/** Every rule that depends on the time asks this clock, so that a test can give a rule any time. */
export interface Clock {
  /** The time in milliseconds since 1970, on the same scale as the times in DSH's logs. */
  now(): number
}

export interface Host {
  readonly home: string
  readonly clock: Clock
  /** The members of each ability that are missing or unusable. When another one is found, the plugin starts anew. */
  readonly lacks: Readonly<Record<Ability, readonly string[]>>
  /** The members that only add detail, and that the host does not have now. */
  lackingDetails(): string[]
  /** Makes every feature stand down, because the host logs a turn in a shape that the reader does not know. */
  logIsUnreadable(): void
  /** Stops the plugin and starts it again, while DSH goes on. */
  restart(): void
  /** The plugin rows of the host's profile, by the module that each names. */
  plugins(): { readonly name: string; readonly enabled: boolean }[]
  on<E extends keyof HostEvents>(event: E, listener: HostEvents[E]): Dispose
  hook<H extends keyof HostHooks>(name: H, listener: HostHooks[H]): Dispose
  /** Runs `start` as a child plugin; what it returns is undone when the child is disposed. */
  mount(name: string, start: () => Dispose[]): Dispose
  onStop(stop: () => void | Promise<void>): void
  /** Answers the page, behind the host's trust fence. */
  serve(answer: (action: string, payload: unknown, signal: AbortSignal) => Promise<unknown>): void

  /** Calls `listener` with the plugin's settings as stored, unchecked: now, and on every change. */
  watchSettings(listener: (stored: unknown) => void): void
  /** Records which language a page shows. Commands, presets and notices follow it, unless one is chosen in DSH. */
  notePageLanguage(language: Language): void
  /** The values of the credentials that the host holds. */
  credentials(): Promise<readonly string[]>

  live(id: string): LiveSession | undefined
  liveSessions(): LiveSession[]
  /** Loads a stored session and starts no turn. */
  load(id: string): Promise<void>
  /** Creates the session with this id, or loads it if an earlier attempt did. */
  createSession(spec: NewSession): Promise<LiveSession>
  /** Reads every header: slow. */
  listStored(): Promise<StoredSession[]>
  /** Reads a whole log without loading the session. A turn that a crash left open comes back closed. */
  readStored(id: string): Promise<{ header: SessionHeader; events: readonly unknown[] } | undefined>
  /** Returns `undefined` if there is no such session. For a session that is not loaded, this reads the whole log. */
  usage(id: string): Promise<TokenUsage | undefined>
  isArchived(id: string): boolean
  readonly reminders: Reminders

  workspaces(): Workspace[]
  createWorkspace(path: string, title: string): Promise<Workspace>
  /** Takes it off the list. Its folder and its sessions stay. */
  forgetWorkspace(id: string): Promise<void>
  permissionPresets(): PermissionPreset[]
  defaultModel(): ModelChoice
  modelProviders(): Promise<ModelProvider[]>
  defaultPreset(): string
  presetIds(): Promise<string[]>
  /** Adds a preset or replaces it, also for loaded sessions. It lasts while the plugin runs. */
  installPreset(preset: PresetDefinition): Promise<void>
  /** The rows of the installed preset that this host could not load. */
  presetRowsLeftOut(): readonly string[]
  /** Whether another plugin gives every session a tool of this name. */
  hasGlobalTool(name: string): boolean
  runSandboxed(command: SandboxedCommand): Promise<CommandResult>
}
