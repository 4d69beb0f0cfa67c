/** What the reader knows of one session. Each caller builds its own, narrower view from this. */
import type { ModelChoice, SessionHeader } from '../../host/port.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { CommandEnding } from '../../protocol/reasons/endings.ts'
import type { Author } from './sources.ts'

export interface Input {
  readonly id: string
  readonly seq: number
  readonly time: number
  readonly author: Author
  readonly text: string
  /** Whether it started its turn, as against being steered into it. */
  readonly opens: boolean
  /** Index into `Facts.turns`. */
  readonly turnIndex: number
}

export interface Reply {
  readonly seq: number
  readonly text: string
  /** The model called no tool with it, so it is an answer and not a remark along the way. */
  readonly closing: boolean
}

export interface Command {
  readonly line: string
  readonly cwd: string | undefined
  /** It is PowerShell that cannot be read as bash, so nothing is known of what it runs or writes. */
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
  /** Kept only while the call's outcome is open or unknown. */
  args: unknown
  /** Where the relative paths in its arguments lead. */
  readonly cwd: string | undefined
  command?: Command
  /** Absolute paths that it changed. */
  changed: readonly string[]
  /** The id of an approval that it asked for and that nobody has decided. */
  approval?: string | undefined
  /** How the approval that it asked for was decided, such as `allowed-once` or `cancelled`. */
  decision?: string
  /** The job that DSH ran it as. */
  job?: Job
  /** The reminder that it set. A handoff gives a reminder a new id, and the agent can change its prompt. */
  reminder?: { readonly id: string; readonly prompt: string }
}

export interface Job {
  readonly label: string
  readonly command: Command | undefined
  ended: CommandEnding | undefined
}

export interface TurnEnd {
  /** `completed`, `error`, `max-tokens`, `blocked`, `interrupted`, `stopped` (by the person), `aborted`, or a plugin's own. */
  readonly kind: string
  readonly detail: string | undefined
  readonly seq: number
  readonly time: number
}

export interface Turn {
  readonly number: number
  readonly startedAt: number
  /** Copied from the session that this one was forked from. */
  readonly inherited: boolean
  readonly inputs: Input[]
  readonly replies: Reply[]
  readonly calls: Call[]
  /** Approvals that nobody has decided, by id. */
  readonly approvals: Map<string, { readonly tool: string; readonly seq: number }>
  /** The last list that it wrote. */
  todos?: readonly Todo[]
  end?: TurnEnd
}

/** Text that is still in the model's context: the person's, a checkpoint, or a completed reply. */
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
  /** Where relative paths lead now. It can move away from the project, which is `header.cwd`. */
  cwd: string | undefined
  /** Where a shell that lasts from call to call now is. */
  shellCwd?: string | undefined
  title: string | undefined
  preset: string | undefined
  model: ModelChoice | undefined
  readonly permission: { preset?: string; sandbox?: string; approval?: string }

  readonly turns: Turn[]
  step: { readonly turn: number; readonly step: number; open: boolean } | undefined
  /** Everything that the person wrote, through compactions. */
  readonly requests: Input[]
  /** What the person answered to the agent's questions. */
  readonly answers: Answer[]
  /** The person's `/goal` lines, as they were typed. */
  readonly goalCommands: Pick<Input, 'seq' | 'time' | 'text'>[]
  /** This plugin's messages, by id. A fork's copies are not among them. */
  readonly mail: Map<string, Input>
  /** The id of the last notice of who else is at work. */
  presence: string | undefined
  context: ContextMessage[]
  contextBytes: number
  checkpoint: string | undefined
  todos: readonly Todo[]
  recentCalls: Call[]
  /** Absolute paths, the most recently changed last. */
  readonly changedFiles: Set<string>
  /** The calls with side effects that a restart cut off, by fingerprint, until each is tried again. */
  readonly unknownCalls: Map<string, string>

  /** Why the session stands still, until the person acts. */
  halt: { readonly kind: 'stopped' | 'interrupted'; readonly at: number } | undefined
  /** When the person last wrote or pressed Continue. */
  personAt: number

  /** The jobs that have not ended by themselves or been stopped, by id. One that a restart cut off stays until the next request. */
  readonly jobs: Map<string, Job>
  /** The names of the teammates of the Agent Teams team that it leads. */
  readonly teammates: Set<string>

  /** For the fold's own use: the prompts seen in the queue. */
  readonly queuedPrompts: Set<string>
  /** For the fold's own use: the calls that the last reply asked for. */
  planned: Map<string, { readonly name: string; readonly args: string }>
  /** For the fold's own use: the shell tool's description says that it marks every exit code but 0. */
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
    step: undefined,
    requests: [],
    answers: [],
    goalCommands: [],
    mail: new Map(),
    presence: undefined,
    context: [],
    contextBytes: 0,
    checkpoint: undefined,
    todos: [],
    recentCalls: [],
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

/** A reminder started the turn, and nobody added to it. It does not carry on work that a restart cut off. */
export function isReminderOnly({ inputs }: Turn): boolean {
  const opens = ({ author, id }: Input): boolean =>
    author === 'reminder' || (author === 'mail' && kindOf(id) === 'restart')
  return inputs.length > 0 && inputs.every(input => opens(input) || input.author === 'background') && inputs.some(opens)
}

export interface PersonWait {
  readonly on: 'approval' | 'question'
  readonly tool: string
}

const QUESTION_TOOLS = new Set(['ask_user_question', 'exit_plan_mode'])

export function isQuestion(call: Call): boolean {
  return QUESTION_TOOLS.has(call.name)
}

/** What a turn needs of the person. A question has no event of its own: it is a call without a result. */
export function waitOf(turn: Turn | undefined): PersonWait | undefined {
  if (!turn || turn.end) return undefined
  const [approval] = turn.approvals.values()
  if (approval) return { on: 'approval', tool: approval.tool }
  const question = turn.calls.findLast(call => call.status === 'running' && isQuestion(call))
  return question && { on: 'question', tool: question.name }
}
