/**
 * This is the ledger's present format. It may gain optional fields and new codes. Any change that a stored ledger would
 * fail needs a new version, with an upgrade in `formats/`.
 */
import * as v from 'valibot'
import { DELIVERIES } from '../protocol/publishing.ts'
import { Discard } from '../protocol/reasons/mail.ts'
import { NoticeSummary } from '../protocol/reasons/notices.ts'
import { Area, Attachment, Flag, Id, Model, type Stored, Time } from './fields.ts'
import { Note } from './note.ts'
import { Plan } from './plan.ts'
import { Reading } from './reading.ts'
import { Task } from './task.ts'
import { Tryout } from './tryout.ts'
import { Setup } from './checkout.ts'

export const LEDGER_VERSION = 3

const Unsettled = v.object({
  at: Time,
  /** A subagent or a job was at work, which does not show in how the last turn ended. */
  background: v.boolean(),
  /** The oldest of the background work began at this time. */
  backgroundSince: v.optional(Time),
  /** These subagents were at work. The jobs need no record, because they are in the log. */
  subagents: v.optional(v.array(Id)),
  /** The provider had failed the last turn, and the plugin was going to try it again. */
  awaitsRetry: Flag,
})

const HandoffRequest = {
  to: Id,
  at: Time,
  /** Only a handoff that the agent asked for has a fingerprint, and only those count toward the limits. */
  fingerprint: v.optional(Id),
  /** The person gave this next step. */
  next: v.optional(v.string()),
}

/** A move is a handoff that has begun. After a crash, the next start finishes it. */
const Move = v.object({
  ...HandoffRequest,
  note: v.optional(v.string()),
  /** The old session had this work running in the background. */
  stopped: v.array(v.string()),
  /** The old session's goal was armed. Stopping that session disarms it, so it is noted first. */
  goalArmed: Flag,
})

const Handoff = v.object({
  ...HandoffRequest,
  from: Id,
  /** The old session had this many turns. Any later turn there belongs to a new line. */
  turns: v.number(),
  /** The person had last written on the line at this time. */
  personAt: Time,
})

/** A line that has nothing to record has no record. Its id is then the id of its one session. */
const Line = v.object({
  id: Id,
  /** The sessions are oldest first. The last does the work, and the others forward to it. */
  sessions: v.pipe(v.array(Id), v.nonEmpty()),
  leader: Flag,
  /** A turn or background work is under way, so a stop of DSH now would interrupt the line. */
  unsettled: v.optional(Unsettled),
  /** The line was unsettled when DSH last stopped. */
  interrupted: v.optional(v.object({ ...Unsettled.entries, dismissed: Flag })),
  moving: v.optional(Move),
  handoffs: v.optional(v.array(Handoff)),
  /** The current session was told to wrap up and hand off. */
  toldToHandOff: Flag,
  /** This much context was in use when the person last turned down a handoff. */
  declined: v.optional(v.object({ tokens: v.number() })),
})

const Mail = v.object({
  id: Id,
  from: v.optional(Id),
  to: Id,
  at: Time,
  mode: v.picklist(['steer', 'followup', 'inject', 'first']),
  /** If the target is not loaded, this says whether the mail loads it. */
  loads: v.boolean(),
  /** The mail is about the line's present session, and would mean nothing to a successor. */
  forSession: Flag,
  /** The mail with this id must be in the conversation first. */
  after: v.optional(Id),
  text: v.string(),
  summary: v.optional(NoticeSummary),
  attachments: v.optional(v.array(Attachment)),
  /** The turn that takes the mail uses this model. */
  model: v.optional(Model),
  /** The turn that takes the mail arms the goal that was handed off. */
  armsGoal: Flag,
})

const Receipt = v.object({
  id: Id,
  from: Id,
  to: Id,
  at: Time,
  mode: Mail.entries.mode,
  /** The mail never reached the conversation, for this reason. */
  discarded: v.optional(Discard),
})

/** A pair is two peers that have written to each other. */
const Pair = v.object({
  lines: v.pipe(v.array(Id), v.length(2)),
  /** Their last messages, in either direction, were sent at these times. */
  sent: v.array(Time),
  /** They sent this many messages while `allowedPairs` listed them. */
  spent: v.number(),
})

const Claim = v.object({
  ...Area.entries,
  line: Id,
  /** A `reserved` claim keeps a freed file for the first in its queue. An `auto` claim is never stored. */
  kind: v.picklist(['explicit', 'task', 'reserved', 'auto']),
  /** The claim ends with this task. For a reserved file, this is the mail that wakes its line. */
  for: v.optional(Id),
  purpose: v.optional(v.string()),
  at: Time,
  /** A claim that has been renewed was first taken at this time. */
  since: v.optional(Time),
})

/** A wait is a line's place in the queue for files that another line holds. */
const Wait = v.object({ ...Area.entries, line: Id, at: Time })

/** A stop says where a session's log stood when the plugin stopped while prompts were queued there. */
const Stop = v.object({ session: Id, seq: v.number(), at: Time })

export const LedgerData = v.object({
  version: v.literal(LEDGER_VERSION),
  lines: v.array(Line),
  mail: v.array(Mail),
  receipts: v.array(Receipt),
  pairs: v.array(Pair),
  tasks: v.array(Task),
  plans: v.array(Plan),
  notes: v.optional(v.array(Note)),
  readings: v.optional(v.array(Reading)),
  claims: v.array(Claim),
  waits: v.array(Wait),
  workspaces: v.array(v.object({ id: Id, purpose: v.string() })),
  stops: v.array(Stop),
  tryouts: v.optional(v.array(Tryout)),
  /** The set-up and the teardown that were last approved for each repository. A record without a set-up says that none is needed. */
  setups: v.optional(v.array(v.object({ gitDir: Id, setup: v.optional(Setup), teardown: v.optional(v.string()) }))),
  /** How each repository's plans end, and the addresses of its remotes that the person has seen. */
  outlets: v.optional(
    v.array(v.object({ gitDir: Id, deliver: v.optional(v.picklist(DELIVERIES)), urls: v.array(Id) })),
  ),
})

export type LedgerData = Stored<typeof LedgerData>
export type Line = Stored<typeof Line>
export type Unsettled = Stored<typeof Unsettled>
export type Move = Stored<typeof Move>
export type Handoff = Stored<typeof Handoff>
export type Mail = Stored<typeof Mail>
export type Receipt = Stored<typeof Receipt>
export type Pair = Stored<typeof Pair>
export type Claim = Stored<typeof Claim>
export type Wait = Stored<typeof Wait>
export type Stop = Stored<typeof Stop>

export function emptyLedger(): LedgerData {
  return {
    version: LEDGER_VERSION,
    lines: [],
    mail: [],
    receipts: [],
    pairs: [],
    tasks: [],
    plans: [],
    claims: [],
    waits: [],
    workspaces: [],
    stops: [],
  }
}
