import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { LiveSession } from '../../host/port.ts'
import type { Move } from '../../ledger/schema.ts'
import type { MailParts } from '../../mail/parts.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { personLastWroteAt } from '../../sessions/lines/state.ts'
import { HANDED_OFF } from '../../sessions/log/cut-off.ts'
import { type Facts, openTurn } from '../../sessions/log/facts.ts'
import { currentMask } from '../../util/mask.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { waitUntil } from '../../util/wait.ts'
import { refusalFor } from '../../wording/say.ts'
import type { CargoParts } from './cargo.ts'
import { LeftBehind } from './left-behind.ts'
import { forwardReminders, sayWhereItWent } from './old-sessions.ts'
import { completePackage } from './own-words.ts'
import { backgroundLabels, packageOf } from './package.ts'
import { checkAgentRequest, checkNext, handoffFingerprint, requirePackageRead, requireWork } from './request.ts'
import { makeSuccessor } from './successor.ts'

export const HANDOFF_TOOL = 'handoff_session'

const ALL = 'reminders'

export interface Successor {
  readonly sessionId: string
  readonly title: string | undefined
}

function isInHandoffCall(facts: Facts): boolean {
  return openTurn(facts)?.calls.some(call => call.name === HANDOFF_TOOL && call.status === 'running') === true
}

/**
 * The mover carries a handoff out: it records the intent, creates the successor, stops the old session and moves the
 * line. The intent names the successor and every step can be repeated, so a crash never makes a second successor.
 */
export class Mover {
  readonly leftBehind = new LeftBehind()
  readonly #reconciler: Reconciler
  readonly #reminders: Reconciler
  /** This process has already set these successors up. */
  readonly #made = new Set<string>()
  /** The person typed these next steps, by line. The ledger has them masked. */
  readonly #typed = new Map<string, string>()

