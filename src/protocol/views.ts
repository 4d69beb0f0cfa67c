/**
 * These types describe what the page reads and calls. The server and the page both import them, so they cannot drift
 * apart.
 */
import type { DeliveryKind, PublicationView, PublishActions } from './publishing.ts'
import type { CommandEnding } from './reasons/endings.ts'
import type { MergeReason } from './reasons/merges.ts'
import type { Few } from './reasons/table.ts'
import type { TaskReason } from './reasons/tasks.ts'
import type { TryoutActions, TryoutView } from './tryouts.ts'
import type { Outlook, Story } from './story.ts'
import type { SharedNote } from './shared.ts'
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

export const TASK_KINDS = ['change', 'refactor', 'research'] as const

export type TaskKind = (typeof TASK_KINDS)[number]

/** docs/proof.md says what each label shows. */
export const PROOFS = ['proved', 'exercised', 'none', 'not-needed'] as const

export type ProofLabel = (typeof PROOFS)[number]

/** A commit has the words of the first of these that has written any. */
export const MESSAGE_AUTHORS = ['person', 'leader', 'worker', 'title'] as const

export type MessageAuthor = (typeof MESSAGE_AUTHORS)[number]

export const MESSAGE_CHARS = 5000

export interface CommitView {
  readonly taskId: string
  readonly title: string
  readonly message: string
  readonly by: MessageAuthor
  readonly canReword: boolean
}

export const SEVERITIES = ['blocking', 'note'] as const

/** The reviewer has dropped a finding that is `mended` after the work changed, and one that is `withdrawn` without that. */
export const FATES = ['open', 'sent', 'mended', 'withdrawn'] as const

export interface FindingView {
  readonly severity: (typeof SEVERITIES)[number]
  readonly text: string
  readonly fate: (typeof FATES)[number]
  readonly path?: string | undefined
  readonly line?: number | undefined
  readonly task_id?: string | undefined
  readonly reply?: string | undefined
}

/** Tools, reports and the page all give a review in this form. */
export interface ReviewerResult {
  readonly summary?: string | undefined
  readonly findings: readonly FindingView[]
  readonly not_read?: Few | undefined
  readonly missing?: Reason | undefined
}

export interface ReviewerView {
  /** A reviewer is `due` until the tasks have landed. */
  readonly state: 'due' | 'reading' | 'done' | 'outdated' | 'missing' | 'skipped'
  readonly model: string
  /** This many blocking findings are open, and this many notes. */
  readonly blocking: number
  readonly notes: number
}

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
  /** The session had had this many turns, which tells one of its interruptions from the next. */
  readonly turns?: number
  /** This is absent once the person has dismissed the interruption. */
  readonly cut: CutOffView | undefined
  /** This many messages run once the session goes on. The number is known only for a loaded session. */
  readonly waiting: number | undefined
  /** The person's own prompts are among those messages. An open tab of DSH does not show them after a restart. */
  readonly prompts: readonly { readonly id: string; readonly text: string }[]
  /** The session's last turn, such as that of a Continue, ended in this error. */
  readonly failure?: string | undefined
  /** Continue was pressed, and the turn has not begun. */
  readonly continuing: boolean
}

/** The last turn of this session broke off, and nothing starts another. */
export interface FailedTurnView {
  readonly sessionId: string
  readonly turn: number
  /** The error is missing where the model reached its output limit. */
  readonly error: string | undefined
}

export interface HandoffView {
  readonly from: string
  readonly to: string
  /** The work is now in this session. It is absent if the person has begun something new in the old session. */
  readonly current: string | undefined
}

