// Plans and their tasks without a host and without git. The records change only through the real rules, and a commit is
// the list of the edits that it holds. Each method plays one step of the plugin's, a worker's or the person's.
import * as v from 'valibot'
import { isSealed, mergedAs, Plan, tipOf } from '../../src/ledger/plan.ts'
import { isCompleted, isGivenUp, isOpen, isUnderWay, Task } from '../../src/ledger/task.ts'
import { Refusal } from '../../src/protocol/refusal.ts'
import { mayGoBack } from '../../src/work/model/after-end.ts'
import { decide } from '../../src/work/model/decide.ts'
import { dependentsOf } from '../../src/work/model/dependents.ts'
import { eventOfWork } from '../../src/work/model/events.ts'
import { planToMerge } from '../../src/work/model/merging.ts'
import { arrivedAs, isDiscarded, placeOf, roundsOf } from '../../src/work/model/places.ts'
import { bearingOf, discardOf, mayBeCancelled } from '../../src/work/model/request.ts'
import { beingProved, dueIn } from '../../src/work/model/standing.ts'
import { lonePlan, offeredCommit, pieceOf, piecesOf, transition } from '../../src/work/model/transitions.ts'
import { requireAmendable } from '../../src/work/workers/amend.ts'

export const PASSED = { passed: true, ended: { code: 'exited', params: { exitCode: 0 } }, output: '' }
export const FAILED = { passed: false, ended: { code: 'exited', params: { exitCode: 1 } }, output: 'bad' }
export const GOOD = { passed: ['test'], doubts: [] }
export const BAD = { passed: [], failed: { command: 'test', run: FAILED }, doubts: [] }
export const NO_CHANGES = {
  names: [],
  files: 0,
  deletedFiles: 0,
  addedLines: 0,
  removedLines: 0,
  leftOut: [],
  leftOutMore: 0,
}

const TERMS = { leader: 'l', createdAt: 0, repository: '/project', target: 'main', folder: '', base: 'start' }
const FILES = { names: ['a.txt'], more: 0 }

function freeze(value: any) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze)
  return value
}

/** A record is written and read again, as through a restart. */
const stored = (schema: any, record: object) => freeze(v.parse(schema, JSON.parse(JSON.stringify(record))))

const newWork = (id: string) => ({ id, title: id, state: { kind: 'working' } }) as const

function newTask(id: string, more: object) {
  const state = { kind: 'pending', order: { brief: 'Do it.', mode: 'queue' } }
  const names = { id, title: id, leader: 'l', worker: id, firstSession: id, work: id, createdAt: 0 }
  const check = { command: 'test', runs: 0 }
  return stored(Task, { ...names, state, check, after: [], briefs: [], interruptedAfter: [], ...more })
}

/** Gives nothing where the plugin refuses. */
function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask()
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

export class World {
  data: { tasks: any[]; plans: any[] } = { tasks: [], plans: [] }
  /** The person's branch is at this commit. */
  target = 'start'
  commits = new Map<string, string[]>([['start', []]])
  /** Each edit that was ever saved has the id of its work. */
  edits = new Map<string, string>()
  /** The stages have judged these commits of single works, and these merged results, without a failure. */
  accepted = new Set<string>()
  vouched = new Set<string>()
  /** The result of every slow step stays here, so that it can arrive later, or again. */
  results: ((world: World) => unknown)[] = []
  /** While this is set, the result of a slow step does not arrive by itself. */
  isSlow = false
  /** This is called after each event of a plan. `after` is missing where the event did not hold. */
  onEvent: (event: any, before: any, after: any[] | undefined) => void = () => {}
  count = 0

  /** The plan `P` has a task for each key, which waits for the tasks that the key's value names. */
  static ofPlan(order: Record<string, string[]>, terms = {}) {
    const world = new World()
    const works = Object.keys(order).map(newWork)
    const plan = { ...TERMS, id: 'P', title: 'Plan', state: { kind: 'open' }, works, landed: [], ...terms }
    const tasks = Object.entries(order).map(([key, after]) => newTask(key, { after, plan: { id: 'P', key } }))
    world.data = { tasks, plans: [stored(Plan, plan)] }
    return world
  }

  static ofLoneTask(id = 'a') {
    const world = new World()
    world.data = { tasks: [newTask(id, {})], plans: [stored(Plan, lonePlan(TERMS, newWork(id)))] }
    return world
  }

  /** The copy goes on by itself, with no result on its way. */
  copy(): World {
    const { data, target, count } = this
    const [commits, edits] = [new Map(this.commits), new Map(this.edits)]
    return Object.assign(new World(), { data, target, count, commits, edits })
  }

