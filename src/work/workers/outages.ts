import { kindOf } from '../../protocol/mail-ids.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { retryMail } from '../reports/letters.ts'
import { failureOf, nextRetryAt } from '../logs/failures.ts'
import { failedOnReport, providerAwaitedBy, type Waiter, waitersFor } from './waiters.ts'
import type { Using } from '../parts.ts'

interface Outage {
  since: number
  failedRetries: number
  lastFailureAt: number
  /** The provider has answered since its last failure, so the waiters go on without a delay. */
  isOver: boolean
  hasGivenUp: boolean
  /** The one retry that is out. */
  retry?: { readonly line: string; readonly at: number } | undefined
  /** These lines have waited, and have had no answer since. */
  readonly lines: Set<string>
}

/**
 * Tries again, one at a time, the turns of workers and Leaders that a provider has failed. An outage is kept in memory
 * only: after a crash those that were to be retried count as interrupted, and the person continues them.
 */
export class Outages {
  readonly #outages = new Map<string, Outage>()
  readonly #reconciler: Reconciler

  constructor(
    private readonly parts: Using<
      'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'roles' | 'activity' | 'post' | 'tasks' | 'advance'
    >,
  ) {
    this.#reconciler = new Reconciler('Waiting for a provider', parts, provider => this.#step(provider))
  }

