/** The port is all that the rest of the plugin sees of DSH. Only this folder knows DSH's services. */
import type { NoticeSummary } from '../protocol/reasons/notices.ts'
import type { ContextUse, Language } from '../protocol/views.ts'
import type { Localized } from '../wording/voices.ts'
import type { Ability } from './members.ts'

export type Dispose = () => void

export interface SessionHeader {
  readonly id: string
  readonly createdAt: number
  readonly cwd?: string
  readonly parentSession?: string
  /** A fork copied this many leading events from its parent. */
  readonly seedLength?: number
  /** The origin is `subagent`, or in later releases `side`. A fork also has a parent, but has no origin. */
  readonly origin?: string
  readonly agentPreset?: string
}

export interface StoredSession {
  readonly header: SessionHeader
  readonly updatedAt: number
  /** The title comes from DSH's cache, which can be missing or out of date after a crash. */
  readonly title: string | undefined
  /** The same cache says that the session has never had a turn. */
  readonly cachedAsBlank?: boolean | undefined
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

/** The mode `first` gives a message a turn of its own, ahead of everything that is queued. */
export type DeliveryMode = 'steer' | 'followup' | 'inject' | 'first'

export interface OutgoingMessage {
  readonly id: string
  readonly text: string
  /** A summary makes the message a notice, of which the page shows only this line until the person opens it. */
  readonly summary?: NoticeSummary | undefined
  readonly attachments?: readonly Attachment[] | undefined
}

/** An attachment is DSH's reference to a picture or a file that it has stored. The plugin only passes it on. */
export interface Attachment {
  readonly type: string
  readonly attachment?: unknown
}

export interface QueuedPrompt {
  readonly id: string
  readonly text: string
}

/** Background work goes on after the turn that started it. */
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

/** At the time `at`, the last event of a log had the number `seq`. */
export interface LogPosition {
  readonly seq: number
  readonly at: number
}

export interface Goal {
  readonly objective: string
  /** While a goal is armed, DSH starts one round after another. */
  readonly armed: boolean
  readonly roundsLeft: number
}

export interface Reminder {
  readonly id: string
  readonly sessionId: string
  readonly title: string
  readonly prompt: string
  readonly dueAt: number
  /** The reminder repeats by this rule, which is in DSH's own terms. A one-time reminder has none. */
  readonly repeats: object | undefined
}

export interface Reminders {
  /** Lists the reminders of all sessions that are still to fire. */
  all(): Promise<Reminder[]>
  remove(reminder: Reminder): Promise<void>
  /** The reminder gets a new id. After a crash, the same call finishes the move. */
  move(reminder: Reminder, sessionId: string): Promise<void>
}

/** A queue holds the messages that wait for a loaded session, and controls the turn that takes them. */
export interface Queue {
  /** Lists the ids of this plugin's messages in the queue. */
  mail(): string[]
  /** Says whether the open turn took this message from the queue. The message may not be in the log yet. */
  hasTaken(id: string): boolean
  /** Says whether the coming step has taken a prompt of the person's. */
  hasTakenPrompt(): boolean
  /** Queues a message, and throws if the session is closing. */
  hand(message: OutgoingMessage, mode: DeliveryMode): void
  withdraw(id: string): void
  /** Starts a queue that an error or a cancel left standing. */
  wake(): void
  /** Lists the person's prompts in the queue. */
  prompts(): QueuedPrompt[]
  /**
   * Puts back the prompts that a crash caught between the queue and the log, and those that DSH cancelled as it shut
   * down after `stop`. This starts no turn.
   */
  requeueLostPrompts(stop: LogPosition | undefined): void
  /**
   * Moves the person's prompts and fired reminders to a queue, without waking it. After a crash, call it again. One
   * that either session has taken is then left in neither queue.
   */
  movePromptsTo(successor: Queue): Promise<void>
  /** Ends the open turn. What the person has queued still runs. */
  stopTurn(reason: string): void
  /** Ends the open turn and starts nothing that is queued. A `logged` listener may call this. */
  halt(reason: string): void
}

/** A live session is one that DSH has loaded, which does not mean that it is running. */
export interface LiveSession {
  readonly id: string
  readonly header: SessionHeader
  /**
   * For a subagent, this is the id of the top-level session that it works for. Otherwise it is the session's own id.
   */
  readonly rootId: string
  readonly queue: Queue
  /** This copies the whole log, so do not call it repeatedly. */
  events(): readonly unknown[]
  isRunning(): boolean
  /** A part of a reply last came from the model at this time, which the log does not show. It is 0 before the first. */
  readonly streamedAt: number
  flush(): Promise<void>

