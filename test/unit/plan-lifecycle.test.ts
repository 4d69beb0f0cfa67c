// Properties of the way from saved work to delivered work. `SEED=7 RUNS=20000` gives them other sequences, and more.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { tipOf } from '../../src/ledger/plan.ts'
import { isCompleted, isGivenUp, isOpen } from '../../src/ledger/task.ts'
import { allPlaces, isDiscarded, placeOf, presentRoundsOf, roundsOf } from '../../src/work/model/places.ts'
import { hasLanded, isAbandoned, statusOfPlan } from '../../src/work/model/standing.ts'
import { BAD, GOOD, World } from './plan-world.ts'

/** A step picks its task, its work and its plan by the number `n`, among those that there are by then. */
interface Choice {
  readonly task: string
  readonly work: string
  readonly plan: string
  readonly verdict: object
  readonly n: number
  readonly flag: boolean
}

const subjectOf = (world: World, { task, work }: Choice) => (world.place(work).plan.isLone ? task : 'P')

/** Each step has its weight. Any of them can come at any time, fitting or not. */
const STEPS: Record<string, [number, (world: World, choice: Choice) => unknown]> = {
  start: [3, (world, { task }) => world.start(task)],
  finish: [3, (world, { task, verdict, flag }) => world.finish(task, verdict, flag)],
  run: [6, (world, { task, verdict, flag }) => (world.start(task), world.finish(task, verdict, flag))],
  runAll: [5, (world, { flag }) => runAll(world, flag)],
  save: [4, (world, { work, flag }) => world.save(work, flag)],
  judge: [3, (world, { work, verdict }) => world.judge(work, verdict)],
  queue: [6, (world, { verdict }) => world.step(verdict)],
  landAny: [3, (world, { work }) => world.land([work], world.place(work).plan.id)],
  finishAny: [1, (world, { plan, verdict }) => world.finishPlan(verdict, plan)],
  sendBack: [1, (world, { task }) => world.sendBack(task)],
  amend: [2, (world, { task }) => world.amend(task)],
  amendPlan: [1, (world, { n }) => world.plan() && world.tell('P', { kind: 'amended', terms: { check: `test ${n}` } })],
  addRound: [2, (world, { work }) => world.addRound(work)],
  addTask: [2, (world, { task, flag }) => world.addTask(flag ? task : undefined)],
  cancel: [1, (world, { task }) => world.cancel(task)],
  discard: [1, (world, { task, plan, n }) => world.discard(n < 2 ? plan : task)],
  retire: [2, (world, { work }) => world.retire(work)],
  merge: [8, (world, choice) => world.beginMerge(subjectOf(world, choice), choice.verdict, !choice.flag)],
  endMove: [4, (world, { plan, flag }) => world.endMove(plan, flag)],
  restart: [1, (world, { plan }) => world.restart(plan)],
  personCommits: [1, world => world.personCommits()],
  recentResult: [5, (world, { n }) => world.results.at(-1 - (n % 4))?.(world)],
  oldResult: [4, (world, { n }) => world.results[n % world.results.length]?.(world)],
}

/** Takes every task that can go on to its end, so that short sequences reach a merge too. */
function runAll(world: World, isChanged = true) {
  for (const { id } of world.data.tasks) {
    world.start(id)
    world.finish(id, GOOD, isChanged)
    for (let steps = 0; steps < 4; steps++) world.step()
  }
}

const mostly = fc.nat(3).map(n => n > 0)
const step = fc.record({
  name: fc.noBias(fc.constantFrom(...Object.entries(STEPS).flatMap(([name, [weight]]) => Array(weight).fill(name)))),
  n: fc.noBias(fc.nat(23)),
  flag: mostly,
  passes: mostly,
  isPrompt: mostly,
})

const order = fc.constantFrom<Record<string, string[]> | 'lone'>(
  'lone',
  'lone',
  { a: [] },
  { a: [], b: [] },
  { a: [], b: ['a'] },
  { a: [], b: ['a'], c: [] },
  { a: [], b: [], c: ['a', 'b'] },
)

type Holds = (world: World, event: any, before: any, after: any[] | undefined) => void

