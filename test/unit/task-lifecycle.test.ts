import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import * as v from 'valibot'
import { isOpen, reasonOfTask, statusOfTask, Task } from '../../src/ledger/task.ts'
import { decide } from '../../src/work/model/decide.ts'

const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const of = (kind: string, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true })
const turn = fc.integer({ min: 1, max: 4 }).map(number => ({ session: 's', turn: number }))
const rarely = fc.nat(9).map(n => n === 0)
const CAUSE = { code: 'verbatim', params: { text: 'No.' } }
const FILES = { names: ['a.txt'], more: 0 }
const MARKERS = { code: 'conflict-unresolved', params: { files: FILES } }
const PASSED = { passed: true, ended: { code: 'exited', params: { exitCode: 0 } }, output: 'ok' }
const FAILED = { passed: false, ended: { code: 'killed' }, output: 'bad' }

const progress = fc.constantFrom<any>(
  undefined,
  { status: 'running' },
  { status: 'waiting', why: { code: 'awaits-reminder', params: { dueAt: 1 } } },
  { status: 'blocked', why: { code: 'awaits-answer' } },
  { status: 'blocked', why: { code: 'awaits-approval', params: { tool: 'bash' } } },
  { status: 'interrupted' },
  { status: 'completed' },
  { status: 'completed' },
  { status: 'failed', why: { code: 'output-limit' } },
  { status: 'blocked', why: { code: 'awaits-decision', params: { stated: 'blocked' } } },
  { status: 'paused', why: { code: 'provider-failed', params: { provider: 'p', detail: '' } } },
  { status: 'paused', why: { code: 'budget-spent', params: { of: 'T-1', budget: 1 } } },
  { status: 'running', why: { code: 'silent', params: { since: 1 } } },
  { status: 'released' },
  { status: 'cancelled', why: { code: 'worker-stopped' } },
)

/** Any observation can come at any time, fitting or not. Those that end a task are rare, so that sequences go deep. */
const observation = fc.oneof(
  { weight: 5, arbitrary: of('obstacle', { why: maybe(fc.constant({ code: 'leader-halted' })) }) },
  { weight: 5, arbitrary: of('worker-ready') },
  {
    weight: 2,
    arbitrary: of('brief-waits', { hold: maybe(fc.constantFrom({ code: 'held-stopped' }, { code: 'held-moving' })) }),
  },
  {
    weight: 10,
    arbitrary: of('worker-seen', {
      progress,
      lastTurn: turn,
      newestTurn: turn,
      answered: fc.boolean(),
      archived: rarely,
      stopped: rarely,
    }).map(
      // Only a turn that ended with an answer can complete a task, and such a turn was not stopped.
      (seen: any) => ({
        ...seen,
        newestTurn: seen.newestTurn.turn > seen.lastTurn.turn ? seen.newestTurn : seen.lastTurn,
        answered: { completed: true, cancelled: false }[seen.progress?.status] ?? seen.answered,
      }),
    ),
  },
  {
    weight: 8,
    arbitrary: of('verified', {
      turn,
      problem: fc.nat(9).map(n => [CAUSE, MARKERS][n]),
      run: fc.constantFrom(PASSED, FAILED, FAILED, undefined),
      maySendBack: rarely.map(not => !not),
    }),
  },
  { weight: 3, arbitrary: of('conflicted', { files: fc.constant(FILES) }) },
  { weight: 1, arbitrary: of('failed-on-plan', { run: fc.constant(FAILED), isOvertaken: fc.constant(false) }) },
  { weight: 2, arbitrary: of('amended', { text: fc.constant('More.') }) },
  { weight: 1, arbitrary: of('retried') },
  {
    weight: 2,
    arbitrary: fc.oneof(
      of('work-stopped'),
      of('dismissed'),
      of('discarded'),
      of('report-discarded', { why: fc.constant({ code: 'target-gone' }) }),
    ),
  },
  {
    weight: 1,
    arbitrary: fc.oneof(
      of('cancelled', { by: fc.constantFrom('person', 'leader'), lastTurn: maybe(turn) }),
      of('cancelled', { by: fc.constantFrom('person', 'leader'), lastTurn: maybe(turn) }),
      of('leader-gone'),
      of('worker-gone', { lastTurn: maybe(turn) }),
      of('worker-not-started', { cause: fc.constant(CAUSE) }),
      of('brief-lost'),
      of('brief-waits', { hold: fc.constant({ code: 'held-refused' }) }),
      of('predecessor-ended', { task: fc.constant('T-0') }),
      of('not-landed', { why: fc.constant(CAUSE) }),
    ),
  },
)

const IN_PLAN = { work: 'T-1', plan: { id: 'P-1', key: 'a' } }

