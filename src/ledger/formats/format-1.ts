/** Users have stored ledgers of format 1, so this file never changes and shares no code with later formats. */
import * as v from 'valibot'

const id = v.pipe(v.string(), v.nonEmpty())
const time = v.number()
const flag = v.optional(v.boolean())

const Unsettled = v.object({
  at: time,
  background: v.boolean(),
  backgroundSince: v.optional(time),
  subagents: v.optional(v.array(id)),
})

const Model = v.object({ provider: id, model: id, reasoningEffort: v.optional(id) })

const Request = {
  to: id,
  at: time,
  fingerprint: v.optional(id),
  next: v.optional(v.string()),
}

const Move = v.object({
  ...Request,
  note: v.optional(v.string()),
  stopped: v.array(v.string()),
  goalArmed: flag,
})

const Handoff = v.object({
  ...Request,
  from: id,
  turns: v.number(),
  personAt: time,
})

const Line = v.object({
  id,
  sessions: v.pipe(v.array(id), v.nonEmpty()),
  leader: flag,
  unsettled: v.optional(Unsettled),
  interrupted: v.optional(v.object({ ...Unsettled.entries, dismissed: flag })),
  moving: v.optional(Move),
  handoffs: v.optional(v.array(Handoff)),
  toldToHandOff: flag,
  declined: v.optional(v.object({ tokens: v.number() })),
})

const Mail = v.object({
  id,
  from: v.optional(id),
  to: id,
  at: time,
  mode: v.picklist(['steer', 'followup', 'inject', 'first']),
  loads: v.boolean(),
  forSession: flag,
  after: v.optional(id),
  text: v.string(),
  summary: v.optional(v.string()),
  model: v.optional(Model),
  armsGoal: flag,
})

const Receipt = v.object({
  id,
  from: id,
  to: id,
  at: time,
  mode: Mail.entries.mode,
  discarded: v.optional(v.string()),
})

const Pair = v.object({
  lines: v.pipe(v.array(id), v.length(2)),
  sent: v.array(time),
  spent: v.number(),
})

const Area = v.object({
  path: id,
  base: id,
  globs: v.optional(v.array(v.string())),
  folder: flag,
  except: v.optional(v.array(id)),
})

const Claim = v.object({
  ...Area.entries,
  line: id,
  kind: v.picklist(['explicit', 'task', 'kept', 'auto']),
  for: v.optional(id),
  purpose: v.optional(v.string()),
  at: time,
  since: v.optional(time),
})

const Wait = v.object({ ...Area.entries, line: id, at: time })

const Check = v.object({
  command: v.string(),
  runs: v.number(),
  last: v.optional(v.object({ passed: v.boolean(), ended: v.string(), output: v.string() })),
})

const Worktree = v.object({
  repository: id,
  target: id,
  committedAt: v.optional(time),
  merging: v.optional(id),
  merged: v.optional(id),
  refused: v.optional(v.string()),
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
  plan: v.optional(
    v.object({
      brief: v.string(),
      mode: v.picklist(['queue', 'steer']),
      model: v.optional(Model),
      create: v.optional(v.object({ cwd: id, preset: id })),
      paths: v.optional(v.array(Area)),
    }),
  ),
  after: v.optional(v.array(id)),
  check: v.optional(Check),
  worktree: v.optional(Worktree),
  inWorktreeOf: v.optional(id),
  verified: v.optional(v.object({ session: id, turn: v.number(), problem: v.optional(v.string()) })),
  briefs: v.array(id),
  firstSession: id,
  cuts: v.array(v.object({ session: id, turn: v.number() })),
  end: v.optional(v.object({ session: id, turn: v.number() })),
  note: v.optional(v.string()),
  dismissed: flag,
  told: v.optional(id),
  undelivered: v.optional(v.string()),
  stopping: v.optional(v.object({ byPerson: v.boolean(), alsoCancelled: v.array(id) })),
})

const Stop = v.object({ session: id, seq: v.number(), at: time })

export const Format1 = v.object({
  version: v.literal(1),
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

export type Format1 = v.InferOutput<typeof Format1>