/** `afterEvent` is asked after each event of a plan, and `atEnd` after each sequence. */
function always({ afterEvent, atEnd }: { afterEvent?: Holds; atEnd?: (world: World) => void }, runs = 250) {
  const property = fc.property(order, fc.array(step, { maxLength: 50, size: 'max' }), (tasks, steps) => {
    const world = tasks === 'lone' ? World.ofLoneTask() : World.ofPlan(tasks)
    world.onEvent = (...seen) => afterEvent?.(world, ...seen)
    for (const { name, n, flag, passes, isPrompt } of steps) {
      const { id: task, work } = world.data.tasks[n % world.data.tasks.length]
      const plan = world.data.plans[n % world.data.plans.length].id
      world.isSlow = !isPrompt
      STEPS[name][1](world, { task, work, plan, n, flag, verdict: passes ? GOOD : BAD })
    }
    atEnd?.(world)
  })
  return fc.assert(property, { seed: Number(process.env.SEED ?? 22), numRuns: Number(process.env.RUNS ?? runs) })
}

const assertDistinct = (list: string[]) => assert.deepEqual(list, [...new Set(list)])
const editsOf = (world: World, work: string) => [...world.edits].flatMap(([edit, of]) => (of === work ? edit : []))
const missingFrom = (held: string[], edits: string[]) => edits.filter(edit => !held.includes(edit))

test('no work lands twice, and no saved change is delivered twice', async () => {
  await always({
    afterEvent(world) {
      assertDistinct(world.editsIn(world.target))
      assertDistinct(world.data.plans.flatMap(({ works }) => works.map(({ id }) => id)))
      for (const plan of world.data.plans) {
        assertDistinct(plan.landed.map(({ task }) => task))
        assertDistinct(world.editsIn(tipOf(plan)))
      }
    },
  })
})

test('a work is landed exactly if its plan lists it, and after the tasks that it waits for', async () => {
  await always({
    afterEvent(world) {
      for (const { plan, work } of allPlaces(world.data)) {
        assert.equal(work.state.kind === 'landed', hasLanded(plan, work))
        const index = plan.landed.findIndex(({ task }) => task === work.id)
        const earlier = plan.landed.slice(0, index).map(({ task }) => task)
        if (index >= 0 && !plan.isLone) assert.deepEqual(missingFrom(earlier, world.task(work.id).after), [])
      }
    },
  })
})

test('a work lands only as the commit that was accepted, and only a completed task lands', async () => {
  await always({
    afterEvent(world, _event, before, [plan] = []) {
      if (!plan || plan.isLone) return
      for (const [index, { task, commit }] of plan.landed.entries()) {
        if (hasLanded(before, { id: task } as any)) continue
        const { checkout } = world.work(task)
        assert.ok(world.accepted.has(checkout.saved) && isCompleted(world.task(task)), task)
        const base = plan.landed[index - 1]?.commit ?? plan.base
        assert.deepEqual(world.changeOf({ base, saved: commit }), world.changeOf(checkout))
      }
    },
  })
})

test('a move begins only for the very commit that passed, and that commit stays until the move is over', async () => {
  await always({
    afterEvent(world, event, before, [plan] = []) {
      if (plan?.state.kind === 'delivering') assert.ok(world.vouched.has(tipOf(plan)))
      if (plan?.state.kind === 'delivered' && before.state.kind !== 'delivered')
        assert.deepEqual(missingFrom(world.editsIn(world.target), world.editsIn(tipOf(plan))), [])
      if (plan && before.state.kind === 'delivering' && !['delivered', 'delivery-given-up'].includes(event.kind))
        assert.deepEqual([plan.state.kind, plan.landed], ['delivering', before.landed])
    },
  })
})

test('a plan is ready only while each of its tasks has landed or was given up', async () => {
  await always({
    afterEvent(world) {
      const plan = world.plan()
      if (plan?.state.kind !== 'ready') return
      for (const { id } of plan.works) assert.ok(hasLanded(plan, world.task(id)) || isGivenUp(world.task(id)), id)
    },
  })
})

test('every saved change is delivered, on offer or discarded, also one that is saved during a move', async () => {
  await always({
    afterEvent(world) {
      for (const { plan, work } of allPlaces(world.data)) {
        if (!work.checkout) continue
        const undelivered = missingFrom(world.editsIn(world.target), editsOf(world, work.id))
        // The checkout of a discarded work keeps its change too, since an amendment can take it up again.
        assert.deepEqual(missingFrom(world.changeOf(work.checkout), undelivered), [])
        if (plan.state.kind === 'delivered') assert.deepEqual(undelivered, [])
        if (plan.state.kind !== 'delivering' && hasLanded(plan, work))
          assert.deepEqual(missingFrom(world.editsIn(tipOf(plan)), undelivered), [])
      }
    },
  })
})

