/** A claim lapses by the state of its line. This file gives that state synchronously, without reading a log. */
import { reasonOfTask, taskUnderWay } from '../ledger/task.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import { haltOf } from '../sessions/lines/state.ts'
import type { Facts } from '../sessions/log/facts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import type { Holder } from './lapse.ts'

export class Holders {
  /** This map says when each session that is not loaded was last active. A deleted session maps to `undefined`. */
  readonly #stored = new Map<string, number | undefined>()

  constructor(private readonly parts: Pick<SessionParts, 'host' | 'ledger' | 'reader' | 'lines'>) {}

  /** Reads when a line that is not loaded was last active, because `of` is synchronous and cannot read a log. */
  async learn(line: string): Promise<void> {
    const { host, reader, lines } = this.parts
    const id = lines.current(line)
    if (!host.live(id) && !this.#stored.has(id)) this.#stored.set(id, (await reader.read(id))?.updatedAt)
  }

  of(line: string): Holder {
    const { host, ledger, lines } = this.parts
    const id = lines.current(line)
    const facts = this.#facts(line)
    const delegating = this.#isDelegating(line)
    const { mail, tasks } = ledger.data
    const task = taskUnderWay(tasks, line)
    // The plugin retries one worker at a time, so the others log nothing while they wait for their provider.
    const isActive = delegating || (task && reasonOfTask(task)?.code === 'provider-failed')
    const loggedAt = facts?.updatedAt ?? this.#stored.get(id) ?? 0
    // Unfinished work could not go on while DSH was not running.
    const isUnfinished = task !== undefined || this.halt(line) === 'interrupted'
    return {
      archived: host.isArchived(id),
      activeAt: isActive ? host.clock.now() : Math.max(loggedAt, isUnfinished ? performance.timeOrigin : 0),
      asleepSince: time => host.clock.asleepSince(time),
      task: task?.id,
      restedAt: delegating ? 0 : this.#restedAt(line, facts),
      jobs: Array.from(facts?.jobs ?? [], ([job, { ended }]) => (ended ? [] : job)).flat(),
      awaits(mailId) {
        const turn = facts?.turns[facts.mail.get(mailId)?.turnIndex ?? -1]
        return turn ? !turn.end || turn.end.kind === 'interrupted' : mail.some(each => each.id === mailId)
      },
    }
  }

  isWorking(line: string): boolean {
    const { host, lines } = this.parts
    return host.live(lines.current(line))?.isRunning() === true || this.#isDelegating(line)
  }

  /** Says why a line may not be woken now, if anything forbids that. */
  halt(line: string): 'stopped' | 'interrupted' | undefined {
    const record = this.parts.lines.record(line)
    const facts = this.#facts(line)
    return facts ? haltOf(record, facts)?.kind : record?.interrupted && 'interrupted'
  }

  #facts(line: string): Facts | undefined {
    const { host, reader, lines } = this.parts
    const session = host.live(lines.current(line))
    return session && reader.of(session)
  }

  #isDelegating(line: string): boolean {
    const { host, lines } = this.parts
    return host.live(lines.current(line))?.hasSubagents() === true
  }

  /** Gives `Holder.restedAt`. A crash or a handoff ends a turn but not its work, so neither counts as a rest. */
  #restedAt(line: string, facts: Facts | undefined): number {
    const { ledger, lines } = this.parts
    const aboutToGoOn = ledger.data.mail.some(mail => mail.to === line && mail.mode === 'first')
    if (aboutToGoOn || lines.record(line)?.moving || this.halt(line) === 'interrupted') return 0
    if (!facts || !this.isWorking(line)) return Infinity
    // A turn that a subagent's notice started carries on the work of the turn before it.
    const last = facts.turns.at(-1)
    const fresh = last?.inputs.some(input => input.opens && input.author !== 'background')
    const end = last?.end ?? (fresh ? facts.turns.at(-2)?.end : undefined)
    const wasCutOff = end?.kind === 'interrupted' || last?.inputs.some(input => kindOf(input.id) === 'continue')
    return end && !wasCutOff ? end.time : 0
  }
}