  task = (id: string) => this.data.tasks.find(task => task.id === id)
  plan = (id = 'P') => this.data.plans.find(plan => plan.id === id)
  place = (work: string): any => placeOf(this.data, { work })
  work = (id: string) => this.place(id).work
  due = (id = 'P'): any => dueIn(this.data, this.plan(id))
  editsIn = (commit: string) => this.commits.get(commit)
  changeOf = ({ base, saved }) => this.editsIn(saved).filter(edit => !this.editsIn(base).includes(edit))

  commit(parent: string, edits: string[]) {
    if (edits.length === 0) return parent
    const id = `commit-${++this.count}`
    this.commits.set(id, [...this.editsIn(parent), ...edits])
    return id
  }

  tell(id: string, event: any) {
    const plan = this.plan(id)
    const records = transition(this.data, plan, event)?.map(record => stored(Plan, record))
    if (records) this.data = { ...this.data, plans: this.data.plans.flatMap(each => (each === plan ? records : each)) }
    this.onEvent(event, plan, records)
    return records !== undefined
  }

  tellWork(work: string, event: any) {
    this.tell(this.place(work).plan.id, { kind: 'about-work', work, event })
  }

  /** Applies an observation as the store of tasks does, and gives the effects. */
  see(id: string, seen: any): readonly any[] {
    const before = this.task(id)
    const newMailId = (kind: string) => `${kind}-${++this.count}`
    const { task, effects } = decide(before, seen, { now: 7, newMailId, ...bearingOf(this.data, before) })
    if (task === before) return effects
    this.data = { ...this.data, tasks: this.data.tasks.map(each => (each === before ? stored(Task, task) : each)) }
    const event = eventOfWork(before, task, 7)
    if (event) this.tellWork(task.work, event)
    if (effects.some(({ kind }) => kind === 'cancel-dependents'))
      for (const later of this.data.tasks.filter(({ after }) => after.includes(id)))
        this.see(later.id, { kind: 'predecessor-ended', task: id })
    return effects
  }