  start(): void {
    const { host, reader, ledger, tasks, activity } = this.parts
    const lookAtAll = (): void => {
      for (const provider of [...this.#outages.keys(), ...tasks.all.flatMap(task => providerAwaitedBy(task) ?? [])])
        this.#reconciler.poke(provider)
    }
    reader.onChange(facts => this.#noteAnswer(facts))
    host.on('status', session => {
      const { turns, model } = reader.of(session)
      if (model && !session.isRunning() && failureOf(turns.at(-1)?.end)) this.#reconciler.poke(model.provider)
    })
    activity.onChange((_line, inMidTurn) => inMidTurn || this.#outages.size === 0 || lookAtAll())
    ledger.onChange(lookAtAll)
    lookAtAll()
  }

  /** While a provider is down, no task starts on it. */
  isDown(provider: string): boolean {
    return this.#outages.has(provider) || this.parts.tasks.all.some(task => providerAwaitedBy(task) === provider)
  }

  hasGivenUp(provider: string | undefined): boolean {
    return this.#outages.get(provider ?? '')?.hasGivenUp === true
  }

  /** Says whether this is a Leader whose last turn is going to be tried again without the person. */
  retriesLeader(facts: Facts): boolean {
    const isOutage = failureOf(facts.turns.at(-1)?.end) === 'outage' && !this.hasGivenUp(facts.model?.provider)
    return isOutage && this.parts.roles.isLeader(facts) && failedOnReport(facts)
  }

  /** Another session's answer proves little, since it can have another model. So it counts only after the person acted. */
  #noteAnswer({ header, model, answeredAt, personAt }: Facts): void {
    const outage = model && this.#outages.get(model.provider)
    if (!outage || answeredAt <= outage.lastFailureAt) return
    const hadWaited = outage.lines.has(this.parts.lines.of(header.id))
    const personActed = personAt > outage.lastFailureAt && answeredAt > personAt
    if (!hadWaited && (outage.isOver || !personActed)) return
    outage.isOver = true
    this.#reconciler.poke(model.provider)
  }

  /** Says whether the retry is still to be answered. One that has come to nothing makes the next delay longer. */
  async #isRetryOut(outage: Outage): Promise<boolean> {
    const { host, reader, lines, post } = this.parts
    if (!outage.retry) return false
    const { line, at } = outage.retry
    const id = lines.current(line)
    const facts = await reader.read(id)
    if (facts && facts.answeredAt <= at) {
      const isComing = post
        .waitingFor(line)
        .some(mail => kindOf(mail.id) === 'retry' && !facts.mail.has(mail.id) && !post.holdOn(mail, facts))
      if (isComing || host.live(id)?.isRunning()) return true
      Object.assign(outage, { failedRetries: outage.failedRetries + 1, isOver: false })
      // The tracker may not have paused the task again yet, and the outage must not pass for over meanwhile.
      outage.lastFailureAt = host.clock.now()
    }
    outage.retry = undefined
    return false
  }

  async #step(provider: string): Promise<void> {
    const { host, reader, lines, tasks, activity } = this.parts
    const known = this.#outages.get(provider)
    if (known && (await this.#isRetryOut(known))) return
    const waiters = await waitersFor(this.parts, provider)
    const outage = known ?? (waiters[0] && this.#begin(provider, waiters[0]))
    if (!outage) return
    for (const line of outage.lines) {
      const facts = await reader.read(lines.current(line))
      const isAboutToPause = tasks.all.some(task => task.worker === line && task.state.kind === 'running')
      const isUnanswered = (facts?.answeredAt ?? Infinity) <= outage.lastFailureAt
      if (waiters.some(each => each.line === line) || (isAboutToPause && isUnanswered)) continue
      outage.lines.delete(line)
      activity.setAwaitsRetry(line, false)
    }
    for (const { line, task, end } of waiters) {
      outage.lines.add(line)
      // A refused task waits for the person, and the ledger keeps that pause through a restart.
      activity.setAwaitsRetry(line, !task || failureOf(end) !== 'refusal')
      if (end.time > outage.lastFailureAt) Object.assign(outage, { lastFailureAt: end.time, isOver: false })
    }
    if (outage.lines.size === 0) return this.#end(provider)
    const [next] = waiters.filter(({ line }) => !host.live(lines.current(line))?.isRunning())
    if (next) await this.#retryWhenDue(provider, outage, waiters, next)
  }

  async #retryWhenDue(provider: string, outage: Outage, waiters: readonly Waiter[], oldest: Waiter): Promise<void> {
    const { host, activity } = this.parts
    const now = host.clock.now()
    if (outage.isOver) Object.assign(outage, { since: now, failedRetries: 0, hasGivenUp: false })
    const ends = waiters.map(({ end }) => end)
    const askedUntil = Math.max(...ends.map(({ time, error }) => time + (error?.retryAfterMs ?? 0)))
    if (!outage.isOver && ends.every(end => failureOf(end) === 'refusal')) return
    const lastFailure = { ...oldest.end, time: outage.lastFailureAt, error: undefined }
    const since = outage.since + host.clock.asleepSince(outage.since)
    const due = outage.isOver ? askedUntil : nextRetryAt(since, outage.failedRetries, [...ends, lastFailure])
    if (due === undefined) {
      if (!outage.hasGivenUp) for (const { line } of waiters) activity.touch(line)
      outage.hasGivenUp = true
    } else if (due > now) {
      this.#reconciler.pokeIn(provider, Math.min(due - now, 300_000))
    } else {
      const next = outage.isOver ? oldest : (waiters.find(({ end }) => failureOf(end) === 'outage') ?? oldest)
      outage.retry = { line: next.line, at: now }
      await this.#send(next)
    }
  }

  async #send({ line, task }: Waiter): Promise<void> {
    const { ledger, post } = this.parts
    if (task) return void (await this.parts.advance(task.id, () => ({ kind: 'retried' })))
    await ledger.update(write => post.send(write, 'retry', retryMail(line, 'provider')))
  }

  #begin(provider: string, { end }: Waiter): Outage {
    const outage = {
      since: end.time,
      lastFailureAt: 0,
      failedRetries: 0,
      isOver: false,
      hasGivenUp: false,
      lines: new Set<string>(),
    }
    this.#outages.set(provider, outage)
    return outage
  }

  #end(provider: string): void {
    const { tasks, activity } = this.parts
    this.#outages.delete(provider)
    for (const task of tasks.all) if (task.state.kind === 'pending') activity.touch(task.worker)
  }
}
