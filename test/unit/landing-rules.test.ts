// The rules of landing and delivery, one case at a time. `plan-lifecycle.test.ts` has what holds in every case.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { tipOf } from '../../src/ledger/plan.ts'
import { reasonOf } from '../../src/protocol/refusal.ts'
import { checksFor, consentTo, planToMerge, refuseDoubts } from '../../src/work/model/merging.ts'
import { discardOf } from '../../src/work/model/request.ts'
import { doubtsOf, statusOfPlan, verdictOfPlan } from '../../src/work/model/standing.ts'
import { hasPassed } from '../../src/work/model/transitions.ts'
import { BAD, GOOD, NO_CHANGES, World } from './plan-world.ts'

const DAY = 86_400_000
const EMPTY = { code: 'changed-nothing' } as const
const UNTRIED = { code: 'not-reviewed', params: { cause: { code: 'verbatim', params: { text: 'No.' } } } }
const keyIn = (file: string): any => ({ code: 'key-added', params: { files: { names: [file], more: 0 } } })
const doubting = (...doubts: object[]) => ({ ...GOOD, doubts })

const ids = (list: readonly { id: string }[]) => list.map(({ id }) => id)
const planOf = (order: Record<string, string[]>, terms = {}) => World.ofPlan(order, terms).settle()
const batchOf = (world: World) => ids(world.due()?.batch ?? [])
const landedOf = (world: World) => world.plan().landed.map(({ task }) => task)
const statesOf = ({ state, works }: any) => [state, ...works.map(work => work.state)].map(({ kind }) => kind).join(' ')
const lone = () => World.ofLoneTask().complete('a')

function refusalOf(ask: () => unknown) {
  try {
    ask()
  } catch (error) {
    return reasonOf(error)?.code ?? assert.fail(error as Error)
  }
  return undefined
}

function changeCheckout(world: World, work: string, change: object) {
  world.tellWork(work, { kind: 'checkout-changed', checkout: { ...world.work(work).checkout, ...change } })
}

function stall(world: World, id: string, status: string, why?: object) {
  const turn = { session: id, turn: 1 }
  world.start(id)
  world.see(id, { kind: 'worker-seen', progress: { status, why }, lastTurn: turn, newestTurn: turn })
}

test('the queue makes the branch, lands, moves the branch, finishes, and after the merge removes the branch', () => {
  const world = World.ofPlan({ a: [] }).complete('a')
  const done = []
  for (let due; (due = world.due()); world.step()) done.push(due.kind)
  assert.deepEqual(done, ['move-branch', 'land', 'move-branch', 'finish'])
  assert.deepEqual([world.beginMerge('P').due(), world.endMove('P').due()], [undefined, { kind: 'remove-branch' }])
  assert.equal(lone().due('a'), undefined)
})

test('a batch has the finished tasks in the order of the plan, and none whose predecessor has left the branch', () => {
  const world = planOf({ a: [], b: ['a'], c: [], d: [] }).complete('c', 'a')
  assert.deepEqual(batchOf(world), ['a', 'c'])
  world.settle().complete('b').settle().amend('a')
  world.step()
  assert.deepEqual([batchOf(world), statesOf(world.plan())], [['c'], 'open working accepted accepted working'])
  assert.deepEqual(landedOf(world.settle().complete('a').settle()), ['c', 'a', 'b'])
})

test('a task waits while a conflict in one of its files is resolved, and the resolved work goes first', () => {
  const world = planOf({ first: [], same: [], other: [], resolving: [] })
  for (const id of ['same', 'other', 'resolving']) world.start(id)
  world.complete('first').settle().complete('same', 'other', 'resolving')
  changeCheckout(world, 'same', { changes: { ...NO_CHANGES, names: ['a.txt'] } })
  changeCheckout(world, 'other', { changes: { ...NO_CHANGES, names: ['b.txt'] } })
  world.sendBack('resolving')
  assert.deepEqual(batchOf(world), ['other'])

  const blocked = world.copy()
  stall(blocked, 'resolving', 'blocked', { code: 'awaits-answer' })
  assert.deepEqual(batchOf(blocked), ['same', 'other'])
  assert.deepEqual(batchOf(world.complete('resolving')), ['resolving', 'same', 'other'])
})