/** A task and a plan have this much in common. */
export interface WorkView {
  readonly id: string
  /** A click names the version that was drawn, and is refused if the work has another by then. */
  readonly version: string
  readonly title: string
  readonly status: TaskStatus
  readonly note: Reason | undefined
  /** The Leader is named by session, not by line. */
  readonly leader: string
  /** The work ended at this time, or else was dispatched then. */
  readonly at: number
  readonly open: boolean
  readonly needsPerson: boolean
  /** The verdict comes from the plugin's own last run of the check, which can be that of a merge. */
  readonly verdict: CheckVerdict | undefined
  readonly merge: MergeView | undefined
  readonly budget: number | undefined
  readonly reviewer: ReviewerView | undefined
}

export interface TaskView extends WorkView {
  readonly note: TaskReason | undefined
  /** A worker that has not been made yet has no session. */
  readonly worker: string | undefined
  readonly plan: string | undefined
  /** The key is the task's name in the call that made its plan. */
  readonly key: string | undefined
  /** The task is the reviewer of the plan or the task with this id. */
  readonly reviews: string | undefined
  readonly kind: TaskKind
  readonly proof: ProofLabel | undefined
  readonly after: readonly string[]
  /** A cancel of this task would end the tasks with these ids too. */
  readonly endsToo: readonly string[]
  /** The task has ended, and the plan and the tasks with these ids wait until it is put right, merged or given up. */
  readonly holdsUp: readonly string[]
  readonly isChecking: boolean
  /** The worker is resolving a conflict in these files. */
  readonly resolves: Few | undefined
  /** The task entered its present phase at this time. */
  readonly since: number
}

export interface PlanView extends WorkView {
  readonly createdAt: number
  /** This budget is in US dollars. */
  readonly costBudget: number | undefined
  readonly isPaused: boolean
}

/** A cost is an estimate in US dollars, and is missing where a model has no known price. */
export interface Share {
  readonly tokens: number
  readonly cost?: number | undefined
}

/** A bill covers a plan's workers, their subagents, its reviewers and its Leader's requests about it. */
export interface Bill extends Share {
  readonly models: readonly (Share & { readonly model: string })[]
  readonly leader: Share
}

export interface MergeView {
  /** A task of a plan has `landed` once the plan's branch has its work. */
  readonly state: 'unmerged' | 'landed' | 'merging' | 'refused' | 'merged' | 'discarded'
  readonly target: string
  readonly commit: string | undefined
  /** The reason says why the merge was refused, or why the worktree is still on disk after it. */
  readonly reason: MergeReason | undefined
  readonly diffstat: { readonly files: number; readonly added: number; readonly removed: number } | undefined
  /** The work is meant to end in this way. */
  readonly deliver?: DeliveryKind | undefined
  readonly publication?: PublicationView | undefined
  /** What goes on in the state `merging` is the publishing. */
  readonly isPublishing?: boolean | undefined
}

/** Each entry is a task's id, with the time at which it entered each phase. */
export type Timeline = Readonly<Record<string, readonly (readonly [at: number, phase: Phase])[]>>

/** The id of `work` is that of a task or a plan. The id of a `line` is that of one of its sessions. */
export interface Subject {
  readonly kind: 'work' | 'line'
  readonly id: string
}

/** A *part* of a review is the whole work, what is new in it, or the change of the task whose id it is. */
export const WHOLE_PART = 'whole'
export const NEW_PART = 'new'

/** This names one file of a diff as it was drawn. The part is the whole unless it is given. */
export interface InDiff {
  readonly subject: Subject
  readonly version: string
  readonly part?: string | undefined
  readonly path: string
}

/** Each side is a `data:` URL. It is missing where there is no such file, or where that is over 5 MB. */
export interface Pictures {
  readonly before: string | undefined
  readonly after: string | undefined
}

export interface DiffFile {
  readonly path: string
  /** A renamed file had this path. */
  readonly from?: string | undefined
  readonly kind: 'added' | 'changed' | 'deleted' | 'renamed'
  /** The counts are missing for a binary file, and for one without a copy. */
  readonly added?: number | undefined
  readonly removed?: number | undefined
  readonly role?: 'test' | 'check' | undefined
  readonly isGenerated?: boolean | undefined
  readonly isPicture?: boolean | undefined
  /** A worker has resolved a conflict in the file. */
  readonly isResolved?: boolean | undefined
  /** The change may be that of another line, or the person's. */
  readonly doubt?: 'line' | 'person' | undefined
}