  /** Gives the folder against which the session's relative paths resolve now, if DSH can say. */
  cwd(): string | undefined
  moveTo(folder: string): Promise<void>

  /** Lists the session's subagents that are at work, at any depth, and its jobs that no call is waiting for. */
  background(): Background[]
  /** This is cheaper than `background`, which asks DSH for the jobs too. */
  hasSubagents(): boolean
  /** Ends background work and waits for that, without the turn that its end would otherwise start. */
  stopBackground(work: readonly Background[]): Promise<void>

  /** Gives the session's goal, unless that is complete. */
  goal(): Goal | undefined
  /** Gives the session this goal, disarmed, unless it already has one. */
  adoptGoal(goal: Goal): void
  disarmGoal(): void
  inPlanMode(): boolean
  enterPlanMode(): void
  /** Gives the size of the next request, which drops at once on compaction, unlike the size of the last one. */
  contextUse(): ContextUse | undefined
  /** Gives the model of the session's next request. */
  model(): ModelChoice

  rename(title: string): void
  setPermission(preset: string): void
  /** Has DSH reject the session's requests for approval without a card, if it has the member for that. */
  refuseApprovals(): void
  /** Gives a tool to this session alone; its subagents do not inherit it. */
  addTool(tool: HostTool): Dispose
  /**
   * Hides all but these tools and the session's own, until it gets another preset. The restriction outlasts the plugin.
   */
  restrictTools(allowed: readonly string[]): void
  /**
   * Gives a slash command to this session. Returns false and adds nothing if the session has a command of that name.
   */
  addCommand(command: HostCommand): boolean
}

export interface HostEvents {
  /** This event fires while DSH appends to the log, so a listener must not change that session. */
  logged(sessionId: string, event: unknown): void
  loaded(session: LiveSession): void
  unloaded(session: LiveSession): void
  /** The session started or stopped running. A listener may change its queue. */
  status(session: LiveSession): void
  /** The session's background work or goal changed, or the session was archived or brought back. */
  changed(sessionId: string): void
  /** A reminder of some session was set, changed, removed or fired. */
  reminders(): void
  /** The person removed one of this plugin's messages from a queue. */
  removed(messageId: string): void
  /** The person changed the text of one of this plugin's messages in a queue. */
  edited(messageId: string, text: string): void
}

export interface ToolCall {
  readonly name: string
  readonly args: unknown
  /** The session that makes the call can be a subagent. */
  readonly session: LiveSession
  /** This aborts when the call is stopped. */
  readonly signal?: AbortSignal | undefined
}

/**
 * An outcome says how a tool call ended. `error` covers calls that failed, were denied or were cancelled. A command
 * that exits with a code other than 0 has `returned`. The value is the tool's own structured result, unchecked.
 */
export type ToolOutcome =
  | { readonly kind: 'returned'; readonly value: unknown }
  | { readonly kind: 'error' | 'unknown' }

/** A remark is text for the model that follows a tool's result. It is lost if the turn is cancelled first. */
export type Remark = Omit<OutgoingMessage, 'id'>

/** Settles once the cause of a question is gone, so that the call would now run without it. `signal` ends the wait. */
export type UntilMoot = (signal: AbortSignal) => Promise<void>

export type Decision = (
  | { readonly kind: 'allow' }
  | { readonly kind: 'deny'; readonly reason: string }
  | { readonly kind: 'ask'; readonly question: Localized; readonly untilMoot?: UntilMoot | undefined }
) & {
  /** Runs once the call is allowed, just before the tool. It can still deny, by returning a reason. */
  readonly confirm?: (() => string | undefined) | undefined
}

/**
 * A hook is a point at which DSH waits for the plugin. The listeners of a hook run one after another, in the order in
 * which they were added. A listener that throws is reported and skipped, and the others still count.
 */
export interface HostHooks {
  /**
   * Runs before a tool does, and can only tighten what DSH and other plugins decide. The first denial wins and ends
   * the round. Otherwise all questions share one approval card.
   */
  toolCall(call: ToolCall): Promise<Decision>
  /**
   * Runs once a call is allowed, and the tool waits for it. The function that a listener returns runs as soon as the
   * tool has ended, however it ended, and its remark is treated like one from `afterTool`.
   */
  aroundTool(call: ToolCall): Promise<((outcome: ToolOutcome) => Promise<Remark | undefined>) | undefined>
  /**
   * Runs after each tool call, also for those of subagents and of `run_code` programs, and for those that failed or
   * were denied. A listener cannot change the result. Every remark reaches the model with its next request.
   */
  afterTool(call: ToolCall, outcome: ToolOutcome): Promise<Remark | undefined>
  /** Runs before a step, and before DSH saves the log for that step. The step waits for every listener. */
  beforeStep(session: LiveSession): Promise<void>
  /**
   * One `true` ends the turn before this step's request, and DSH logs that ending as `blocked`. What the step had taken
   * goes back to the queue. A step that has a prompt of the person's is never held. The hook is asked again after a
   * request has failed, and then `true` ends the turn with that error.
   */
  holdsStep(session: LiveSession, step: ComingStep): Promise<boolean>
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
  /**
   * Names a script that each shell command of a session reads first. The path ends in `profile`, to which `.sh` or
   * `.ps1` is added. The first answer wins.
   */
  shellProfile(session: LiveSession): string | undefined
}

export interface ComingStep {
  /** The step is the first of its turn, so the log does not yet show whose turn that is. */
  readonly opens: boolean
  /** The step has taken this plugin's messages with these ids. */
  readonly mail: readonly string[]
}

/** A setup says how to prepare a session for the turn that takes one of this plugin's messages. */
export interface TurnSetup {
  /** The turn uses this model, and the person's default model stays as it is. */
  readonly model?: ModelChoice | undefined
  /** A working directory that was moved goes back to the session's own folder. */
  readonly atRoot?: boolean | undefined
  readonly armsGoal?: boolean | undefined
  /** A passive message goes with a turn that runs anyway, and never causes a request by itself. */
  readonly passive?: boolean | undefined
}

export interface PresetDefinition {
  readonly id: string
  readonly name: Localized
  readonly description: Localized
  readonly persona: string
  /** Of these tools, the preset brings the ones that are DSH's file, search, todo, web or shell tools. */
  readonly tools: readonly string[]
}

/** This is DSH's sandbox mode under Full access. */
export const NO_SANDBOX = 'danger-full-access'

export interface SandboxedCommand {
  /** The command is a program with its arguments, or a line for the shell. */
  readonly command: readonly string[] | string
  readonly cwd: string
  /** The mode is one of DSH's sandbox modes, and the root is the folder that `workspace-write` may write to. */
  readonly sandbox: { readonly mode: string; readonly root: string }
  /** The command runs on behalf of this session. */
  readonly sessionId?: string | undefined
  readonly env?: Readonly<Record<string, string>> | undefined
  readonly stdin?: string | Uint8Array | undefined
  /** A program's output comes in `bytes` and not in `stdout`, unless there is more of it than this. */
  readonly maxBytes?: number | undefined
  /** The program changes nothing and soon ends by itself, so nothing has to end it if DSH is killed. */
  readonly isHarmless?: boolean | undefined
  readonly timeoutMs: number
  readonly signal?: AbortSignal | undefined
}

export interface CommandResult {
  readonly exitCode: number | null
  readonly timedOut: boolean
  /** A signal that the plugin did not send ended the command, so the result says nothing about it. */
  readonly killed: boolean
  readonly stdout: string
  readonly stderr: string
  readonly bytes?: Buffer | undefined
  /** Of an output that was longer than `maxBytes`, this is the beginning. */
  readonly firstBytes?: Buffer | undefined
}

export interface NewSession {
  readonly id: string
  readonly cwd: string
  readonly preset: string | undefined
}

/** Every rule that depends on the time asks this clock, so that a test can give a rule any time. */
export interface Clock {
  /** Gives the time in milliseconds since 1970, on the same scale as the times in DSH's logs. */
  now(): number
}

/** Nothing can work while the machine sleeps, so that time counts toward no limit on work. */
export interface HostClock extends Clock {
  /** Gives the milliseconds for which the machine has slept since that time, as far as this process has seen it. */
  asleepSince(time: number): number
  /** Calls `act` once the machine has been awake for `ms`. */
  after(ms: number, act: () => void): Dispose
}

export interface Host {
  readonly home: string
  readonly clock: HostClock
  /**
   * Each ability lacks these members, or cannot use them. When another such member is found, the plugin starts anew.
   */
  readonly lacks: Readonly<Record<Ability, readonly string[]>>
  /** Lists the optional members that this DSH does not have now. Without them the plugin only knows or shows less. */
  lackingDetails(): string[]
  /** Makes every feature stand down, because the host logs a turn in a shape that the reader does not know. */
  logIsUnreadable(): void
  /** Stops the plugin and starts it again, while DSH goes on. */
  restart(): void
  /** Lists the plugin rows of DSH's profile, by the module that each names. */
  plugins(): { readonly name: string; readonly enabled: boolean }[]
  on<E extends keyof HostEvents>(event: E, listener: HostEvents[E]): Dispose
  hook<H extends keyof HostHooks>(name: H, listener: HostHooks[H]): Dispose
  /** Runs `start` as a child plugin; what it returns is undone when the child is disposed. */
  mount(name: string, start: () => Dispose[]): Dispose
  onStop(stop: () => void | Promise<void>): void
  /** Answers the page's calls. DSH lets only the owner's own page through. */
  serve(answer: (action: string, payload: unknown, signal: AbortSignal) => Promise<unknown>): void