  #arrives(result: (world: World) => unknown) {
    this.results.push(result)
    if (!this.isSlow) result(this)
  }

  #tipFor(work: string) {
    const { plan } = this.place(work)
    return plan.isLone ? this.target : tipOf(plan)
  }

  /** Starts a task that nothing holds back. */
  start(id: string) {
    const { state, after, work } = this.task(id)
    const isHeld = after.some(each => isOpen(this.task(each)) || !arrivedAs(this.place(each)))
    if (state.kind !== 'pending' || isHeld || roundsOf(this.data, this.work(work)).some(isUnderWay)) return
    this.see(id, { kind: 'obstacle' })
    const tip = this.#tipFor(work)
    const checkout = { bay: '/bay', path: `/bay/${work}`, files: 'present', base: tip, saved: tip }
    if (this.work(work).checkout) this.save(work)
    else this.tellWork(work, { kind: 'checkout-changed', checkout })
    this.see(id, { kind: 'worker-ready' })
  }

  /** Saves a checkout, with or without a new edit in it. One that was removed is made again first. */
  save(work: string, isChanged = false) {
    if (!this.work(work).checkout) return
    if (this.work(work).checkout.files === 'removed') {
      const { checkout } = this.work(work)
      const tip = checkout.isKept && !mergedAs(this.place(work).plan) ? undefined : this.#tipFor(work)
      const made = { ...checkout, ...(tip && { base: tip, saved: tip }), files: 'present' }
      this.tellWork(work, { kind: 'checkout-changed', checkout: made })
    }
    const { checkout } = this.work(work)
    const edits = isChanged ? [`${work}-${++this.count}`] : []
    for (const edit of edits) this.edits.set(edit, work)
    const saved = this.commit(checkout.saved, edits)
    this.tellWork(work, { kind: 'saved', checkout: { ...checkout, saved }, isChanged })
  }

  judge(work: string, verdict: any = GOOD) {
    const commit = this.work(work).checkout?.saved
    if (!commit) return
    if (!verdict.failed) this.accepted.add(commit)
    this.#arrives(world => world.tellWork(work, { kind: 'judged', commit, verdict }))
  }

  /** The worker says that it is done, and its work is saved and judged. */
  finish(id: string, verdict: any = GOOD, isChanged = true) {
    const turn = { session: id, turn: ++this.count }
    const done = { kind: 'worker-seen', progress: { status: 'completed' }, lastTurn: turn, newestTurn: turn }
    const request = this.see(id, { ...done, answered: true }).find(({ kind }) => kind === 'verify')
    if (!request) return
    const { work, check } = this.task(id)
    this.save(work, isChanged)
    this.judge(work, verdict)
    this.#arrives(world => {
      const run = verdict.failed ? FAILED : PASSED
      const sentBack = world.see(id, { ...request, kind: 'verified', command: check?.command, run })
      if (sentBack.length === 0) world.see(id, { ...done, answered: true })
      world.prove()
    })
  }

  /** Proves each task that waits for that. */
  prove() {
    for (const { id, check } of this.data.plans.flatMap(plan => beingProved(this.data, plan))) {
      const proof = { label: 'proved', commit: this.work(id).checkout.saved, check: check.command, at: 7 }
      this.#arrives(world => world.tellWork(id, { kind: 'proved', proof }))
    }
  }

  /** Runs these tasks to their end, one after the other. */
  complete(...ids: string[]) {
    for (const id of ids) {
      this.start(id)
      this.finish(id)
    }
    return this
  }

  amend(id: string) {
    const parts: any = { ledger: this, host: { isArchived: () => false }, lines: { current: line => line } }
    const terms = { text: 'More.' }
    if (unlessRefused(() => (requireAmendable(parts, this.task(id), terms), true)))
      this.see(id, { kind: 'amended', ...terms })
  }

  /** Dispatches a further round of a work that is in no plan, or no longer. */
  addRound(work: string, more = {}) {
    if (!this.place(work).plan.isLone || !this.work(work).checkout) return undefined
    const task = newTask(`${work}${++this.count}`, { work, worker: work, ...more })
    this.data = { ...this.data, tasks: [...this.data.tasks, task] }
    return task.id
  }

  /** Adds a task to the plan `P`, which starts from the work of the task `earlier`, if that is one of the plan's. */
  addTask(earlier?: string) {
    if (!this.plan()) return
    const key = `added${++this.count}`
    const after = this.task(earlier)?.plan && !isGivenUp(this.task(earlier)) ? [earlier] : []
    if (!this.tell('P', { kind: 'works-added', works: [newWork(key)] })) return
    this.data = { ...this.data, tasks: [...this.data.tasks, newTask(key, { after, plan: { id: 'P', key } })] }
  }

  #stop(id: string) {
    const { briefs } = this.task(id)
    if (!mayBeCancelled(this.data, this.task(id))) return
    const lastTurn = briefs.length > 0 ? { session: id, turn: ++this.count } : undefined
    this.see(id, { kind: 'cancelled', by: 'leader', lastTurn })
    this.#arrives(world => world.see(id, { kind: 'work-stopped' }))
  }

  cancel(id: string) {
    if (!mayBeCancelled(this.data, this.task(id))) return
    for (const task of [this.task(id), ...dependentsOf(this.data, this.task(id))]) this.#stop(task.id)
  }

  discard(id: string) {
    const ids = unlessRefused(() => discardOf(this.data, this.task(id) ?? this.plan(id)))?.discarded.map(
      task => task.id,
    )
    const discard = (world: World) => ids?.forEach(each => world.see(each, { kind: 'discarded' }))
    discard(this)
    for (const each of ids ?? []) this.#stop(each)
    this.#arrives(discard)
  }

  /** Removes a checkout whose work has arrived or is discarded. */
  retire(id: string) {
    const { plan, work } = this.place(id)
    const mayGo = (isDiscarded(work) || arrivedAs({ plan, work })) && !roundsOf(this.data, work).some(isOpen)
    if (!mayGo || work.checkout?.files !== 'present') return
    const checkout = { ...work.checkout, files: 'removed', isKept: !mergedAs(plan) }
    this.tellWork(id, { kind: 'checkout-changed', checkout })
  }

  /** A piece that lies on the commit before it keeps its own commit. */
  #combine(pieces: any[], tip: string) {
    let commit = tip
    return pieces.map(piece => {
      commit = piece.base === commit ? piece.saved : this.commit(commit, this.changeOf(piece))
      return { ...piece, commit }
    })
  }

  /** Puts these works on the plan's branch, whether or not they may land. */
  land(works: string[], id = 'P') {
    const from = tipOf(this.plan(id))
    const taken = this.#combine(works.map(this.work).flatMap(pieceOf), from)
    this.#arrives(world => world.tell(id, { kind: 'landed', from, taken }))
  }

  /** The task's work conflicts with the branch that it goes to, which is then merged into its checkout. */
  sendBack(id: string) {
    const task = this.task(id)
    const { plan, work } = this.place(task.work)
    if (!isCompleted(task) || isSealed(plan) || (!plan.isLone && work.state.kind === 'landed')) return
    const [{ checkout }, tip] = [work, this.#tipFor(work.id)]
    const isOvertaken = !plan.isLone && checkout.base !== tip
    if (checkout.base !== tip) {
      const saved = this.commit(tip, this.changeOf(checkout))
      const conflict = { files: FILES.names, before: checkout.saved, after: saved }
      this.tellWork(work.id, { kind: 'saved', checkout: { ...checkout, base: tip, saved, conflict }, isChanged: true })
    }
    if (mayGoBack(task, isOvertaken)) this.see(id, { kind: 'conflicted', files: FILES, isOvertaken })
    else if (!plan.isLone)
      this.see(id, { kind: 'not-landed', why: { code: 'merge-conflict', params: { target: 'P', files: FILES } } })
  }

  /** Ends the plan, whether or not it may end. */
  finishPlan(verdict: any = GOOD, id = 'P') {
    const plan = this.plan(id)
    const event = { kind: 'finished', from: tipOf(plan), at: 7, check: plan.check, setup: plan.setup, verdict }
    this.#arrives(world => world.tell(id, { ...event, changes: NO_CHANGES }))
  }

  /** Does the one thing that is due in the plan `P`, and says whether there was any. */
  step(verdict: any = GOOD) {
    this.prove()
    const due = this.plan() && this.due()
    if (due?.kind === 'move-branch') this.tell('P', { kind: 'branch-moved', to: tipOf(this.plan()) })
    if (due?.kind === 'remove-branch') this.tell('P', { kind: 'branch-moved', to: undefined })
    if (due?.kind === 'tell-of-budget') this.tell('P', { kind: 'noted', note: { toldOfBudget: due.why.params.budget } })
    if (due?.kind === 'finish') this.finishPlan(verdict)
    if (due?.kind === 'land') {
      const ids: string[] = due.batch.map(({ id }) => id)
      const isAccepted = (id: string) => this.work(id).state.kind === 'accepted'
      for (const id of ids.filter(each => !isAccepted(each))) {
        this.save(id)
        this.judge(id, verdict)
      }
      if (verdict.failed) this.sendBack(ids[0])
      else this.land(ids.filter(isAccepted))
    }
    return due !== undefined
  }

  /** Lets the queue work until nothing is due. */
  settle(verdict: any = GOOD) {
    for (let steps = 0; this.step(verdict); steps++)
      if (steps > 30) throw new Error(`The queue does not come to rest: ${JSON.stringify(this.due())}`)
    return this
  }

  /**
   * A merge goes as far as the start of the move. Its later events are sent even where an earlier one did not hold, or
   * where the check failed. A check that `isOneOff` is not recorded.
   */
  beginMerge(subject: string, verdict: any = GOOD, isOneOff = false) {
    const id = unlessRefused(() => planToMerge(this.data, this.task(subject) ?? this.plan(subject)))?.id
    if (!id) return this
    if (this.plan(id).isLone && this.work(id).checkout?.files === 'present') this.save(id)
    if (isSealed(this.plan(id))) return this
    const [plan, base] = [this.plan(id), this.target]
    const landed = this.#combine(piecesOf(plan), base).map(({ work, commit }) => ({ task: work.id, commit }))
    const [from, commit] = [offeredCommit(plan), tipOf({ base, landed })]
    const recorded = isOneOff || commit === base ? undefined : verdict
    if (!verdict.failed) this.vouched.add(commit)
    this.#arrives(world => world.tell(id, { kind: 'combined', from, at: 7, base, landed, verdict: recorded }))
    const kind = commit === base ? 'found-delivered' : 'delivery-begun'
    this.#arrives(world => world.tell(id, { kind, from: commit, verdict }))
    return this
  }

  /** Ends a move. The person's branch moves only forward, and only where a move is recorded. */
  endMove(id: string, succeeds = true) {
    const plan = this.plan(id)
    const moves = succeeds && plan.base === this.target
    if (moves && plan.state.kind === 'delivering') this.target = tipOf(plan)
    this.tell(id, { kind: moves ? 'delivered' : 'delivery-given-up' })
    return this
  }

  merge(subject: string) {
    const id = this.task(subject) ? this.place(this.task(subject).work).plan.id : subject
    return this.beginMerge(subject).endMove(id)
  }

  /** The plan conflicts with the target, and starts again from there. */
  restart(id = 'P') {
    const event = { kind: 'restarted', from: offeredCommit(this.plan(id)), base: this.target, landed: [] }
    this.#arrives(world => world.tell(id, event))
  }

  personCommits() {
    this.target = this.commit(this.target, [`person-${++this.count}`])
    return this
  }
}