/** A row with neither number is the start of a hunk, or git's remark that the file does not end in a line break. */
export type DiffRow = readonly [sign: '+' | '-' | ' ' | '@' | '\\', before: number, after: number, text: string]

export type DiffNote =
  | 'binary'
  | 'too-large'
  | 'no-copy'
  | 'mixed'
  | 'crlf'
  | 'not-utf8'
  | 'long-lines'
  | 'executable'
  | 'not-executable'
  | 'link'
  | 'submodule'

export interface DiffPage {
  readonly rows: readonly DiffRow[]
  /** This many rows follow. */
  readonly more: number
  readonly notes: readonly DiffNote[]
}

export interface CheckView {
  readonly command: string
  readonly ended?: CommandEnding | undefined
  readonly output?: string | undefined
  readonly log?: string | undefined
  /** The check fails like this without the work. */
  readonly onBase?: { readonly ended: Reason; readonly output: string } | undefined
  /** The check ran on the merged result. */
  readonly isOfMerge?: boolean | undefined
}

export interface ReviewFacts {
  readonly version: string
  /** The changes are those of a commit, or of a shared checkout. The latter are `unrecorded` without `keepChanges`. */
  readonly source: 'commit' | 'shared' | 'unrecorded'
  readonly commit?: string | undefined
  readonly check?: CheckView | undefined
  readonly doubts: readonly Reason[]
  readonly reviewer?: ReviewerResult | undefined
  readonly leftOut: readonly { readonly path: string; readonly reason: Reason }[]
  readonly leftOutMore: number
  readonly commits?: readonly CommitView[] | undefined
  readonly canMerge: boolean
  readonly canAmend: boolean
  readonly canTry?: boolean | undefined
  /** A check fails without the work too, and nothing has been decided about that. */
  readonly canLandAnyway?: boolean | undefined
  /** A discard would also end these other tasks. The list is missing where there is nothing to discard. */
  readonly discardsToo?: readonly string[] | undefined
}

export interface Review extends ReviewFacts {
  readonly files: readonly DiffFile[]
  /** The first file's rows come along, which saves a request before anything can be read. */
  readonly first: DiffPage | undefined
  /** These figures are those of the whole work. */
  readonly diffstat: NonNullable<MergeView['diffstat']>
  /** The files are those of this part. */
  readonly part: string
  /** Each of these tasks has a part of its own. */
  readonly tasks: readonly string[]
  /** This many files have something new. The count is missing in a first round. */
  readonly news: number | undefined
  /** The person has marked these files as read, and they have not changed since. */
  readonly read: readonly string[]
  /** The workers are at it again, and the files are as the person last read them. */
  readonly isAsLastRead: boolean
}

export interface LineComment {
  /** The page gives a comment its id, by which it knows one that has arrived although no answer did. */
  readonly id?: string | undefined
  /** The line has its number in this part of the review. */
  readonly part?: string | undefined
  /** A comment on several lines begins at this one, and ends at `line`. */
  readonly from?: number | undefined
  /** The lines have this text. */
  readonly code?: string | undefined
  readonly path: string
  /** The number is that of the line before the change if the line was removed, and otherwise that after it. */
  readonly line: number
  readonly isRemoved: boolean
  readonly text: string
  /** The line has changed since the comment was written, and had that number then. */
  readonly isOutdated?: boolean | undefined
}

export interface UndoFileView {
  readonly path: string
  readonly effect: 'revert' | 'merge' | 'delete' | 'bring-back' | undefined
  readonly doubt: DiffFile['doubt']
  readonly obstacle: Reason | undefined
}

