import type { LiveSession, OutgoingMessage } from '../host/port.ts'
import type { Write } from '../ledger/ledger.ts'
import type { Mail } from '../ledger/schema.ts'
import { kindOf, type MailKind, newMailId } from '../protocol/mail-ids.ts'
import type { Discard, Hold } from '../protocol/reasons/mail.ts'
import type { Facts } from '../sessions/log/facts.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { lull } from '../util/lull.ts'
import { currentMask } from '../util/mask.ts'
import { Reconciler, RETRY_MS } from '../util/reconciler.ts'
import { holdForHalt, outlastsArchiving, ridesWithContinue } from './holds.ts'
import { type DiscardListener, MailStore } from './store.ts'

/** A letter gets its id when it is posted, and then also its time if it has none. */
export type UnsentMail = Omit<Mail, 'id' | 'at'> & Partial<Pick<Mail, 'at'>>

/** The whole of a message, of which the ledger has only a part. */
export type Completion = Pick<OutgoingMessage, 'text' | 'attachments'>

/**
 * Mail is held after this many attempts, because a plugin or a fault can make a session drop every step without end.
 */
const HANDOVERS_BEFORE_HOLD = 2
/**
 * While DSH starts and lists its sessions for the page, a notice loads no session, for at most this long. No work
 * depends on a notice, and its turn would take the one thread from what the person is waiting for.
 */
const START_UP_MS = 3000

/**
 * The post delivers each message once. Mail stays in the ledger until it stands in its target's log. DSH's queue only
 * has a copy, which a restart or a cancel may lose, and which this class then makes again.
 */
export class Post {
  readonly #store: MailStore
  readonly #reconciler: Reconciler
  /** This mail is in the ledger but not yet on disk, so it may not be handed over yet. */
  readonly #unwritten = new Set<string>()
  readonly #removedByPerson = new Set<string>()
  /** This map counts how often each message was handed to DSH without arriving, and says when that last happened. */
  readonly #handovers = new Map<string, { count: number; at: number }>()
  readonly #wokenAfter = new WeakMap<LiveSession, number>()
  /** Another DSH process has the sessions with these ids. */
  readonly #heldElsewhere = new Set<string>()
  readonly #holds: ((mail: Mail) => Hold | undefined)[] = []
  readonly #completers = new Map<MailKind, (mail: Mail) => Promise<Completion>>()
  #hasStartedUp = false

  constructor(
    private readonly parts: Pick<SessionParts, 'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'activity'>,
  ) {
    this.#store = new MailStore(parts.ledger)
    this.#reconciler = new Reconciler('Delivering mail', parts, line => this.#deliver(line))
  }

