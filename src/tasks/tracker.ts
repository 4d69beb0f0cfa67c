import type { ClaimParts } from '../claims/parts.ts'
import { isOpen, isUnderWay, type Task } from '../ledger/schema.ts'
import { HOLDS } from '../mail/holds.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import { lostBackground } from '../sessions/lines/state.ts'
import { type Facts, openTurn } from '../sessions/log/facts.ts'
import { messageOf } from '../util/errors.ts'
import { currentMask } from '../util/mask.ts'
import { Reconciler } from '../util/reconciler.ts'
import { oneLine } from '../util/text.ts'
import { closeTask } from './close.ts'
import { noticeMail, reportMail } from './letters.ts'
import { type Standing, standingOf } from './progress.ts'
import { logsOf, reportOf } from './report.ts'
import { admit, findTask, sendBrief, senderOf } from './start.ts'
import { pendingReminders, removeReminders, stopWork } from './stop-work.ts'
import { callsOf, type TaskTurn, type TaskTurns, turnsOf } from './turns.ts'
import { Verifier } from './verifier.ts'

type Parts = Pick<
  ClaimParts,
  | 'host'
  | 'problems'
  | 'settings'
  | 'ledger'
  | 'reader'
  | 'lines'
  | 'directory'
  | 'activity'
  | 'post'
  | 'claims'
  | 'queue'
  | 'holders'
  | 'claimsRestored'
>

/**
 * Keeps every open task in step with its worker's log, and tells the Leader. It remembers nothing that
 * the ledger and the logs do not, so the same step serves a live event and the first look after a crash.
 */
export class Tracker {
  readonly #reconciler: Reconciler
  readonly verifier: Verifier

  constructor(private readonly parts: Parts) {
    this.#reconciler = new Reconciler('Following a task', parts.problems, worker => this.#step(worker))
    this.verifier = new Verifier(parts)
  }

  start(): void {
    const { host, ledger, activity } = this.parts
    activity.onChange(line => {
      for (const task of ledger.data.tasks) {
        const concerned = task.worker === line || (task.leader === line && task.status === 'waiting')
        if (concerned && isOpen(task)) this.#reconciler.poke(task.worker)
      }
    })
    const lookAtAll = (): void => {
      for (const task of ledger.data.tasks) if (isOpen(task) || task.stopping) this.#reconciler.poke(task.worker)
    }
    host.on('reminders', lookAtAll)
    host.onStop(() => this.#reconciler.stop())
    lookAtAll()
  }

  /** Brings a worker's tasks up to date, then runs `work` while nothing else changes them. */
  async withWorker<T>(worker: string, work: () => Promise<T>): Promise<T> {
    await this.refresh(worker)
    try {
      return await this.#reconciler.exclusive(worker, work)
    } finally {
      this.#reconciler.poke(worker)
    }
  }

  refresh(worker: string): Promise<void> {
    return this.#reconciler.run(worker)
  }

  async #step(worker: string): Promise<void> {
    const { ledger } = this.parts
    for (const { id } of ledger.data.tasks.filter(task => task.worker === worker && task.stopping))
      await stopWork(this.parts, id)
    const open = ledger.data.tasks.filter(task => task.worker === worker && isOpen(task))
    for (const { id } of [...open.filter(isUnderWay), ...open.filter(task => !isUnderWay(task))]) {
      const task = findTask(ledger.data, id)
      if (task && isOpen(task)) await (task.plan ? this.#begin(task) : this.#follow(task))
    }
  }

  async #begin(task: Task): Promise<void> {
    const { ledger, lines, reader } = this.parts
    const leader = await reader.read(lines.current(task.leader))
    if (!leader) return this.#finish(task, { status: 'cancelled', note: "Its Leader's session no longer exists." }, [])
    await admit(this.parts, task.id, leader)
    if (findTask(ledger.data, task.id)?.status !== 'queued') return
    try {
      await sendBrief(this.parts, task, leader)
    } catch (error) {
      await this.#finish(task, { status: 'failed', note: `The worker could not be started: ${messageOf(error)}` }, [])
    }
  }

  async #follow(task: Task): Promise<void> {
    const { host, lines, post, queue, holders } = this.parts
    const sessionId = lines.current(task.worker)
    const logs = await logsOf(this.parts, task)
    // A reminder that fires is queued before it leaves this list, so the list is read before the session's state.
    const before = turnsOf(task, logs).turns
    const seen = before.flatMap(callsOf).filter(call => call.reminder).length
    const reminders = await pendingReminders(this.parts, task, before)
    // A handoff stops the old session's turn, which is not the task's ending.
    if (lines.record(task.worker)?.moving || sessionId !== lines.current(task.worker)) return
    const own = turnsOf(task, logs)
    // A reminder that was set meanwhile brings another look.
    if (own.turns.flatMap(callsOf).filter(call => call.reminder).length > seen) return
    const facts = logs.find(each => each.header.id === sessionId)
    if (!facts)
      return this.#finish(task, { status: 'failed', note: "The worker's session no longer exists." }, own.turns)
    if (own.turns.length === 0) return this.#followQueued(task, facts)
    // It has lost its place in the queue or its reminder, so what it waited to do will never be done.
    if (task.status === 'waiting' && (host.isArchived(sessionId) || holders.halt(task.worker) === 'stopped')) {
      const note = 'The person stopped or archived the worker while it waited.'
      return this.#finish(task, { status: 'cancelled', note }, own.turns)
    }