export interface UndoResult {
  /** `take-back` with this action reverses the undo. */
  readonly action: string
  readonly undone: number
  /** These files were asked for, and stay as they are. */
  readonly left: readonly UndoFileView[]
}

export interface LossView {
  /** This is the top of the folder, which with `id` says which loss is meant. */
  readonly root: string
  readonly id: number
  /** The path starts at `root`. */
  readonly path: string
  readonly at: number
  /** These are sessions. An entry of `null` stands for the person. */
  readonly owners: readonly (string | null)[]
  readonly by: readonly (string | null)[]
  /** The call did not name the file, so the person may have done it while the command ran. */
  readonly mayBePersons: boolean
  readonly wasDeleted: boolean
  readonly canRestore: boolean
}

/** One call has caused these losses. Only some of them may be listed, and the counts are of all. */
export interface LossGroup {
  readonly key: string
  readonly listed: readonly LossView[]
  readonly count: number
  readonly restorable: number
}

/** A lost version cannot be merged with its file, so a restore would replace the file as a whole. */
export interface ClashView {
  /** A restore that names this version of the file as `replacing` does that. */
  readonly present: string
  /** The diff leads from the file to the lost version. It is missing for a binary file. */
  readonly diff: DiffPage | undefined
}

/** `take-back` with this action reverses a restore or an undo. */
export interface ReversibleView {
  readonly action: string
  readonly kind: 'restore' | 'undo'
  readonly at: number
  readonly root: string
  readonly files: Few
}

export interface ChangesView {
  /** Only the newest losses are listed, and the others are counted. */
  readonly losses: readonly LossGroup[]
  readonly moreLosses: number
  readonly reversible: readonly ReversibleView[]
  readonly gaps: readonly { readonly root: string; readonly gap: Reason }[]
  /** Each line has changes in this many uncommitted files. */
  readonly uncommitted: Readonly<Record<string, number>>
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
  /** This many further lines were active in the last day. `find-lines` searches them. */
  moreLines: number
  changes: ChangesView
  approvals: readonly ApprovalView[]
  questions: readonly QuestionView[]
  interruptions: readonly InterruptionView[]
  failedTurns: readonly FailedTurnView[]
  offers: Readonly<Record<string, ContextUse>>
  handoffs: readonly HandoffView[]
  tasks: readonly TaskView[]
  plans: readonly PlanView[]
  /** The tokens of each task, and those of each plan's Leader, are a section of their own, because they change with every request. */
  tokens: Readonly<Record<string, number>>
  bills: Readonly<Record<string, Bill>>
  /** Each plan has this many notes. The action `notes` gives them. */
  notes: Readonly<Record<string, number>>
  claims: readonly ClaimView[]
  tryouts: readonly TryoutView[]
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
  /** A worker that needs a decision has asked this. */
  readonly question?: string | undefined
  readonly evidence: unknown
}

/** This names a task or a plan as it was drawn. */
export interface Drawn {
  readonly taskId: string
  readonly version: string
}