const newTask = fc
  .record({
    check: maybe(fc.constant({ command: 'test', runs: 0 })),
    place: fc.constantFrom({}, { work: 'T-1' }, IN_PLAN),
  })
  .map(({ place, ...terms }) => ({
    id: 'T-1',
    title: 'T',
    leader: 'l',
    worker: 's',
    firstSession: 's',
    createdAt: 0,
    state: { kind: 'pending', order: { brief: 'Do it.', mode: 'queue' } },
    after: [],
    briefs: [],
    interruptedAfter: [],
    ...terms,
    ...place,
  }))

function freeze(value: any) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze)
  return value
}

/** A task with the effects that it has had. After each change it is stored and read again, as through a restart. */
function life(first: any) {
  let ids = 0
  const moment = {
    now: 7,
    isInPlan: Boolean(first.plan),
    hasArrived: false,
    newMailId: (kind: string) => `${kind}-${++ids}`,
  }
  const self = {
    task: freeze(first),
    effects: [] as any[],
    /** How often a conflict, a failure on the plan's branch or an amendment has taken the task out of an ending. */
    reopenings: 0,
    revivals: 0,
    /** The effects of the last observation. */
    last: [] as any[],
    letters: (kind: string) => self.effects.filter(effect => effect.letter?.kind === kind).map(effect => effect.letter),
    preview: (seen: any) => decide(self.task, { command: self.task.check?.command, ...seen }, moment),
    see(seen: any) {
      const step = self.preview(seen)
      if (!isOpen(self.task) && isOpen(step.task) && seen.kind === 'amended') self.revivals++
      self.last = [...step.effects]
      if (!isOpen(self.task) && isOpen(step.task)) self.reopenings++
      // A step that changes nothing is not stored, so any other effect of it would be lost.
      if (step.task === self.task) assert.ok(step.effects.every(({ kind }) => kind === 'verify'))
      else self.task = freeze(v.parse(Task, JSON.parse(JSON.stringify(step.task))))
      self.effects.push(...step.effects)
      return step
    },
  }
  return self
}

function always(holds: (run: ReturnType<typeof life>, seen: any, before: any) => void, runs = 400) {
  const property = fc.property(newTask, fc.array(observation, { maxLength: 40, size: 'max' }), (task, observations) => {
    const run = life(task)
    for (const seen of observations) {
      const before = run.task
      run.see(seen)
      holds(run, seen, before)
    }
  })
  return fc.assert(property, { seed: 12, numRuns: runs })
}

test('an ending has exactly one report, which is never recalled, unless the Leader learns of it in another way', async () => {
  await always(({ task, letters, effects, last }, _seen, before) => {
    const ending = (each: any) => each.state.kind === 'ended' && `${each.state.status} ${each.state.why?.code}`
    const knows =
      ['cancelled-by-leader', 'predecessor-ended', 'discarded'].includes(reasonOfTask(task)?.code) ||
      (task.plan && statusOfTask(task) === 'completed')
    const isNews = ending(task) && ending(task) !== ending(before) && !knows
    const posted = last.filter(({ letter }) => letter?.kind === 'report').map(({ letter }) => letter.id)
    assert.deepEqual(posted, isNews ? [task.state.report.id] : [])
    const reports = letters('report').map(({ id }) => id)
    assert.ok(!effects.some(effect => effect.kind === 'recall' && effect.ids.some(id => reports.includes(id))))
  })
})

test('an ending frees the claims once, and only a cancel or a discard ends the dependents', async () => {
  await always(({ task, effects, last, letters, reopenings, revivals }, seen, before) => {
    assert.ok(reopenings - revivals <= 2 * (1 + revivals) && letters('conflict').length <= 2 * (1 + revivals))
    const mayChange = ['conflicted', 'failed-on-plan', 'not-landed', 'amended', 'cancelled', 'discarded']
    if (!isOpen(before) && !mayChange.includes(seen.kind))
      assert.deepEqual([statusOfTask(task), reasonOfTask(task)], [statusOfTask(before), reasonOfTask(before)])
    assert.equal(effects.filter(({ kind }) => kind === 'release').length, reopenings + (isOpen(task) ? 0 : 1))
    const isOnPurpose = ['cancelled', 'discarded', 'predecessor-ended'].includes(seen.kind) && task !== before
    assert.equal(
      last.some(({ kind }) => kind === 'cancel-dependents'),
      isOnPurpose,
    )
  })
})

