/** A change is one step of one file from a version to the next, with who made it. The journal stores changes. */
import * as v from 'valibot'

/** This stands for the person wherever the id of a line could stand. */
export const PERSON = 'person'

const Version = v.nullable(v.pipe(v.string(), v.regex(/^\d{6} [\w-]+$/)))
const Owners = v.array(v.string())

/** The plugin writes to these paths when it restores a file, so none may lead out of its folder. */
const Path = v.pipe(
  v.string(),
  v.check(path => path.split('/').every(name => !['', '.', '..', '.git'].includes(name))),
)

export const Change = v.object({
  /** A later change in the same folder has a higher id. */
  id: v.number(),
  at: v.number(),
  /** The path starts at the top of the folder, and has forward slashes. */
  path: Path,
  /** One of these made the change. There are several where their commands overlapped. */
  by: Owners,
  /** The call named the file, and wrote it in time. Otherwise the change may be the person's. */
  named: v.boolean(),
  before: Version,
  after: Version,
  /** An `open` change is in the file and in no commit. One that is `gone` was reverted or overwritten. */
  state: v.picklist(['open', 'committed', 'gone']),
  /** The change took away edits of these owners. */
  lost: v.optional(Owners),
  /** The change left the edits of these owners in the file, and they had not been told of this author yet. */
  kept: v.optional(Owners),
  /** A change that has `lost` also has this. A `listed` loss waits for the person. */
  loss: v.optional(v.picklist(['listed', 'quiet', 'restored'])),
  /** A change that ended others notes which were open before it, so that they come back with their version. */
  openBefore: v.optional(v.array(v.number())),
  /** The change is part of the restore or the undo with this id. */
  action: v.optional(v.string()),
  /** A change that has `action` also says what that was. An undo of a task's work names the task. */
  deed: v.optional(v.object({ kind: v.picklist(['restore', 'undo', 'take-back']), task: v.optional(v.string()) })),
  /** The action brought edits of these owners back. */
  back: v.optional(Owners),
  /** The action took these losses off the list, to which they return if it is taken back. */
  settled: v.optional(v.array(v.number())),
  /** A commit has some of what the change did, so the change can no longer be taken out of the file. */
  inCommit: v.optional(v.literal(true)),
  /** The content came from another place: it is older than the call, or the call also removed an ignored file. */
  moved: v.optional(v.literal(true)),
  /** The file also holds earlier changes of these owners and times, which the history has dropped. */
  forgotten: v.optional(v.object({ by: Owners, from: v.number(), to: v.number() })),
  /** Those whom the change concerns have yet to be told. */
  untold: v.optional(v.literal(true)),
  /** Only its owner could read the file, so it is restored that way. */
  private: v.optional(v.literal(true)),
})
export type Change = v.InferOutput<typeof Change>

/** A span takes a file from one version to another, in one change or in several. */
export type Span = Pick<Change, 'before' | 'after'>

export const Call = v.object({
  line: v.string(),
  /** The call's arguments show that it writes these files or folders. */
  names: v.array(v.string()),
  /** A `command` can write anywhere. A file tool changes only what it names, and an `edit` only a part of that. */
  kind: v.picklist(['command', 'write', 'edit']),
  /** The call began at this time, by the clock that files get their times from. */
  beganAt: v.optional(v.number()),
  /** The command also runs a program that can take long, such as tests. */
  mayLast: v.optional(v.boolean()),
  /** The call ended at this time, by the same clock as `beganAt`. */
  endedAt: v.optional(v.number()),
  /** The command named an ignored file, which is gone since. */
  removedIgnored: v.optional(v.boolean()),
})
/** This is what one folder's record needs to know of a tool call that can write there. */
export type Call = v.InferOutput<typeof Call>

export function linesAmong(owners: readonly string[]): string[] {
  return owners.filter(owner => owner !== PERSON)
}

export function ownersOf(changes: readonly Change[]): string[] {
  return [...new Set(changes.flatMap(change => change.by))]
}

/** Leaves out each restore or undo that was taken back, and what took it back, since the two come to nothing. */
export function withoutTakenBack(changes: readonly Change[]): Change[] {
  return changes.filter(({ deed, loss }) => !deed || (deed.kind !== 'take-back' && loss !== 'restored'))
}

export function versionsIn(spans: readonly Span[]): Span['after'][] {
  return spans.flatMap(({ before, after }) => [before, after])
}

/** Joins the changes of one file wherever one begins with the version that the last one left. */
export function spansOf(changes: readonly Change[]): Span[] {
  const spans: Span[] = []
  for (const { before, after } of changes) {
    const last = spans.at(-1)
    if (last?.after === before) last.after = after
    else spans.push({ before, after })
  }
  return spans
}