test("the Leader is told once that the plan's budget is spent, and again for a new budget", () => {
  const world = planOf({ a: [] }, { budget: 10 })
  const spend = (budget: number, of = 'P') => {
    stall(world, 'a', 'paused', { code: 'budget-spent', params: { of, budget } })
    return world.due()?.kind
  }
  assert.deepEqual([spend(10, 'a'), spend(10), world.settle().due()], [undefined, 'tell-of-budget', undefined])
  world.tell('P', { kind: 'amended', terms: { budget: 20 } })
  assert.deepEqual([world.due(), spend(20)], [undefined, 'tell-of-budget'])
})

test('a new check or set-up has the whole judged again, and a verdict under the old terms is not used', () => {
  for (const terms of [{ check: 'other' }, { setup: { command: 'make', folder: '' } }]) {
    const world = planOf({ a: [] }).complete('a').settle()
    world.tell('P', { kind: 'amended', terms: { budget: 5 } })
    assert.equal(world.due(), undefined)
    world.tell('P', { kind: 'amended', terms })
    assert.deepEqual([world.results.at(-1)(world), world.due()], [false, { kind: 'finish' }])
  }
})

test('a plan that starts again from the target lands its accepted work again', () => {
  const world = planOf({ a: [], b: [] }).complete('a', 'b').settle().personCommits()
  const tip = tipOf(world.plan())
  world.restart()
  assert.deepEqual([statesOf(world.plan()), world.plan().formerTips], ['open accepted accepted', [tip]])
  assert.equal(world.editsIn(tipOf(world.settle().plan())).length, 3)
})

test('a delivered plan hands each work to a lone plan, where a further round brings only what is new', () => {
  const world = planOf({ a: [], b: [] }).complete('a', 'b')
  world.discard('b')
  world.settle().merge('P')
  assert.deepEqual(world.data.plans.map(statesOf), ['delivered', 'delivered landed', 'open discarded'])
  const round = world.addRound('a')
  world.complete(round)
  assert.equal(statesOf(world.plan('a')), 'open accepted')
  assert.equal(world.changeOf(world.work('a').checkout).length, 1)
  assert.equal(world.editsIn(world.merge(round).target).length, 2)
})

for (const [ending, succeeds] of [
  ['succeeds', true],
  ['is given up', false],
] as const) {
  test(`a round that is saved and judged during a move that ${ending} is on offer afterwards`, () => {
    const world = lone().beginMerge('a')
    const round = world.addRound('a')
    world.complete(round).endMove('a', succeeds)
    assert.equal(statesOf(world.plan('a')), 'open saved')
    assert.deepEqual(world.editsIn(world.merge(round).target), [...world.edits.keys()])
  })
}

test('a merge that was prepared before a task without changes was discarded does not land it again', () => {
  const world = planOf({ a: [], empty: ['a'] })
  world.complete('a').settle().start('empty')
  world.finish('empty', GOOD, false)
  world.settle().beginMerge('P', BAD)
  const combined = world.results.at(-2)
  world.discard('empty')
  assert.deepEqual([combined(world.settle()), statesOf(world.plan())], [false, 'ready landed discarded'])
})

test('a discard that arrives during a move or after it leaves the work alone', () => {
  for (const world of [lone().beginMerge('a'), lone().merge('a')]) {
    const before = world.plan('a')
    world.see('a', { kind: 'discarded' })
    assert.deepEqual(world.plan('a'), before)
  }
})

test('a plan counts as merged by hand only at the commit that it has now', () => {
  const world = planOf({ a: [] }).complete('a').settle()
  const earlier = tipOf(world.plan())
  world.amend('a')
  world.complete('a').settle()
  const found = (from: string) => world.tell('P', { kind: 'found-delivered', from })
  assert.deepEqual([found(earlier), found(tipOf(world.plan())), world.plan().state.kind], [false, true, 'delivered'])
})

test('a plan can be merged once no task has anything left to do, and its tasks only with it', () => {
  const world = planOf({ a: [], b: [] }).complete('a').settle()
  const refusal = (subject = world.plan()) => refusalOf(() => planToMerge(world.data, subject))
  assert.deepEqual([refusal(), refusal(world.task('a'))], ['plan-unfinished', 'task-in-plan'])
  // The merge itself lets the queue land what has only just finished.
  world.complete('b')
  assert.equal(refusal(), undefined)
  world.discard('P')
  assert.equal(refusal(), 'task-discarded')
})