test('each brief goes after the paths are claimed, and no amendment is lost', async () => {
  await always(({ task, effects, letters }, seen, before) => {
    const order = effects.flatMap(({ kind, letter }) =>
      kind === 'claim' ? 'c' : ['brief', 'revision'].includes(letter?.kind) ? 'b' : [],
    )
    assert.match(order.join(''), /^(?:cb?)*$/)
    for (const letter of letters('brief')) assert.match(letter.order.brief, /^Do it\./)
    if (seen.kind !== 'amended' || !isOpen(task)) return
    if (before.state.order) assert.equal(task.state.order.brief, `${before.state.order.brief}\n\nMore.`)
    else if (task.state.order) assert.match(task.state.order.brief, /More\.$/)
    else assert.deepEqual(task.briefs, [...before.briefs, letters('amendment').at(-1).id])
  })
})

test('a task completes only when its last turn was committed and passed its check, which goes back at most twice', async () => {
  await always(({ task: { state, check, work, verified }, letters, reopenings }) => {
    assert.ok(letters('failed-check').length <= 2 * (1 + reopenings))
    if (state.status !== 'completed' || !(check || work)) return
    assert.deepEqual(verified, state.lastTurn)
    assert.ok(!check || check.last.passed)
  }, 1500)
})

test('the same observation a second time posts nothing, unless it is a new amendment', async () => {
  await always((run, seen) => {
    const posts = run.preview(seen).effects.filter(({ kind }) => kind === 'post')
    // A worker that was already stopped when its task became suspended is noticed at the second look.
    const isSecondLook = seen.archived || (run.task.state.kind === 'suspended' && seen.stopped)
    // The letter that a raised budget posts is itself what the next observation sees.
    if (seen.kind !== 'amended' && !isSecondLook && seen.progress?.status !== 'released') assert.deepEqual(posts, [])
  })
})

test('from every state, a task can be brought to completion, and ends when it is cancelled', async () => {
  const lastTurn = { session: 's', turn: 9 }
  const done = {
    kind: 'worker-seen',
    progress: { status: 'completed' },
    lastTurn,
    newestTurn: lastTurn,
    answered: true,
  }
  await always(({ task }) => {
    const cancelled = life(task)
    for (const seen of [{ kind: 'cancelled', by: 'person' }, { kind: 'work-stopped' }]) cancelled.see(seen)
    assert.equal(cancelled.task.state.kind, 'ended')

    const run = life(task)
    for (const seen of [{ kind: 'work-stopped' }, { kind: 'amended', text: 'More.' }]) run.see(seen)
    // Only a task whose first brief arrived, and whose worker then lost its log, has nothing to start again from.
    if (!isOpen(run.task)) return assert.ok(task.briefs.length > 0 && !task.state.lastTurn)
    for (const seen of [{ kind: 'obstacle' }, { kind: 'worker-ready' }]) run.see(seen)
    const request: any = run.see(done).effects.find(({ kind }) => kind === 'verify')
    if (request) for (const seen of [{ ...request, kind: 'verified', run: PASSED }, done]) run.see(seen)
    assert.equal(run.task.state.status, 'completed')
  }, 150)
})

test('the generated sequences reach every state, and each way in which a verification fails', async () => {
  const reached = new Set<string>()
  await always(
    ({ task, reopenings }) =>
      void reached
        .add(task.state.status ?? task.state.kind)
        .add(reasonOfTask(task)?.code)
        .add(`reopened ${reopenings}`),
    1500,
  )
  const states = [
    'pending',
    'starting',
    'queued',
    'running',
    'suspended',
    'blocked',
    'paused',
    'interrupted',
    'stopping',
  ]
  const endings = [
    'completed',
    'failed',
    'cancelled',
    'check-failed',
    'not-committed',
    'conflict-left',
    'reopened 1',
    'predecessor-ended',
    'discarded',
  ]
  assert.deepEqual(
    [...states, ...endings].filter(each => !reached.has(each)),
    [],
  )
})

test('a Leader hears once of a block, an interruption or a hold, and not of a block that is over', async () => {
  const [task] = await fc.sample(newTask, { seed: 1, numRuns: 1 })
  const run = life({ ...task, plan: undefined, state: { kind: 'queued' }, briefs: ['brief-0'] })
  const mark = { session: 's', turn: 1 }
  const sees = (status: string, why?: object) =>
    run.see({ kind: 'worker-seen', progress: { status, why }, lastTurn: mark, newestTurn: mark })
  for (const code of ['held-stopped', 'held-stopped']) run.see({ kind: 'brief-waits', hold: { code } })
  sees('blocked', { code: 'awaits-answer' })
  sees('blocked', { code: 'awaits-approval', params: { tool: 'bash' } })
  assert.deepEqual([run.letters('notice').length, run.task.state.why.code], [2, 'awaits-approval'])
  assert.deepEqual(sees('running').effects, [{ kind: 'recall', ids: [run.letters('notice')[1].id] }])
  sees('interrupted')
  sees('interrupted')
  assert.deepEqual([run.letters('notice').length, run.task.interruptedAfter], [3, [mark]])
})
