/** The facts are what the reader knows of one session. Each caller builds its own, narrower view from them. */
import type { Attachment, ModelChoice, SessionHeader } from '../../host/port.ts'
import type { ModelRequest } from '../../host/usage.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { CommandEnding } from '../../protocol/reasons/endings.ts'
import type { Repeats } from './repeats.ts'
import type { Author } from './sources.ts'

export interface Input {
  readonly id: string
  readonly seq: number
  readonly time: number
  readonly author: Author
  readonly text: string
  /** Only a prompt of the person's has these. */
  readonly attachments?: readonly Attachment[]
  /** This is true if the input started its turn, and false if it was steered into a running one. */
  readonly opens: boolean
  /** This is an index into `Facts.turns`. */
  readonly turnIndex: number
}

export interface Reply {
  readonly seq: number
  readonly text: string
  /** A closing reply came with no tool call, so it is an answer and not a remark along the way. */
  readonly closing: boolean
}

export interface Command {
  readonly line: string
  readonly cwd: string | undefined
  /** The line is PowerShell that cannot be read as bash, so nothing is known of what it runs or writes. */
  readonly unread?: true
  ended: CommandEnding
}

export interface Call {
  readonly id: string
  readonly name: string
  readonly seq: number
  readonly time: number
  status: 'running' | 'completed' | 'error'
  errorCode?: string | undefined
  /** The arguments can be large, so they are dropped once the call's outcome is known. */
  args: unknown
  /** The relative paths in the arguments resolve against this folder. */
  readonly cwd: string | undefined
  command?: Command
  /** The call changed these absolute paths. */
  changed: readonly string[]
  /** The call asked for the approval with this id, and nobody has decided it. */
  approval?: string | undefined
  /** This is the answer to the call's approval, such as `allowed-once` or `cancelled`. */
  decision?: string
  /** DSH ran the call as this job. */
  job?: Job
  /**
   * The call set this reminder. Both fields are needed, since a handoff changes the id and the agent can change the
   * prompt.
   */
  reminder?: { readonly id: string; readonly prompt: string }
}

export interface Job {
  readonly label: string
  readonly command: Command | undefined
  ended: CommandEnding | undefined
}

export interface TurnEnd {
  /**
   * The kind is `completed`, `error`, `max-tokens`, `blocked`, `interrupted`, `stopped` (by the person), `aborted`, or
   * another plugin's own.
   */
  readonly kind: string
  readonly detail: string | undefined
  /** A turn that ended in an error has DSH's code for it, and how long the provider asked to be left alone. */
  readonly error?: { readonly code: string | undefined; readonly retryAfterMs: number | undefined } | undefined
  readonly seq: number
  readonly time: number
}

export interface Answered extends ModelRequest {
  readonly seq: number
  readonly time: number
}

/** At this place in a log, mail or a Leader's call is about the task or the plan with this id. */
export interface Mention {
  readonly seq: number
  readonly id: string
}

export interface Turn {
  readonly number: number
  readonly startedAt: number
  /** An inherited turn was copied from the session that this one was forked from. */
  readonly inherited: boolean
  readonly inputs: Input[]
  readonly replies: Reply[]
  readonly calls: Call[]
  /** The model answered these requests. */
  readonly answered: Answered[]
  mentions?: readonly Mention[]
  /** Nobody has decided these approvals yet. The key is the approval's id. */
  readonly approvals: Map<string, { readonly tool: string; readonly seq: number }>
  /** This is the last plan of the turn's that the person approved. */
  approvedPlan?: string
  /** This is the last todo list that the turn wrote. */
  todos?: readonly Todo[]
  end?: TurnEnd
}

/**
 * Such a message is still in the model's context. It is a prompt of the person's, a checkpoint or a completed reply.
 */
export interface ContextMessage {
  readonly seq: number
  readonly time: number
  readonly role: 'user' | 'assistant'
  readonly checkpoint: boolean
  readonly text: string
}

export interface Answer {
  readonly seq: number
  readonly turnIndex: number
  readonly question: string
  readonly text: string
}

export interface Todo {
  readonly content: string
  readonly status: string
}

export interface Facts {
  readonly header: SessionHeader
  throughSeq: number
  updatedAt: number
  /** Relative paths resolve against this folder. It can move away from the project's folder, which is `header.cwd`. */
  cwd: string | undefined
  /** A shell that lasts from call to call is now in this folder. */
  shellCwd?: string | undefined
  title: string | undefined
  preset: string | undefined
  model: ModelChoice | undefined
  /** The last request went to this model. The person can have picked another `model` while it was out. */
  requested?: ModelChoice
  readonly permission: { preset?: string; sandbox?: string; approval?: string }