    const session = host.live(facts.header.id)
    const coming = post
      .waitingFor(task.worker)
      .filter(mail => !facts.mail.has(mail.id) && post.holdOn(mail, facts) !== 'refused')
    const awaited = queue.waitsOf(task.worker).find(wait => wait.at >= (own.turns[0]?.from.time ?? 0))
    const standing = standingOf(
      own,
      {
        startingTurn: session?.isRunning() === true && !openTurn(facts)?.inputs.length,
        awaitsPackage: own.turns.at(-1)?.facts !== facts,
        background: session?.background() ?? [],
        goalArmed: session?.goal()?.armed === true,
        lostBackground: lostBackground(lines.record(task.worker), facts),
        amendmentOnItsWay: coming.some(mail => task.briefs.includes(mail.id)),
        awaitedFile: awaited?.path ?? (coming.some(mail => kindOf(mail.id) === 'claim') ? '' : undefined),
        remindedAt: reminders.find(reminder => !reminder.repeats)?.dueAt,
      },
      Date.now(),
    )
    if (!standing) return
    const hasEnded = standing.status === 'completed' || standing.status === 'failed'
    await this.#settle(task, hasEnded ? this.verifier.judge(task, standing, own.turns) : standing, own, facts)
  }

  async #followQueued(task: Task, facts: Facts): Promise<void> {
    const { ledger, post } = this.parts
    const [id = ''] = task.briefs
    const brief = post.find(id)
    if (!brief) {
      const why = ledger.data.receipts.find(receipt => receipt.id === id)?.discarded ?? ''
      return this.#finish(task, { status: 'cancelled', note: `The brief never reached the worker. ${why}` }, [])
    }
    const hold = post.holdOn(brief, facts)
    if (hold === 'refused')
      return this.#finish(task, { status: 'failed', note: "The worker's session refused to take the brief." }, [])
    const note = hold && HOLDS[hold]
    if (note !== task.note) await this.#change(task, { note }, note !== undefined, facts)
  }

  async #settle(task: Task, standing: Standing, own: TaskTurns, facts: Facts): Promise<void> {
    const { status, note, lookAgainMs } = standing
    if (lookAgainMs !== undefined) this.#reconciler.pokeIn(task.worker, lookAgainMs)
    if (status === 'completed' || status === 'failed' || status === 'cancelled')
      return this.#finish(task, standing, own.turns)
    if (status === 'interrupted' && this.parts.host.isArchived(facts.header.id)) {
      return this.#finish(task, { status: 'cancelled', note: 'The person archived the interrupted worker.' }, own.turns)
    }
    if (status === task.status && (status !== 'waiting' || note === task.note)) return
    const cut = status === 'interrupted' ? [{ session: facts.header.id, turn: facts.turns.at(-1)?.number ?? 0 }] : []
    await this.#change(
      task,
      { status, note, cuts: [...task.cuts, ...cut] },
      status === 'blocked' || status === 'interrupted',
      facts,
    )
  }

  async #change({ id }: Task, change: Partial<Task>, tell: boolean, worker: Facts): Promise<void> {
    const { host, ledger, post } = this.parts
    const mask = await currentMask(host)
    await ledger.update(data => {
      const task = findTask(data, id)
      if (!task) return
      // The person has answered, so a Leader that has not heard yet need not.
      if (task.status === 'blocked' && task.told) post.recall(data, [task.told])
      Object.assign(task, change)
      if (!tell) return
      const notice = noticeMail(task, senderOf(worker.header.id, worker, mask))
      task.told = notice.id
      post.add(data, notice)
    })
  }

  /** The ending and its report are one write, so a crash can neither lose the report nor double it. */
  async #finish(ending: Task, { status, note }: Standing, turns: readonly TaskTurn[]): Promise<void> {
    const { host, ledger, lines, post, activity } = this.parts
    const { id, worker, leader } = ending
    const mask = await currentMask(host)
    if (status === 'cancelled') await removeReminders(this.parts, ending, turns)
    const report = await reportOf(this.parts, ending, turns, mask)
    const last = turns.at(-1)
    this.verifier.stop(id)
    await host.live(lines.current(worker))?.flush()
    await ledger.update(data => {
      const task = findTask(data, id)
      if (!task || !isOpen(task)) return
      const alsoCancelled = closeTask(this.parts, data, task, { status, note: note && oneLine(mask(note), 500), last })
      const mail = reportMail(task, senderOf(lines.current(worker), last?.facts, mask), report, alsoCancelled)
      task.told = mail.id
      post.add(data, mail)
    })
    activity.touch(leader)
    activity.touch(worker)
  }
}
