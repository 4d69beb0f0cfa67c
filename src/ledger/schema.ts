/** The ledger's format. A change that an older file would fail needs a new version and a migration. */
import * as v from 'valibot'

export const LEDGER_VERSION = 1

const id = v.pipe(v.string(), v.nonEmpty())
const time = v.number()
const flag = v.optional(v.boolean())

const Unsettled = v.object({
  at: time,
  /** A subagent or a job was at work, which does not show in how the last turn ended. */
  background: v.boolean(),
  /** When the oldest of that work began. */
  backgroundSince: v.optional(time),
  /** The subagents among it. The jobs are in the log. */
  subagents: v.optional(v.array(id)),
})

const Model = v.object({ provider: id, model: id, reasoningEffort: v.optional(id) })

const Request = {
  to: id,
  at: time,
  /** Only the agent's own handoffs have one, and only those count toward the limits. */
  fingerprint: v.optional(id),
  /** What the person said to do next. */
  next: v.optional(v.string()),
}

/** A handoff that has begun. The next start finishes it. */
const Move = v.object({
  ...Request,
  note: v.optional(v.string()),
  /** What the old session had running in the background. */
  stopped: v.array(v.string()),
  /** Its goal was armed, which stopping it undoes. */
  goalArmed: flag,
})

const Handoff = v.object({
  ...Request,
  from: id,
  /** How many turns the old session had. Any later ones belong to a new line. */
  turns: v.number(),
  /** When the person had last written on the line. */
  personAt: time,
})

/** A line that has nothing to record has no record: its id is then the id of its one session. */
const Line = v.object({
  id,
  /** Oldest first. The last does the work, and the others forward to it. */
  sessions: v.pipe(v.array(id), v.nonEmpty()),
  leader: flag,
  unsettled: v.optional(Unsettled),
  /** It was unsettled when the host last stopped. */
  interrupted: v.optional(v.object({ ...Unsettled.entries, dismissed: flag })),
  moving: v.optional(Move),
  handoffs: v.optional(v.array(Handoff)),
  /** The current session was told to wrap up and hand off. */
  toldToHandOff: flag,
  /** The context in use when the person last turned down a handoff. */
  declined: v.optional(v.object({ tokens: v.number() })),
})

const Mail = v.object({
  id,
  from: v.optional(id),
  to: id,
  at: time,
  mode: v.picklist(['steer', 'followup', 'inject', 'first']),
  /** Whether it loads a target that is offline. */
  loads: v.boolean(),
  /** It is about the present session, and means nothing to a successor. */
  forSession: flag,
  /** Other mail that must be in the conversation first. */
  after: v.optional(id),
  text: v.string(),
  summary: v.optional(v.string()),
  /** The model for the turn that takes it. */
  model: v.optional(Model),
  /** The turn that takes it arms the goal that was handed off. */
  armsGoal: flag,
})

const Receipt = v.object({
  id,
  from: id,
  to: id,
  at: time,
  mode: Mail.entries.mode,
  /** Why it never reached the conversation. */
  discarded: v.optional(v.string()),
})

const Pair = v.object({
  lines: v.pipe(v.array(id), v.length(2)),
  /** When their last messages were sent, in either direction. */
  sent: v.array(time),
  /** All that they sent while `allowedPairs` listed them. */
  spent: v.number(),
})

const Area = v.object({
  /** Absolute, with links resolved. For showing. */
  path: id,
  /** The file or folder, or where a glob starts, in the one form that stands for all its spellings. */
  base: id,
  /** Relative to `base`, with braces expanded. */
  globs: v.optional(v.array(v.string())),
  folder: flag,
  /** Bases inside it that were released or yielded. */
  except: v.optional(v.array(id)),
})

const Claim = v.object({
  ...Area.entries,
  line: id,
  /** `kept` is a freed file that waits for the first in its queue. `auto` is never written here. */
  kind: v.picklist(['explicit', 'task', 'kept', 'auto']),
  /** The task, or for a kept file the mail that wakes its line. */
  for: v.optional(id),
  purpose: v.optional(v.string()),
  at: time,
  /** When it was first taken, if it has been renewed since. */
  since: v.optional(time),
})

const Wait = v.object({ ...Area.entries, line: id, at: time })

const Check = v.object({
  command: v.string(),
  runs: v.number(),
  /** How its last run ended, and the end of its output. */
  last: v.optional(v.object({ passed: v.boolean(), ended: v.string(), output: v.string() })),
})