  readonly turns: Turn[]
  /** The model answered these requests outside any turn, as it does for `/compact`. */
  readonly betweenTurns: Answered[]
  step: { readonly turn: number; readonly step: number; open: boolean } | undefined
  /** The requests are everything that the person wrote, also before a compaction. */
  readonly requests: Input[]
  /** The person gave these answers to the agent's questions. */
  readonly answers: Answer[]
  /** The person typed these `/goal` lines. */
  readonly goalCommands: Pick<Input, 'seq' | 'time' | 'text'>[]
  /** This map has the plugin's messages by id. The copies that a fork inherited are not among them. */
  readonly mail: Map<string, Input>
  /** The session has been told of the plan and of the notes with these ids. */
  readonly shared: Set<string>
  /** This is the id of the last notice of who else is at work. */
  presence: string | undefined
  context: ContextMessage[]
  contextBytes: number
  checkpoint: string | undefined
  todos: readonly Todo[]
  recentCalls: Call[]
  /** The repeats are those of the open turn, since the person or the plugin last wrote into it. */
  repeats?: Repeats | undefined
  /** The model last gave a whole reply at this time. */
  answeredAt: number
  /** The paths are absolute, and the most recently changed comes last. */
  readonly changedFiles: Set<string>
  /**
   * A restart or a handoff cut off these calls with side effects. Each stays here, under its fingerprint, until it is tried again.
   */
  readonly unknownCalls: Map<string, string>

  /** A halt says why the session stands still until the person acts. A failed Continue leaves it interrupted. */
  halt: { readonly kind: 'stopped' | 'interrupted'; readonly at: number; readonly afterContinue?: true } | undefined
  /** The person last wrote or pressed Continue at this time. */
  personAt: number

  /** These jobs have not ended and were not stopped. A job that a restart cut off stays here until the next request. */
  readonly jobs: Map<string, Job>
  /** The session leads an Agent Teams team with teammates of these names. */
  readonly teammates: Set<string>

  /** These prompts have been seen in the queue. Only the fold uses this field. */
  readonly queuedPrompts: Set<string>
  /** The last reply asked for these calls. Only the fold uses this field. */
  planned: Map<string, { readonly name: string; readonly args: string }>
  /** The shell tool's description says that it marks every exit code but 0. Only the fold uses this field. */
  shellMarksFailures?: boolean
}

export function emptyFacts(header: SessionHeader): Facts {
  return {
    header,
    throughSeq: -1,
    updatedAt: header.createdAt,
    cwd: header.cwd,
    title: undefined,
    preset: header.agentPreset,
    model: undefined,
    permission: {},
    turns: [],
    betweenTurns: [],
    step: undefined,
    requests: [],
    answers: [],
    goalCommands: [],
    mail: new Map(),
    shared: new Set(),
    presence: undefined,
    context: [],
    contextBytes: 0,
    checkpoint: undefined,
    todos: [],
    recentCalls: [],
    answeredAt: 0,
    changedFiles: new Set(),
    unknownCalls: new Map(),
    halt: undefined,
    personAt: 0,
    queuedPrompts: new Set(),
    planned: new Map(),
    jobs: new Map(),
    teammates: new Set(),
  }
}

export function openTurn(facts: Facts): Turn | undefined {
  const turn = facts.turns.at(-1)
  return turn?.end ? undefined : turn
}

/**
 * Says whether a reminder started the turn and nobody added to it. Such a turn does not carry on work that a restart
 * cut off.
 */
export function isReminderOnly({ inputs }: Turn): boolean {
  const opens = ({ author, id }: Input): boolean =>
    author === 'reminder' || (author === 'mail' && kindOf(id) === 'restart')
  return inputs.length > 0 && inputs.every(input => opens(input) || input.author === 'background') && inputs.some(opens)
}

export function isFailedContinue({ inputs, end }: Turn): boolean {
  return end?.kind === 'error' && inputs.some(({ author, id }) => author === 'mail' && kindOf(id) === 'continue')
}

export interface PersonWait {
  readonly on: 'approval' | 'question'
  readonly tool: string
}

const QUESTION_TOOLS = new Set(['ask_user_question', 'exit_plan_mode'])

export function isQuestion(call: Call): boolean {
  return QUESTION_TOOLS.has(call.name)
}

/** Says what a turn needs of the person. A question has no event of its own, and shows as a call without a result. */
export function waitOf(turn: Turn | undefined): PersonWait | undefined {
  if (!turn || turn.end) return undefined
  const [approval] = turn.approvals.values()
  if (approval) return { on: 'approval', tool: approval.tool }
  const question = turn.calls.findLast(call => call.status === 'running' && isQuestion(call))
  return question && { on: 'question', tool: question.name }
}