test('a lone task can be merged once it has started and no round of its work is under way', () => {
  const refusal = (world: World, task = world.task('a')) => refusalOf(() => planToMerge(world.data, task))
  const unstarted = World.ofLoneTask()
  assert.equal(refusal(unstarted), 'task-still-open')
  unstarted.cancel('a')
  assert.equal(refusal(unstarted), 'task-never-started')

  const world = lone()
  const round = world.addRound('a')
  assert.deepEqual([refusal(world), refusal(world, world.task(round))], [undefined, 'task-still-open'])
  world.start(round)
  assert.equal(refusal(world), 'task-still-open')
  world.cancel(round)
  assert.equal(planToMerge(world.data, world.task(round)).id, 'a')
  world.discard(round)
  assert.equal(refusal(world), 'task-discarded')
  assert.equal(refusal(world, { ...world.task('a'), work: undefined }), 'no-worktree')
})

test("a merge runs the plan's check, or those of its landed tasks, and for a round its own or the first", () => {
  const world = planOf({ a: [], b: [], c: [], d: [] })
  for (const id of ['b', 'd']) world.see(id, { kind: 'amended', check: `test ${id}` })
  world.complete('a', 'b', 'c').settle()
  assert.deepEqual(checksFor(world.data, world.plan()), ['test', 'test b'])
  assert.deepEqual(checksFor(world.data, { ...world.plan(), check: 'whole' }), ['whole'])
  world.see('b', { kind: 'plan-check-changed', check: 'newer' })
  assert.deepEqual(checksFor(world.data, world.plan()), ['test', 'newer'])

  const rounds = lone()
  const checksOfRound = (check?: object) => {
    const round = rounds.addRound('a', { check })
    return checksFor(rounds.data, rounds.task(round))
  }
  assert.deepEqual([checksOfRound(), checksOfRound({ command: 'own', runs: 0 })], [['test'], ['own']])
})

test("doubts merge on the person's command, or on a card that showed every one of them", () => {
  const card = (...doubts: any[]) => ({ kind: 'card', commit: 'c', doubts }) as const
  const refusal = (doubts: any[], consent: any) => (refuseDoubts('T-1', doubts, consent) as any)?.why.code
  assert.equal(refusal([], { kind: 'none' }), undefined)
  assert.equal(refusal([EMPTY], { kind: 'none' }), 'merge-doubtful')
  assert.equal(refusal([EMPTY], { kind: 'command' }), undefined)
  assert.equal(refusal([keyIn('a')], card(EMPTY, keyIn('a'))), undefined)
  assert.equal(refusal([keyIn('a'), EMPTY], card(EMPTY)), 'merge-changed-since-card')
  assert.equal(refusal([keyIn('a')], card(keyIn('b'))), 'merge-changed-since-card')
})

test('a review counts for the commit that it judged, and a card covers that commit', () => {
  const world = lone()
  world.judge('a', doubting(EMPTY))
  const { saved } = world.work('a').checkout
  assert.deepEqual(consentTo(world.plan('a')), { kind: 'card', commit: saved, target: 'main', doubts: [EMPTY] })
  world.save('a', true)
  assert.deepEqual(consentTo(world.plan('a')), {
    kind: 'card',
    commit: world.work('a').checkout.saved,
    target: 'main',
    doubts: [],
  })
  assert.notEqual(world.work('a').checkout.saved, saved)
})

test('a merge adds its doubts to those that are known, and clears a trial that could not be run', () => {
  const world = lone()
  world.judge('a', doubting(EMPTY, UNTRIED))
  world.beginMerge('a', GOOD, true).endMove('a', false)
  assert.deepEqual(doubtsOf(world.plan('a')), [EMPTY, UNTRIED])
  world.beginMerge('a', doubting(keyIn('a')))
  assert.deepEqual(doubtsOf(world.plan('a')), [EMPTY, keyIn('a')])
})

test('a merge with a check of its own leaves the verdict of a plan, and that of a lone task, as it was', () => {
  const [whole, own] = [planOf({ a: [] }).complete('a').settle(), lone()]
  whole.personCommits().beginMerge('P', BAD, true)
  own.personCommits().beginMerge('a', BAD, true)
  assert.deepEqual([verdictOfPlan(whole.plan()), verdictOfPlan(own.plan('a'))], ['passed', undefined])
  assert.equal(verdictOfPlan(own.beginMerge('a', BAD).plan('a')), 'failed')
})

test('a plan has the doubts of its landed tasks by their names, and keeps them when it is delivered', () => {
  const world = planOf({ a: [], b: [] })
  for (const id of ['a', 'b']) {
    world.start(id)
    world.finish(id, doubting(keyIn(id)))
  }
  world.settle().discard('b')
  world.settle(doubting(EMPTY))
  const expected = [{ code: 'task-in-doubt', params: { task: 'a', title: 'a', doubt: keyIn('a') } }, EMPTY]
  assert.deepEqual([doubtsOf(world.plan()), doubtsOf(world.merge('P').plan())], [expected, expected])
})