  start(): void {
    const { host, reader, ledger, lines, activity, problems } = this.parts
    activity.onChange(line => this.waitingFor(line).length > 0 && this.#reconciler.poke(line))
    // These two listeners cannot wait for the reconciler, because DSH may start the queue in the same tick.
    host.on('loaded', session => this.#withdrawUnwanted(session))
    host.on('status', session => session.isRunning() || this.#withdrawUnwanted(session))
    host.on('removed', id => {
      const mail = this.find(id)
      if (!mail) return
      this.#removedByPerson.add(id)
      this.#reconciler.poke(mail.to)
    })
    host.on('edited', (id, text) => {
      const keep = async (): Promise<void> => {
        const masked = (await currentMask(host))(text)
        await ledger.update(write => this.#store.replaceText(write, id, masked))
      }
      problems.detach('Keeping an edit of queued mail', keep())
    })
    host.hook('admitsMail', (session, id) => {
      const wanted = kindOf(id) === 'moved' || this.find(id)?.to === lines.of(session.id)
      return wanted && !reader.of(session).mail.has(id)
    })
    host.hook('setupFor', id => {
      const mail = this.find(id)
      if (!mail) return { passive: true }
      // Only a new brief sends the worker back to its own folder. After an amendment, the worker goes on where it is.
      const atRoot = kindOf(id) === 'brief' && !mail.after
      return { model: mail.model, armsGoal: mail.armsGoal, atRoot, passive: mail.mode === 'inject' }
    })
    for (const mail of ledger.data.mail) activity.touch(mail.to)
    const startedUp = lull(START_UP_MS).then(() => {
      this.#hasStartedUp = true
      for (const mail of ledger.data.mail) this.#reconciler.poke(mail.to)
    })
    problems.detach('Delivering mail', startedUp)
  }

  /** Call this inside a ledger update, so that the mail and its cause are one write. Delivery follows by itself. */
  add(write: Write, mail: Mail): void {
    this.#store.add(write, mail)
    this.#unwritten.add(mail.id)
    const { ledger, activity } = this.parts
    if (mail.mode !== 'inject') activity.expectTurn(write, mail.to)
    void ledger.flushed().then(async written => {
      this.#unwritten.delete(mail.id)
      if (!written) return
      await this.#reconciler.run(mail.to)
      activity.touch(mail.to)
    })
  }

  /** Adds mail under a new id. */
  send(write: Write, kind: MailKind, mail: UnsentMail): void {
    this.add(write, { id: newMailId(kind), at: this.parts.host.clock.now(), ...mail })
  }

  /** Takes back mail that has not reached the conversation. Call this inside a ledger update. */
  recall(write: Write, ids: readonly string[]): void {
    for (const { id, to } of this.#store.remove(write, ids)) {
      this.#handovers.delete(id)
      this.#reconciler.poke(to)
    }
  }

  /** Call this inside the ledger update that gives a line a new session. `facts` are the old session's. */
  leaveSession(write: Write, line: string, facts: Facts): void {
    // Mail that the old session took is not in the successor's log, and would be delivered again.
    const taken = this.waitingFor(line).filter(mail => facts.mail.has(mail.id))
    this.#store.close(write, taken)
    const obsolete = this.waitingFor(line).flatMap(mail => (mail.forSession ? mail.id : []))
    this.recall(write, obsolete)
  }

  onDiscard(listener: DiscardListener): void {
    this.#store.onDiscard(listener)
  }

  /** Adds a reason for which mail waits. Its owner touches the line when the reason is gone. */
  holdWhile(hold: (mail: Mail) => Hold | undefined): void {
    this.#holds.push(hold)
  }

  /** `complete` adds to mail of this kind what the ledger must not hold, each time that mail is handed over. */
  completeWith(kind: MailKind, complete: (mail: Mail) => Promise<Completion>): void {
    this.#completers.set(kind, complete)
  }

  find(id: string): Mail | undefined {
    return this.parts.ledger.data.mail.find(mail => mail.id === id)
  }

  waitingFor(line: string): Mail[] {
    return this.parts.ledger.data.mail.filter(mail => mail.to === line)
  }

  /** Says why mail will not arrive until the person does something. `facts` are those of the mail's target. */
  holdOn(mail: Mail, facts: Facts): Hold | undefined {
    const session = this.parts.host.live(facts.header.id)
    const held = this.#withheld(mail, facts)
    if (held) return held
    if (!session && !mail.loads) return { code: 'held-offline' }
    if (!session && this.#heldElsewhere.has(facts.header.id)) return { code: 'held-elsewhere' }
    return mail.mode === 'inject' && !session?.isRunning() ? { code: 'held-idle' } : undefined
  }

  #withheld(mail: Mail, facts: Facts): Hold | undefined {
    const { host } = this.parts
    if (host.isArchived(facts.header.id)) return { code: 'held-archived' }
    const handovers = this.#handovers.get(mail.id)
    const session = host.live(facts.header.id)
    const withHost = session?.queue.hasTaken(mail.id) || session?.queue.mail().includes(mail.id)
    const refused = !withHost && handovers && handovers.count >= HANDOVERS_BEFORE_HOLD && facts.personAt < handovers.at
    return this.#mustWait(mail, facts) ?? (refused ? { code: 'held-refused' } : undefined)
  }

  #mustWait(mail: Mail, facts: Facts): Hold | undefined {
    const halt = holdForHalt(mail, this.parts.lines.record(mail.to), facts)
    // What changed while a session stood still goes into the first request after Continue, and not into the second.
    const goesAlong = halt?.code === 'held-interrupted' && ridesWithContinue(mail, this.waitingFor(mail.to), facts)
    return (goesAlong ? undefined : halt) ?? this.#holds.map(hold => hold(mail)).find(Boolean)
  }

  #withdrawUnwanted(session: LiveSession): void {
    const { host, reader, lines } = this.parts
    const facts = reader.of(session)
    for (const id of session.queue.mail().filter(each => kindOf(each) !== 'moved')) {
      const mail = this.find(id)
      const here = mail && lines.current(mail.to) === session.id && !facts.mail.has(id) && !host.isArchived(session.id)
      if (here && !this.#mustWait(mail, facts)) continue
      session.queue.withdraw(id)
      this.#handovers.delete(id)
    }
  }

  async #deliver(line: string): Promise<void> {
    const { host, reader, lines } = this.parts
    const sessionId = lines.current(line)
    const facts = await reader.read(sessionId)
    const completions = new Map<string, Completion>()
    for (const mail of this.waitingFor(line).filter(({ id }) => !facts?.mail.has(id))) {
      const complete = this.#completers.get(kindOf(mail.id))
      if (complete) completions.set(mail.id, await complete(mail))
    }
    if (lines.current(line) !== sessionId) return this.#reconciler.poke(line)
    const isWhole = ({ id }: Mail): boolean => !this.#completers.has(kindOf(id)) || completions.has(id)
    const waiting = this.waitingFor(line).filter(mail => !this.#unwritten.has(mail.id))

    const isArchived = host.isArchived(sessionId)
    const why: Discard = { code: !facts ? 'target-gone' : isArchived ? 'target-archived' : 'removed-from-queue' }
    const arrived = waiting.filter(mail => facts?.mail.has(mail.id))
    const isLost = (mail: Mail): boolean => !facts || (isArchived && !outlastsArchiving(mail))
    const discarded = waiting.filter(
      mail => !arrived.includes(mail) && (isLost(mail) || this.#removedByPerson.has(mail.id)),
    )
    const first = this.waitingFor(line).find(mail => mail.mode === 'first' && !facts?.mail.has(mail.id))
    const due = waiting.filter(isWhole).filter(mail => {
      if (!facts || (first && mail !== first && !ridesWithContinue(mail, waiting, facts))) return false
      if (arrived.includes(mail) || discarded.includes(mail) || this.#withheld(mail, facts)) return false
      return mail.after === undefined || facts.mail.has(mail.after) || !this.find(mail.after)
    })

    const session = host.live(sessionId)
    const completed = due.map(mail => ({ ...mail, ...completions.get(mail.id) }))
    if (session) this.#handOver(session, completed)
    if (discarded.length > 0) await this.#close(line, discarded, why)
    if (session && discarded.length > 0) this.#withdrawUnwanted(session)
    if (arrived.length > 0) {
      await session?.flush()
      await this.#close(line, arrived)
    }
    // Loading is itself a change on the line, so the handover follows in the next step.
    const loads = due.some(mail => mail.loads && (this.#hasStartedUp || kindOf(mail.id) !== 'notice'))
    if (!session && loads) await this.#load(line, sessionId)
  }

  async #load(line: string, sessionId: string): Promise<void> {
    const { host, activity } = this.parts
    if ((await host.load(sessionId)) === 'loaded') return void this.#heldElsewhere.delete(sessionId)
    this.#reconciler.pokeIn(line, RETRY_MS)
    if (this.#heldElsewhere.has(sessionId)) return
    this.#heldElsewhere.add(sessionId)
    activity.touch(line)
  }

  #handOver(session: LiveSession, due: readonly Mail[]): void {
    this.#withdrawUnwanted(session)
    const queued = new Set(session.queue.mail())
    // A turn takes its messages in the tick that starts it, so what goes with that turn is queued before, without waking.
    const first = due.find(mail => mail.mode === 'first')
    for (const mail of first ? [...due.filter(each => each !== first), first] : due) {
      if (queued.has(mail.id) || session.queue.hasTaken(mail.id)) continue
      session.queue.hand(mail, first && mail !== first && !session.isRunning() ? 'inject' : mail.mode)
      const count = (this.#handovers.get(mail.id)?.count ?? 0) + 1
      this.#handovers.set(mail.id, { count, at: this.parts.host.clock.now() })
    }
    // After a turn that failed, DSH does not start what is still queued, so the session has to be woken.
    if (session.isRunning() || !due.some(mail => mail.mode !== 'inject' && queued.has(mail.id))) return
    // A session is woken once for each turn, because one that is compacting also counts as idle and wakes only
    // afterwards.
    const turns = this.parts.reader.of(session).turns.length
    if (this.#wokenAfter.get(session) !== turns) session.queue.wake()
    this.#wokenAfter.set(session, turns)
  }

  async #close(line: string, mails: readonly Mail[], discarded?: Discard): Promise<void> {
    await this.parts.ledger.update(write => this.#store.close(write, mails, discarded))
    for (const { id } of mails) {
      this.#handovers.delete(id)
      this.#removedByPerson.delete(id)
    }
    this.parts.activity.touch(line)
  }
}
