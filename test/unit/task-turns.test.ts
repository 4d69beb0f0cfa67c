import assert from 'node:assert/strict'
import { test } from 'node:test'
import { backgroundOf, callsOf, remindersOf, turnsOf, wordsOf } from '../../src/work/logs/turns.ts'
import { logOf, type Sketch } from './task-logs.ts'

const of = (logs, more = {}) =>
  turnsOf({ briefs: ['brief-1', 'brief-2', 'check-1'], interruptedAfter: [], state: {}, ...more } as any, logs)
const names = ({ turns }) => turns.map(({ facts, turn }) => `${facts.header.id}${turn.number}`)

const BRIEF = { by: ['brief-1'] }
const CUT_OFF = { ...BRIEF, ends: 'interrupted' }
const REMINDS = { ...BRIEF, calls: [{ reminder: { id: 'r7', prompt: 'Look again' } }] }
const fired = (text: string) => ({ by: [{ author: 'reminder', text }] })

for (const [rule, sketches, expected] of [
  ['a brief that has not arrived has no turn', [{ by: ['person'] }], []],
  ['turns before the brief are not the task’s', [{ by: ['background'] }, BRIEF], [2]],
  ['a new turn of the person’s or a peer’s is not the task’s', [BRIEF, { by: ['person'] }, { by: ['peer-1'] }], [1]],
  ['another task’s brief is not', [BRIEF, { by: ['brief-9'] }], [1]],
  ['an amendment and a failed check are', [BRIEF, { by: ['brief-2'] }, { by: ['check-1'] }], [1, 2, 3]],
  ['background work and a freed file carry it on', [BRIEF, { by: ['background'] }, { by: ['claim-1'] }], [1, 2, 3]],
  ['a freed file in the person’s turn does not', [BRIEF, { by: ['person', 'claim-1'] }], [1]],
  ['its own reminder does, by id or by prompt', [REMINDS, fired('r7'), fired('"Look again"'), fired('r8')], [1, 2, 3]],
  ['a goal that it did not set does not', [BRIEF, { by: ['goal'] }], [1]],
  ['a goal that it set does', [{ ...BRIEF, calls: [{ name: 'create_goal' }] }, { by: ['goal'] }], [1, 2]],
  ['a refused goal does not', [{ ...BRIEF, calls: [{ name: 'create_goal', status: 'error' }] }, { by: ['goal'] }], [1]],
  ['only the first turn after a restart does', [CUT_OFF, { by: ['person'] }, { by: ['person'] }], [1, 2]],
  [
    'an empty turn or a foreign reminder is not that first',
    [CUT_OFF, { by: [] }, fired('r8'), { by: ['continue-1'] }],
    [1, 4],
  ],
] as [string, Sketch[], number[]][]) {
  test(`turns of a task: ${rule}`, () =>
    assert.deepEqual(
      names(of([logOf('s', ...sketches)])),
      expected.map(number => `s${number}`),
    ))
}

test('a task is cut off until a turn carries it on, which its own reminder does not', () => {
  const cutOff = (...later: Sketch[]) => of([logOf('s', { ...REMINDS, ends: 'interrupted' }, ...later)]).cutOff
  assert.deepEqual([cutOff(), cutOff(fired('r7')), cutOff({ by: ['person'] })], [true, true, false])
})

test('a recorded cut makes the next turn the task’s, and a recorded end leaves later turns out', () => {
  const logs = [logOf('s', BRIEF, { by: ['person'] }, { by: ['background'] })]
  assert.deepEqual(names(of(logs, { interruptedAfter: [{ session: 's', turn: 1 }] })), ['s1', 's2', 's3'])
  assert.deepEqual(names(of(logs, { state: { at: 1, lastTurn: { session: 's', turn: 1 } } })), ['s1'])
})

test('a task goes on in the first turn of a successor', () => {
  const old = logOf('a', { ...BRIEF, ends: 'aborted' })
  assert.equal(of([old, logOf('b')]).cutOff, true)
  assert.deepEqual(names(of([old, logOf('b', { by: ['handoff-1'] }, { by: ['person'] })])), ['a1', 'b1'])
})

test('a brief that is steered into other work shares that turn, from the brief on', () => {
  const log = logOf('s', { by: ['person', 'brief-1'], calls: [{ name: 'before', seq: 0 }, { name: 'after' }] })
  const { turns } = of([log])
  assert.deepEqual([turns[0].shared, callsOf(turns[0]).map(call => call.name)], [true, ['after']])
  assert.equal(of([logOf('s', BRIEF)]).turns[0].shared, false)
  const work: any[] = [1050, 1500, 1950].map(startedAt => ({ startedAt }))
  assert.deepEqual(backgroundOf(turns, work), [{ startedAt: 1500 }])
})

test('a task’s reminder is known by its id, and after a handoff by its prompt', () => {
  const all: any[] = [
    { id: 'r7', sessionId: 's', prompt: 'Changed' },
    { id: 'r8', sessionId: 's', prompt: 'Look again' },
    { id: 'r9', sessionId: 'next', prompt: 'Look again' },
  ]
  assert.deepEqual(
    remindersOf(of([logOf('s', REMINDS)]).turns, all).map(({ id }) => id),
    ['r7', 'r9'],
  )
})

test('the report has every answer, and marks where a check sent the work back', () => {
  const log = logOf(
    's',
    { ...BRIEF, says: ' One ' },
    { by: ['person'], says: 'Aside' },
    { by: ['check-1'], says: 'Two' },
  )
  assert.equal(
    wordsOf(of([log]).turns),
    'One\n\n[The check failed after this, and the task went back to the worker.]\n\nTwo',
  )
})