const Worktree = v.object({
  /** The main checkout. */
  repository: id,
  /** The branch that it starts from and merges into. */
  target: id,
  /** When the plugin last committed what was in it. */
  committedAt: v.optional(time),
  /** The commit that the target is being moved to. The next start looks whether it was. */
  merging: v.optional(id),
  merged: v.optional(id),
  /** Why its last merge was refused. */
  refused: v.optional(v.string()),
  /** Why it is still on disk after its merge. */
  kept: v.optional(v.string()),
  removed: flag,
})

const Task = v.object({
  id,
  title: v.string(),
  leader: id,
  worker: id,
  status: v.picklist(['waiting', 'queued', 'running', 'blocked', 'interrupted', 'completed', 'failed', 'cancelled']),
  createdAt: time,
  finishedAt: v.optional(time),
  /** What starting it takes. Dropped when its brief becomes mail. */
  plan: v.optional(
    v.object({
      brief: v.string(),
      mode: v.picklist(['queue', 'steer']),
      model: v.optional(Model),
      create: v.optional(v.object({ cwd: id, preset: id })),
      paths: v.optional(v.array(Area)),
    }),
  ),
  /** Tasks that must be complete, and merged, first. */
  after: v.optional(v.array(id)),
  check: v.optional(Check),
  worktree: v.optional(Worktree),
  /** The earlier task in whose worktree it works. */
  inWorktreeOf: v.optional(id),
  /** The turn after which its work was last committed and checked. */
  verified: v.optional(v.object({ session: id, turn: v.number(), problem: v.optional(v.string()) })),
  /** Ids of the brief, its amendments and the failed checks that were sent back. */
  briefs: v.array(id),
  /** The worker's session when it was dispatched. Its turns are in that log and those of the successors. */
  firstSession: id,
  /** Turns after which a restart cut the task off: the next turn there carries it on. */
  cuts: v.array(v.object({ session: id, turn: v.number() })),
  /** Its last turn, once it has finished. */
  end: v.optional(v.object({ session: id, turn: v.number() })),
  /** Why it waits, or how it ended. */
  note: v.optional(v.string()),
  /** The person has taken note of its failure. */
  dismissed: flag,
  /** Id of the last mail about it to its Leader. */
  told: v.optional(id),
  /** Why its report was discarded without reaching its Leader. */
  undelivered: v.optional(v.string()),
  /** It was cancelled, and its worker's turn, jobs and reminders may not have stopped yet. */
  stopping: v.optional(v.object({ byPerson: v.boolean(), alsoCancelled: v.array(id) })),
})

/** Where a session's log stood when the plugin stopped while prompts were queued there. Kept until it is loaded. */
const Stop = v.object({ session: id, seq: v.number(), at: time })

export const LedgerData = v.object({
  version: v.literal(LEDGER_VERSION),
  lines: v.array(Line),
  mail: v.array(Mail),
  receipts: v.array(Receipt),
  pairs: v.array(Pair),
  tasks: v.array(Task),
  claims: v.array(Claim),
  waits: v.array(Wait),
  workspaces: v.array(v.object({ id, purpose: v.string() })),
  stops: v.optional(v.array(Stop)),
})

export type LedgerData = v.InferOutput<typeof LedgerData>
export type Line = v.InferOutput<typeof Line>
export type Move = v.InferOutput<typeof Move>
export type Handoff = v.InferOutput<typeof Handoff>
export type Mail = v.InferOutput<typeof Mail>
export type Receipt = v.InferOutput<typeof Receipt>
export type Pair = v.InferOutput<typeof Pair>
export type Task = v.InferOutput<typeof Task>
export type Area = v.InferOutput<typeof Area>
export type Claim = v.InferOutput<typeof Claim>
export type Wait = v.InferOutput<typeof Wait>
export type Check = v.InferOutput<typeof Check>
export type Worktree = v.InferOutput<typeof Worktree>
export type Stop = v.InferOutput<typeof Stop>

export function emptyLedger(): LedgerData {
  return {
    version: LEDGER_VERSION,
    lines: [],
    mail: [],
    receipts: [],
    pairs: [],
    tasks: [],
    claims: [],
    waits: [],
    workspaces: [],
  }
}

export function isOpen(task: Task): boolean {
  return task.finishedAt === undefined
}

/** It has its worker, its slot and its paths. One that waits for a file in mid-work still has. */
export function isUnderWay(task: Task): boolean {
  return isOpen(task) && (task.status !== 'waiting' || task.plan === undefined)
}
