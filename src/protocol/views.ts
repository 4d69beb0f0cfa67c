/**
 * These types describe what the page reads and calls. The server and the page both import them, so they cannot drift
 * apart.
 */
import type { MergeReason } from './reasons/merges.ts'
import type { TaskReason } from './reasons/tasks.ts'
import type { Reason } from './reasons/index.ts'

export const LANGUAGES = ['en', 'zh'] as const

export type Language = (typeof LANGUAGES)[number]

export type LineStatus = 'running' | 'waiting' | 'interrupted' | 'idle' | 'offline'

export type TaskStatus =
  | 'waiting'
  | 'queued'
  | 'running'
  | 'blocked'
  | 'paused'
  | 'interrupted'
  | 'completed'
  | 'failed'
  | 'cancelled'

/** `landing` is the time that a plan's finished task spends in the merge queue. In `stalled`, somebody must act. */
export const PHASES = ['waiting', 'preparing', 'working', 'checking', 'stalled', 'landing', 'ended'] as const

export type Phase = (typeof PHASES)[number]

export type CheckVerdict = 'passed' | 'doubtful' | 'failed'

export interface ContextUse {
  readonly tokens: number
  readonly window: number | undefined
}

export interface LineView {
  readonly id: string
  readonly sessionId: string
  /** These are the line's other sessions, oldest first. */
  readonly earlier: readonly string[]
  readonly title: string | undefined
  /** For a task's worktree, this is the same folder in the main checkout. */
  readonly folder: string
  readonly workspace: string | undefined
  readonly inWorktree: boolean
  readonly status: LineStatus | 'failed'
  readonly leader: boolean
  /** This is the todo in progress, or else the person's last request. */
  readonly doing: string | undefined
  readonly context: ContextUse | undefined
  readonly activeAt: number
}

export interface ApprovalView {
  readonly id: string
  readonly callId: string | undefined
  readonly sessionId: string
  readonly tool: string
  /** The call's arguments are given in full, because the person approves them. */
  readonly args: unknown
}

export interface QuestionView {
  readonly id: string
  readonly sessionId: string
  /** The list is empty for a plan that waits for review. */
  readonly questions: readonly string[]
}

export interface CutOffView {
  readonly unknown: readonly string[]
  readonly notStarted: readonly string[]
  readonly approvals: readonly string[]
  readonly questions: readonly string[]
  /** Background jobs with these labels were running. */
  readonly jobs: readonly string[]
  /** The subagents with these ids were at work. */
  readonly subagents: readonly string[]
  /** Background work was cut off that neither list names. */
  readonly background: boolean
  readonly lostMessage: boolean
}

export interface InterruptionView {
  readonly sessionId: string
  /** This is absent once the person has dismissed the interruption. */
  readonly cut: CutOffView | undefined
  /** This many messages run once the session goes on. The number is known only for a loaded session. */
  readonly waiting: number | undefined
  /** Continue was pressed, and the turn has not begun. */
  readonly continuing: boolean
}

export interface HandoffView {
  readonly from: string
  readonly to: string
  /** The work is now in this session. It is absent if the person has begun something new in the old session. */
  readonly current: string | undefined
}

export interface TaskView {
  readonly id: string
  readonly title: string
  readonly status: TaskStatus
  readonly note: TaskReason | undefined
  /**
   * The Leader and the worker are named by session, not by line. A worker that has not been made yet has no session.
   */
  readonly leader: string
  readonly worker: string | undefined
  readonly at: number
  readonly open: boolean
  readonly needsPerson: boolean
  readonly after: readonly string[]
  /** The verdict comes from the plugin's own last run of the task's check. */
  readonly verdict: CheckVerdict | undefined
  readonly merge: MergeView | undefined
}

export interface MergeView {
  readonly state: 'unmerged' | 'refused' | 'merged'
  readonly target: string
  readonly commit: string | undefined
  /** The reason says why the merge was refused, or why the worktree is still on disk after it. */
  readonly reason: MergeReason | undefined
}

export interface ClaimView {
  readonly path: string
  readonly kind: 'explicit' | 'task' | 'reserved' | 'auto'
  readonly purpose: string | undefined
  readonly sessionId: string
  /** The name is the path as its holder would write it. */
  readonly name: string
  /** These sessions are queued for the path. */
  readonly waiters: readonly string[]
}

export interface Failure {
  /** The page shows this English message only where there is no reason. */
  readonly error: string
  readonly reason?: Reason | undefined
}

export interface HealthView {
  /** A fault says why the plugin does nothing in this process. */
  readonly fault: Reason | undefined
  readonly recent: readonly string[]
}

export interface SettingsView {
  /** Every setting is listed here, with its bounds if it is a whole number. */
  readonly known: Readonly<Record<string, readonly [min: number, max: number] | null>>
  /** These toggles are on. */
  readonly on: readonly string[]
  /** These stored keys are unknown or have a wrong value. The empty key stands for the whole section. */
  readonly wrong: readonly string[]
  /** Each feature needs these members of DSH and cannot use them. Any one of them keeps the feature off. */
  readonly unmet: Readonly<Record<string, readonly string[]>>
}

/** A feature's sections are there only while it is on. */
export interface Sections {
  health: HealthView
  settings: SettingsView
  lines: readonly LineView[]
  approvals: readonly ApprovalView[]
  questions: readonly QuestionView[]
  interruptions: readonly InterruptionView[]
  offers: Readonly<Record<string, ContextUse>>
  handoffs: readonly HandoffView[]
  tasks: readonly TaskView[]
  claims: readonly ClaimView[]
}

export type Digests = Readonly<Record<string, string>>

export interface Update {
  /** Every section that exists has a digest here. */
  readonly digests: Digests
  /** Only the sections that the page did not have are sent. */
  readonly sections: Partial<Sections>
}

export type Answer<Value = unknown> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Failure)

export interface TaskDetails {
  readonly brief: string
  readonly report: string | null
  readonly evidence: unknown
}

export interface Actions {
  watch(input: { known: Digests; hold: boolean; language?: Language | undefined }): Update
  'check-setting'(input: { key: string; value: unknown }): { valid: boolean; value?: unknown }
  'worker-presets'(input: object): string[]
  'clear-problems'(input: object): void
  continue(input: { sessionId: string }): unknown
  'dismiss-interruption'(input: { sessionId: string }): void
  handoff(input: { sessionId: string; next: string }): { sessionId: string }
  'handoff-preview'(input: { sessionId: string; next: string }): string
  'handoff-decline'(input: { sessionId: string }): void
  'release-claim'(input: { sessionId: string; path: string }): void
  task(input: { taskId: string }): TaskDetails
  'cancel-task'(input: { taskId: string }): boolean
  'dismiss-task'(input: { taskId: string }): void
}