test('a plan has a verdict and an ending once the whole is judged', () => {
  const standing = (verdict?: object) => {
    const world = planOf({ a: [] }).complete('a')
    world.land(['a'])
    if (verdict) world.finishPlan(verdict)
    return `${statusOfPlan(world.data, world.plan())} ${verdictOfPlan(world.plan())}`
  }
  assert.deepEqual(
    [undefined, GOOD, doubting(EMPTY), { ...BAD, doubts: [EMPTY] }, { passed: [], doubts: [] }].map(standing),
    ['running undefined', 'completed passed', 'completed doubtful', 'failed failed', 'completed undefined'],
  )
})

test('an open plan has the status of the task that matters most to the person', () => {
  const world = planOf({ a: [], b: [], c: [], d: [] })
  const status = (of = world) => statusOfPlan(of.data, of.plan())
  assert.equal(status(), 'running')
  stall(world, 'a', 'paused', { code: 'provider-failed', params: { provider: 'p', detail: '' } })
  assert.equal(status(), 'paused')
  stall(world, 'b', 'interrupted')
  assert.equal(status(), 'interrupted')

  const [asking, failed, stuck] = [world.copy(), world.copy(), world.copy()]
  stall(asking, 'c', 'blocked', { code: 'awaits-answer' })
  failed.see('c', { kind: 'worker-not-started', cause: UNTRIED.params.cause })
  stuck.tell('P', { kind: 'noted', note: { stuck: { code: 'plan-stuck', params: UNTRIED.params } } })
  assert.deepEqual([asking, failed, stuck].map(status), ['blocked', 'blocked', 'blocked'])
  for (const id of 'abc') failed.cancel(id)
  assert.equal(status(failed), 'running')
  failed.cancel('d')
  assert.deepEqual([status(failed), failed.due()], ['cancelled', { kind: 'remove-branch' }])
})

test('a pass holds for a day and not before it was made, and a later run that cannot be reused ends it', () => {
  const world = lone()
  const holds = (now: number, inputs = 'one') => hasPassed(world.plan('a'), inputs, now)
  world.tell('a', { kind: 'ran', inputs: 'one', passedAt: 1000 })
  assert.deepEqual(
    [999, 1000, 999 + DAY, 1000 + DAY].map(now => holds(now)),
    [false, true, true, false],
  )
  assert.equal(holds(1000, 'two'), false)
  world.tell('a', { kind: 'ran', inputs: 'one', passedAt: undefined })
  assert.equal(holds(1000), false)
})

test('a plan keeps its newest 200 passes, and none once it is delivered', () => {
  for (const [world, id] of [
    [lone(), 'a'],
    [planOf({ a: [] }).complete('a').settle(), 'P'],
  ] as const) {
    for (let n = 0; n <= 200; n++) world.tell(id, { kind: 'ran', inputs: `${n}`, passedAt: 0 })
    assert.deepEqual([hasPassed(world.plan(id), '0', 0), hasPassed(world.plan(id), '1', 0)], [false, true])
    assert.ok(world.merge(id).data.plans.every(({ passes }) => passes === undefined))
  }
})

test('a discard takes the tasks that built on the work, and cancels those that only wait for it', () => {
  const world = planOf({ a: [], built: ['a'], waits: ['built'], other: [] })
  world.complete('a', 'other').settle().complete('built').settle()
  const discard = (subject: any) => Object.values(discardOf(world.data, subject)).map(ids)
  assert.deepEqual(discard(world.task('a')), [['a', 'built'], ['waits']])
  assert.deepEqual(discard(world.plan()), [['a', 'built', 'waits', 'other'], []])
  world.discard('a')
  assert.deepEqual([discard(world.task('a')), landedOf(world.settle())], [[[], []], ['other']])
})

test('a discard takes every round of a work, and is refused from the start of its move', () => {
  const world = lone()
  const round = world.addRound('a')
  assert.deepEqual(ids(discardOf(world.complete(round).data, world.task(round)).discarded), [round, 'a'])
  const refusal = ({ data }: World) => refusalOf(() => discardOf(data, world.task('a')))
  assert.deepEqual([refusal(world.beginMerge('a')), refusal(world.endMove('a'))], ['discard-merged', 'discard-merged'])
})
