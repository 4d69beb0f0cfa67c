import type { Background, LiveSession, SessionHeader } from '../../host/port.ts'
import type { Write } from '../../ledger/ledger.ts'
import type { Unsettled } from '../../ledger/schema.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { openTurn } from '../log/facts.ts'
import type { SessionParts } from '../parts.ts'
import { isSubagent, isTopLevel } from '../roles.ts'
import { backgroundWait, haltOf } from './state.ts'
import type { LineActivity } from './store.ts'

type Parts = Pick<SessionParts, 'host' | 'problems' | 'ledger' | 'reader' | 'roles' | 'lines' | 'lineStore'>

/** `inMidTurn` is true for an event of a turn that is past its first step and has not ended. */
type Listener = (line: string, inMidTurn: boolean) => void

function backgroundRecord(work: readonly Background[]): Omit<Unsettled, 'at'> {
  if (work.length === 0) return { background: false }
  const subagents = work.filter(({ kind }) => kind === 'subagent').map(({ id }) => id)
  return { background: true, backgroundSince: Math.min(...work.map(each => each.startedAt)), subagents }
}

/**
 * This class tells other modules when something happens on a line, and records which lines are unsettled, which means
 * at work. A line that is still unsettled at the next start was interrupted, so no log has to be read to find those.
 */
export class Activity {
  readonly #listeners: Listener[] = []
  readonly #reconciler: Reconciler
  /** These writes mark a line as unsettled. A session's next model request waits for its write. */
  readonly #marking = new Map<string, Promise<unknown>>()
  readonly #awaitingRetry = new Set<string>()

  constructor(private readonly parts: Parts) {
    this.#reconciler = new Reconciler('Recording a line of work', parts, line => this.#record(line))
  }

  /** The listener may run while DSH appends to a log, so it must not change a session. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener)
  }

  touch(line: string): void {
    this.#reconciler.poke(line)
    this.#notify(line, false)
  }

  /** A line that waits for a retry counts as at work, so that after a crash the person continues it like any other. */
  setAwaitsRetry(line: string, awaits: boolean): void {
    if (awaits === this.#awaitingRetry.has(line)) return
    this.#awaitingRetry[awaits ? 'add' : 'delete'](line)
    this.#reconciler.poke(line)
  }

  touchAll(): void {
    const { host, ledger, lines } = this.parts
    if (!ledger.fault) for (const { header } of host.liveSessions()) this.touch(lines.of(this.rootOf(header)))
  }

  start(): void {
    const { host, reader, ledger, lines, lineStore, problems } = this.parts
    const touchOwner = (header: SessionHeader): void => this.touch(lines.of(this.rootOf(header)))
    reader.onChange(facts => {
      // Past a turn's first step the line is already recorded as unsettled, so the ledger needs no look at each event.
      const underWay = facts.step && facts.step.step > 1 && facts.step.turn === openTurn(facts)?.number
      if (underWay && !isSubagent(facts)) this.#notify(lines.of(facts.header.id), true)
      else touchOwner(facts.header)
    })
    host.on('unloaded', session => this.touch(lines.of(session.rootId)))
    host.on('changed', id => this.touch(lines.of(id)))
    host.on('status', session => {
      if (session.isRunning() && isTopLevel(session)) this.#markBusy(session)
      touchOwner(session.header)
    })
    host.hook('beforeStep', async session => void (await this.#marking.get(session.id)))

    const processStart = Math.floor(performance.timeOrigin)
    const recovery = ledger.update(write => {
      for (const line of lineStore.interruptUnsettled(write, processStart)) this.touch(line)
    })
    problems.detach('Recording interrupted sessions', recovery)
    this.touchAll()
  }

  /** Gives the top-level session that a subagent works for, or else the session itself. */
  rootOf(header: SessionHeader): string {
    return this.parts.host.live(header.id)?.rootId ?? ((isSubagent({ header }) && header.parentSession) || header.id)
  }

  /**
   * Call this inside the ledger update that is about to wake a line. The turn then need not wait for a write of its
   * own.
   */
  expectTurn(write: Write, line: string): void {
    const { host, lines, lineStore } = this.parts
    if (host.live(lines.current(line))) lineStore.markUnsettled(write, line, host.clock.now())
  }

  #notify(line: string, inMidTurn: boolean): void {
    for (const listener of this.#listeners) listener(line, inMidTurn)
  }

  #markBusy(session: LiveSession): void {
    const { host, ledger, lines, lineStore, problems } = this.parts
    const line = lines.of(session.id)
    if (lines.current(line) !== session.id || lines.record(line)?.unsettled) return
    const marking = ledger
      .update(write => lineStore.markUnsettled(write, line, host.clock.now()))
      .catch((error: unknown) => problems.failed('Recording a line of work', error))
      .finally(() => this.#marking.delete(session.id))
    this.#marking.set(session.id, marking)
  }

  async #record(id: string): Promise<void> {
    const { host, reader, ledger, lines, lineStore, roles } = this.parts
    const sessionId = lines.current(id)
    const hasMail = ledger.data.mail.some(mail => mail.to === id)
    if (!host.live(sessionId) && !lines.record(id)?.interrupted && !hasMail) return
    const facts = await reader.read(sessionId)
    if (facts && !isTopLevel(facts)) return
    const session = host.live(sessionId)
    const line = lines.record(id)

    const lastEnd = facts?.turns.at(-1)?.end?.time ?? host.clock.now()
    const work = session?.background() ?? []
    const wait = backgroundWait(work, lastEnd + host.clock.asleepSince(lastEnd), host.clock.now())
    if (wait > 0 && wait < Infinity) this.#reconciler.pokeIn(id, wait)
    const awaitsRetry = this.#awaitingRetry.has(id) || undefined
    const busy = session && (awaitsRetry || wait > 0 || session.isRunning() || session.goal()?.armed)
    // The log is saved first, because it can show a finished turn before the disk has it.
    if (!busy && line?.unsettled) await session?.flush()
    if (!busy && session?.isRunning()) return

    const halted = facts && !host.isArchived(sessionId) && haltOf(line, facts)?.kind === 'interrupted'
    const wanted: LineActivity = {
      leader: (facts && facts.turns.length > 0 && roles.isLeader(facts)) || undefined,
      unsettled: busy
        ? { at: line?.unsettled?.at ?? host.clock.now(), ...backgroundRecord(wait > 0 ? work : []), awaitsRetry }
        : undefined,
      interrupted: halted ? (line?.interrupted ?? { at: host.clock.now(), background: false }) : undefined,
    }
    const present: LineActivity = { leader: line?.leader, unsettled: line?.unsettled, interrupted: line?.interrupted }
    if (JSON.stringify(wanted) === JSON.stringify(present)) return
    await ledger.update(write => lineStore.set(write, id, wanted))
  }
}
