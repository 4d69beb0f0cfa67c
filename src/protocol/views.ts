/** What the page reads and calls. The browser half imports these types, so both sides are checked against them. */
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
  | 'interrupted'
  | 'completed'
  | 'failed'
  | 'cancelled'

export interface ContextUse {
  readonly tokens: number
  readonly window: number | undefined
}

export interface LineView {
  readonly id: string
  readonly sessionId: string
  /** The line's other sessions, oldest first. */
  readonly earlier: readonly string[]
  readonly title: string | undefined
  /** For a task's worktree, the same folder in the main checkout. */
  readonly folder: string
  readonly workspace: string | undefined
  readonly inWorktree: boolean
  readonly status: LineStatus | 'failed'
  readonly leader: boolean
  /** The todo in progress, or else the person's last request. */
  readonly doing: string | undefined
  readonly context: ContextUse | undefined
  readonly activeAt: number
}

export interface ApprovalView {
  readonly id: string
  readonly callId: string | undefined
  readonly sessionId: string
  readonly tool: string
  /** The call's arguments, in full. */
  readonly args: unknown
}

export interface QuestionView {
  readonly id: string
  readonly sessionId: string
  /** Empty for a plan that waits for review. */
  readonly questions: readonly string[]
}

export interface CutOffView {
  readonly unknown: readonly string[]
  readonly notStarted: readonly string[]
  readonly approvals: readonly string[]
  readonly questions: readonly string[]
  /** The labels of the background jobs that were running. */
  readonly jobs: readonly string[]
  /** The ids of the subagents that were at work. */
  readonly subagents: readonly string[]
  /** Background work was cut off that neither list names. */
  readonly background: boolean
  readonly lostMessage: boolean
}

export interface InterruptionView {
  readonly sessionId: string
  /** Absent once the person has dismissed it. */
  readonly cut: CutOffView | undefined
  /** Messages that run once it goes on. The host's own queue is known only for a loaded session. */
  readonly waiting: number | undefined
  /** Continue was pressed, and the turn has not begun. */
  readonly continuing: boolean
}

export interface HandoffView {
  readonly from: string
  readonly to: string
  /** Where the work is now, unless the person has begun something new in the old session. */
  readonly current: string | undefined
}

export interface TaskView {
  readonly id: string
  readonly title: string
  readonly status: TaskStatus
  readonly note: TaskReason | undefined
  /** Sessions, not lines. A worker that has not been made yet has none. */
  readonly leader: string
  readonly worker: string | undefined
  readonly at: number
  readonly open: boolean
  readonly needsPerson: boolean
  readonly after: readonly string[]
  /** Of the plugin's own last run of its check. */
  readonly verdict: 'passed' | 'failed' | undefined
  readonly merge: MergeView | undefined
}

export interface MergeView {
  readonly state: 'unmerged' | 'refused' | 'merged'
  readonly target: string
  readonly commit: string | undefined
  /** Why the merge was refused, or why the worktree is still on disk after it. */
  readonly reason: MergeReason | undefined
}

export interface ClaimView {
  readonly path: string
  readonly kind: 'explicit' | 'task' | 'reserved' | 'auto'
  readonly purpose: string | undefined
  readonly sessionId: string
  /** The path as its holder would write it. */
  readonly name: string
  /** Sessions that are queued for it. */
  readonly waiters: readonly string[]
}

export interface Failure {
  /** The English message, which the page shows only where there is no reason. */
  readonly error: string
  readonly reason?: Reason | undefined
}

export interface HealthView {
  /** Why the plugin does nothing in this process. */
  readonly fault: Reason | undefined
  readonly recent: readonly string[]
}

export interface SettingsView {
  /** Every setting, with its bounds if it is a whole number. */
  readonly known: Readonly<Record<string, readonly [min: number, max: number] | null>>
  /** The toggles that are on. */
  readonly on: readonly string[]
  /** Stored keys that are unknown or have a wrong value. The empty key stands for the whole section. */
  readonly wrong: readonly string[]
  /** For each feature, the members of DSH that it needs and cannot use. Any of them keeps it off. */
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
  /** Of every section that there is. */
  readonly digests: Digests
  /** Those that the page did not have. */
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