/** Gives a copy in which the stops and the moves that were under way have ended. */
function afterRestart(world: World, movesSucceed: boolean) {
  const copy = world.copy()
  for (const { id } of copy.data.tasks) copy.see(id, { kind: 'work-stopped' })
  for (const { id } of copy.data.plans) copy.endMove(id, movesSucceed)
  return copy
}

test('from every state, the queue comes to rest, whether the checks pass or fail', async () => {
  await always({
    atEnd(world) {
      for (const verdict of [GOOD, BAD]) {
        const rested = afterRestart(world, verdict === GOOD).settle(verdict)
        // A plan that says it is running must have a task that something will take further.
        if (rested.plan() && statusOfPlan(rested.data, rested.plan()) === 'running')
          assert.ok(rested.data.tasks.some(isOpen))
      }
    },
  })
})

test('from every state, all saved work can be delivered', async () => {
  await always({
    atEnd(start) {
      const world = afterRestart(start, start.count % 2 === 0)
      for (const { id } of world.data.tasks) {
        if (!isOpen(world.task(id)) && !isCompleted(world.task(id))) world.amend(id)
        world.settle().complete(id).settle()
        if (world.place(world.task(id).work).plan.isLone) world.merge(id)
      }
      if (world.plan()) world.merge('P').settle()
      for (const { work } of allPlaces(world.data)) {
        const round = world.addRound(work.id)
        if (round) world.complete(round).merge(round)
      }
      assert.deepEqual(missingFrom(world.editsIn(world.target), [...world.edits.keys()]), [])
      assertDistinct(world.editsIn(world.target))
      for (const plan of world.data.plans) assert.deepEqual([plan.state.kind, plan.branchAt], ['delivered', undefined])
    },
  })
})

test('from every state, what is not delivered can be given up, and no branch is left', async () => {
  await always({
    atEnd(start) {
      const world = afterRestart(start, false)
      // A discard that arrives during a move ends the task and spares its work, so that task is taken up first.
      const firstOf = work => presentRoundsOf(world.data, work)[0]
      for (const { work } of allPlaces(world.data))
        if (firstOf(work).state.why?.code === 'discarded' && !isDiscarded(work)) world.amend(firstOf(work).id)
      for (const { id, isLone, works } of world.data.plans) world.discard(isLone ? firstOf(works[0]).id : id)
      for (const plan of world.settle().data.plans) {
        assert.equal(plan.branchAt, undefined)
        if (plan.state.kind === 'delivered') continue
        assert.ok((plan.isLone || isAbandoned(world.data, plan)) && plan.works.every(isDiscarded), plan.id)
        for (const id of plan.works.flatMap(({ merges = [] }) => merges.flatMap(({ tasks }) => tasks)))
          assert.equal(placeOf(world.data, world.task(id))?.plan.state.kind, 'delivered')
        assert.deepEqual(plan.landed, [])
      }
    },
  })
})

test('the generated sequences reach every state, and each event both holds and comes too late', async () => {
  const reached = new Set<string>()
  await always({
    afterEvent(world, event, before, after) {
      const kindOf = (plan: any) => (plan.isLone ? 'lone' : 'plan')
      reached.add(`${event.kind} ${after ? 'holds' : 'is refused'}`)
      if (event.event) reached.add(`${kindOf(before)} ${event.event.kind} while ${before.state.kind}`)
      if (event.event?.isChanged) reached.add(`${kindOf(before)} changed while ${before.state.kind}`)
      if (after?.[0].state.kind === 'delivered' && before.state.kind === 'delivering') {
        if (before.landed.length > 1) reached.add('several delivered')
        if (before.isLone && roundsOf(world.data, before.works[0]).length > 1) reached.add('further round delivered')
      }
      for (const plan of after ?? [])
        for (const { state } of [plan, ...plan.works]) reached.add(`${kindOf(plan)} ${state.kind}`)
    },
  })
  const states = 'open ready delivering delivered working saved accepted landed discarded'.split(' ')
  const late = ['changed', 'judged'].flatMap(event => states.slice(0, 3).map(state => `${event} while ${state}`))
  const events = 'landed finished combined restarted delivery-begun delivery-given-up delivered found-delivered amended'
  const expected = [
    ...['lone', 'plan'].flatMap(kind => [...states, ...late].map(each => `${kind} ${each}`)),
    ...events.split(' ').flatMap(event => [`${event} holds`, `${event} is refused`]),
    'lone changed while delivered',
    'lone reopened while delivering',
    'several delivered',
    'further round delivered',
  ]
  assert.deepEqual(missingFrom([...reached], expected), [])
})