  constructor(private readonly parts: CargoParts & Pick<MailParts, 'problems' | 'lineStore' | 'activity' | 'post'>) {
    parts.post.completeWith('handoff', ({ to, text }) => completePackage(parts, to, text, this.#typed.get(to)))
    this.#reconciler = new Reconciler('Handing off', parts, line => this.#finish(line))
    this.#reminders = new Reconciler('Moving reminders', parts, () => forwardReminders(parts))
  }

  start(): void {
    const { host, reader, ledger, lines } = this.parts
    // The old session is stopped in the tick in which its `handoff_session` call returns, before it takes another
    // message.
    reader.onChange(facts => {
      const { id } = facts.header
      const move = lines.recordFor(id)?.moving
      if (!move || !this.#made.has(move.to) || lines.forward(id) !== id || isInHandoffCall(facts)) return
      host.live(id)?.queue.halt(HANDED_OFF)
      this.#reconciler.poke(lines.of(id))
    })
    this.#reminders.poke(ALL)
    for (const line of ledger.data.lines) if (line.moving) this.#reconciler.poke(line.id)
  }

  async forPerson(sessionId: string, next: string): Promise<Successor> {
    checkNext(this.parts, next)
    const mask = await currentMask(this.parts.host)
    this.leftBehind.requireNamed(await requireWork(this.parts, sessionId))
    const line = this.parts.lines.of(sessionId)
    const successor = await this.#begin(sessionId, () => {
      this.#typed.set(line, next)
      return { next: mask(next) || undefined }
    })
    await this.#reconciler.exclusive(line, () => this.#finish(line))
    return successor
  }

  /** Returns once the successor exists. The rest follows when the agent's call has returned. */
  async forAgent(facts: Facts, note: string): Promise<Successor> {
    const { host, lines } = this.parts
    const mask = await currentMask(host)
    return this.#begin(facts.header.id, () => {
      checkAgentRequest(this.parts, facts, note)
      this.#typed.delete(lines.of(facts.header.id))
      return { note: mask(note), fingerprint: handoffFingerprint(lines.recordFor(facts.header.id), facts, note) }
    })
  }

  /** A second request for the same session joins the first. */
  #begin(sessionId: string, request: () => Partial<Move>): Promise<Successor> {
    const { host, ledger, lines, lineStore, reader } = this.parts
    const line = lines.of(sessionId)
    return this.#reconciler.exclusive(line, async () => {
      if (lines.current(line) === sessionId && !lines.record(line)?.moving) {
        requirePackageRead(this.parts, sessionId)
        const move: Move = {
          to: `session-${randomUUID()}`,
          at: host.clock.now(),
          stopped: [],
          goalArmed: host.live(sessionId)?.goal()?.armed || undefined,
          ...request(),
        }
        await ledger.update(write => lineStore.set(write, line, { moving: move }))
      }
      const move = lines.record(line)?.moving
      if (move) await this.#prepare(line, move)
      // The reconciler finishes the handoff even if the caller goes no further.
      this.#reconciler.poke(line)
      const id = move?.to ?? lines.current(line)
      return { sessionId: id, title: (await reader.read(id))?.title }
    })
  }

  /**
   * Loads the old session and creates its successor. The old session is not changed yet, so a failure here leaves it
   * whole.
   */
  async #prepare(line: string, move: Move): Promise<{ old: LiveSession; successor: LiveSession }> {
    const { host, ledger, lines, lineStore, activity } = this.parts
    try {
      const id = lines.current(line)
      if (!host.live(id)) await host.load(id)
      const old = host.live(id)
      if (!old) throw new Error('the session could not be loaded')
      const successor =
        (this.#made.has(move.to) && host.live(move.to)) || (await makeSuccessor(this.parts, old, move.to))
      this.#made.add(move.to)
      return { old, successor }
    } catch (error) {
      await ledger.update(write => lineStore.set(write, line, { moving: undefined }))
      activity.touch(line)
      throw refusalFor({ code: 'successor-not-made', params: { cause: await causeOf(error, host) } })
    }
  }

  async #finish(line: string): Promise<void> {
    const { host, ledger, lines, lineStore, reader, post, activity } = this.parts
    const move = lines.record(line)?.moving
    if (!move) return
    const { old, successor } = await this.#prepare(line, move)
    const facts = reader.of(old)
    if (move.fingerprint && isInHandoffCall(facts)) return

    const stopped = await this.#stop(line, move, old)
    const model = old.model()
    const [goal, cwd] = [old.goal(), old.cwd()]
    if (goal) successor.adoptGoal(goal)
    if (cwd && existsSync(cwd)) await successor.moveTo(cwd)
    const text = await packageOf(
      this.parts,
      facts,
      { ...move, next: this.#typed.get(line) || move.next, stopped },
      true,
    )
    // The person may queue another prompt while the moved ones are being saved.
    do await old.queue.movePromptsTo(successor.queue)
    while (old.queue.prompts().length > 0)
    await ledger.update(write => {
      const { to, fingerprint, next } = move
      const at = host.clock.now()
      const personAt = personLastWroteAt(lines.record(line), facts)
      lineStore.completeMove(write, line, {
        from: old.id,
        to,
        at,
        fingerprint,
        next,
        turns: facts.turns.length,
        personAt,
      })
      post.leaveSession(write, line, facts)
      post.send(write, 'handoff', { to: line, at, mode: 'first', loads: true, model, armsGoal: move.goalArmed, text })
    })
    this.#made.delete(move.to)
    sayWhereItWent(this.parts, old)
    activity.touch(line)
    await this.#reminders.run(ALL)
  }

  /**
   * Stops the old session and returns the labels of its background work. They are recorded first, because stopped work
   * is no longer listed.
   */
  async #stop(line: string, move: Move, old: LiveSession): Promise<string[]> {
    const { host, ledger, lineStore } = this.parts
    old.queue.halt(HANDED_OFF)
    old.disarmGoal()
    const running = backgroundLabels(old, await currentMask(host))
    const stopped = [...new Set([...move.stopped, ...running])]
    await ledger.update(write => lineStore.set(write, line, { moving: { ...move, stopped } }))
    await old.stopBackground(old.background())
    // If a tool ignores the stop, the gate denies the old session any further call.
    await waitUntil(() => !old.isRunning())
    return stopped
  }
}