  /** Calls `listener` with the plugin's settings as stored, unchecked: now, and on every change. */
  watchSettings(listener: (stored: unknown) => void): void
  /** Records which language a page shows. Commands, presets and notices follow it, unless one is chosen in DSH. */
  notePageLanguage(language: Language): void
  /** Gives the language that the person reads now, for a text that DSH stores in one language only. */
  language(): Language
  /** Gives the values of the credentials that DSH holds, so that they can be masked. */
  credentials(): Promise<readonly string[]>

  live(id: string): LiveSession | undefined
  liveSessions(): LiveSession[]
  /** Loads a stored session and starts no turn. It gives `held` if another DSH process has the session loaded. */
  load(id: string): Promise<'loaded' | 'held'>
  /** Creates the session with this id, or loads it if an earlier attempt did. */
  createSession(spec: NewSession): Promise<LiveSession>
  /** This is slow, because it reads the header of every stored session. */
  listStored(): Promise<StoredSession[]>
  /** Reads a whole log without loading the session. A turn that a crash left open comes back closed. */
  readStored(id: string): Promise<{ header: SessionHeader; events: readonly unknown[] } | undefined>
  isArchived(id: string): boolean
  /** Says whether DSH archived the session. It refuses one that is at work, and a later release may lack the member. */
  archive(id: string): Promise<boolean>
  canUnarchive(): boolean
  /** Says whether the session is back in DSH's sidebar. */
  unarchive(id: string): Promise<boolean>
  readonly reminders: Reminders

  workspaces(): Workspace[]
  createWorkspace(path: string, title: string): Promise<Workspace>
  /** Takes a workspace off DSH's list. Its folder and its sessions stay. */
  forgetWorkspace(id: string): Promise<void>
  permissionPresets(): PermissionPreset[]
  defaultModel(): ModelChoice
  modelProviders(): Promise<ModelProvider[]>
  defaultPreset(): string
  presetIds(): Promise<string[]>
  /** Adds a preset or replaces it, also for loaded sessions. It lasts while the plugin runs. */
  installPreset(preset: PresetDefinition): Promise<void>
  /** Lists the rows of the installed preset that this DSH could not load. */
  presetRowsLeftOut(): readonly string[]
  /** Says whether another plugin gives every session a tool of this name. */
  hasGlobalTool(name: string): boolean
  /** Where the sandbox itself cannot start the command, this throws an error that `isSandboxFailure` recognises. */
  runSandboxed(command: SandboxedCommand): Promise<CommandResult>
}
