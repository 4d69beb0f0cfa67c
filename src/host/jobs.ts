import * as v from 'valibot'
import type { Access } from './access.ts'
import type { Background } from './port.ts'
import type { SessionEvent } from './services.ts'
import { withoutProfile } from './shell-profile.ts'

/** A job that is killed ends within this time, unless it hangs. */
const STOP_MS = 10_000

const ENDED = ['completed', 'killed', 'failed']

const Listed = v.array(
  v.object({
    id: v.string(),
    label: v.string(),
    status: v.string(),
    startedAt: v.number(),
    owner: v.optional(v.string()),
  }),
)
const Registered = v.object({ jobId: v.string(), toolCall: v.object({ callId: v.string() }) })
const Result = v.object({ message: v.object({ source: v.object({ callId: v.string() }) }) })
const NestedResult = v.object({ subCallId: v.string() })

/**
 * This class follows one agent's jobs. DSH makes a job of every command, and only one that outlasts its call is
 * background work.
 */
export class AgentJobs {
  /** This maps the id of each foreground job to the call that waits for it. */
  readonly #foreground = new Map<string, string>()

  constructor(
    private readonly access: Access,
    private readonly owner: string,
  ) {}

  /** Follows the agent's log. Returns whether a job has just outlasted its call. */
  follow({ type, data }: SessionEvent): boolean {
    if (type === 'job/registered' && v.is(Registered, data)) this.#foreground.set(data.jobId, data.toolCall.callId)
    if (this.#foreground.size === 0) return false
    const nested = type === 'tool/ptc-dispatch' && v.is(NestedResult, data) && data.subCallId
    const call = type === 'tool/result' && v.is(Result, data) ? data.message.source.callId : nested
    const outlasting = [...this.#foreground].filter(([, each]) => each === call || type === 'turn/end')
    for (const [id] of outlasting) this.#foreground.delete(id)
    return outlasting.length > 0
  }

  /** Returns whether an event of DSH's job registry concerns background work. */
  noteChange(type: string, id: string): boolean {
    if (type === 'settled') return !this.#foreground.delete(id)
    return type === 'registered' && !this.#foreground.has(id)
  }

  background(): Background[] {
    const { members } = this.access
    // A job with an unknown status may still be running, so it counts.
    return members
      .checked('jobs.list', Listed, members.find('jobs.list')?.list(this.owner) ?? [])
      .filter(({ id, owner, status }) => owner === this.owner && !ENDED.includes(status) && !this.#foreground.has(id))
      .map(({ id, label, startedAt }) => ({ kind: 'job', id, label: withoutProfile(label), startedAt }))
  }

  async stop(id: string): Promise<void> {
    const { members } = this.access
    // The wait begins before the kill, because DSH then sends the agent no notice that would start a turn.
    const ending = members.require('jobs.wait').wait(id, STOP_MS, this.owner)
    await Promise.all([ending, Promise.resolve().then(() => members.require('jobs.kill').kill(id, this.owner))])
  }
}