export interface Actions extends TryoutActions, PublishActions {
  watch(input: { known: Digests; hold: boolean; language?: Language | undefined }): Update
  'check-setting'(input: { key: string; value: unknown }): { valid: boolean; value?: unknown }
  'setting-choices'(input: object): Readonly<Record<string, readonly string[]>>
  /** Names each model that DSH offers, as `provider/model`. */
  models(input: object): readonly string[]
  /** Says whether another plugin gives every session a tool of this name. */
  'has-tool'(input: { name: string }): boolean
  'clear-problems'(input: object): void
  'find-lines'(input: { query: string }): readonly LineView[]
  review(input: { subject: Subject; part?: string | undefined }): Review
  /** The person has this version in front of them, so a later round shows what is new since. */
  saw(input: { subject: Subject; version: string }): void
  diff(input: InDiff & { from: number }): DiffPage
  context(input: InDiff & { from: number; to: number }): { lines: readonly string[]; last: number }
  pictures(input: InDiff): Pictures
  'mark-read'(input: InDiff & { isRead: boolean }): void
  story(input: { taskId: string }): Story
  /** Gives the id of the task that each comment would go to. */
  recipients(input: { taskId: string; comments: readonly Omit<LineComment, 'text'>[] }): readonly (string | null)[]
  outlook(input: { taskId: string }): Outlook
  'undo-preview'(input: { subject: Subject }): { version: string; files: readonly UndoFileView[] }
  undo(input: { subject: Subject; version: string; paths: readonly string[] }): UndoResult
  'take-back'(input: { action: string }): UndoResult
  /** With `isAll`, it is for every loss of that loss's group. There is no action if the files already held the work. */
  restore(input: { root: string; id: number; replacing?: string | undefined; isAll?: boolean }): {
    action: string | undefined
    files: number
    clashes: Readonly<Record<number, ClashView>>
    /** This is why the first file that could not be restored was not. */
    refused: Reason | undefined
  }
  /** Takes that loss's whole group off the list. */
  'dismiss-loss'(input: { root: string; id: number }): void
  continue(input: { sessionId: string }): unknown
  'dismiss-interruption'(input: { sessionId: string }): void
  'dismiss-failed-turn'(input: { sessionId: string; turn: number }): void
  'drop-prompt'(input: { sessionId: string; promptId: string }): void
  handoff(input: { sessionId: string; next: string }): { sessionId: string }
  'handoff-preview'(input: { sessionId: string; next: string }): string
  'handoff-decline'(input: { sessionId: string }): void
  'release-claim'(input: { sessionId: string; path: string }): void
  task(input: { taskId: string }): TaskDetails
  /** Says what came of a dispatch that was cut off: the id of its work, or that it is known never to have run. */
  dispatched(input: { sessionId: string; turn: number; callId: string; title: string }): {
    id?: string
    neverRan?: true
  }
  timeline(input: { taskId: string }): Timeline
  'cancel-task'(input: { taskId: string; version?: string | undefined }): boolean
  'dismiss-task'(input: { taskId: string; version?: string | undefined }): void
  /** The answer is `undefined` while the merge goes on. The feed then tells how it ends. */
  merge(input: Drawn): { merged: boolean | undefined }
  /** In a plan, each comment goes to the task that wrote its line, and the note goes to the task `noteFor`. */
  'request-changes'(
    input: Drawn & { comments: readonly LineComment[]; note: string; noteFor?: string | undefined },
  ): string[]
  discard(input: Drawn): void
  /** An empty message takes the person's own away. */
  reword(input: { taskId: string; message: string }): void
  /** Lists the local branches that the work could be merged into. */
  branches(input: { taskId: string }): readonly string[]
  retarget(input: Drawn & { target: string }): void
  /** Without words, a task that has failed or waits for its provider is tried again as it is. */
  'carry-on'(input: Drawn & { words: string; model?: string | undefined }): void
  /** A set-up, a check or a landing that could not run is tried again, and so is a check that fails on the base. */
  retry(input: Drawn & { check?: string | undefined }): void
  /** Work whose check fails on the base too goes on as doubtful. */
  'land-anyway'(input: Drawn): void
  'skip-review'(input: { taskId: string }): void
  'set-budget'(input: Drawn & { budget?: number; costBudget?: number }): void
  notes(input: { taskId: string }): readonly SharedNote[]
  /** The task starts from the work of all the plan's others, unless it `startsAtOnce`. */
  'add-task'(input: { taskId: string; words: string; startsAtOnce: boolean }): void
  /** The person's answer to the worker of this session becomes a note to its plan. */
  'share-answer'(input: { sessionId: string; question: string; answer: string }): void
  /** Takes up a discarded plan again, with all the tasks that went with it. */
  'bring-back'(input: { taskId: string }): void
  'pause-plan'(input: { taskId: string; isPaused: boolean }): void
}
