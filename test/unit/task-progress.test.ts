import assert from 'node:assert/strict'
import { test } from 'node:test'
import { progressOf } from '../../src/work/logs/progress.ts'
import { turnsOf } from '../../src/work/logs/turns.ts'
import { toModel } from '../../src/wording/say.ts'
import { logOf, type Sketch } from './task-logs.ts'

/** The progress at 2000 ms of a task whose first turn is `first`, as "status: note". */
function progress(first: Partial<Sketch>, worker: object = {}, ...later: Sketch[]) {
  const log = logOf('s', { by: ['brief-1'], says: 'Done.', ...first }, ...later)
  const turns = turnsOf({ briefs: ['brief-1', 'brief-2'], interruptedAfter: [], state: {} } as any, [log])
  const seen = progressOf(turns, { background: [], ...worker } as any, 2000, text => text) as any
  return seen && [seen.status, toModel(seen.why) ?? seen.lookAgainMs].filter(Boolean).join(': ')
}

const job = { background: [{ kind: 'job', startedAt: 1500 }] }
const subagent = { background: [{ kind: 'subagent', startedAt: 1500 }] }
const failure = (code: string) => ({ ends: 'error', code })
const SPENT = { code: 'budget-spent', params: { of: 'T-1', budget: 5 } }
const goal = { calls: [{ name: 'create_goal' }] }

for (const [rule, first, worker, expected] of [
  ['an answer completes it', {}, {}, /^completed$/],
  ['an empty answer is noted', { says: undefined }, {}, /^completed: .*empty reply/],
  ['an open turn runs', { ends: null }, {}, /^running$/],
  ['an approval blocks', { ends: null, approval: 'bash' }, {}, /^blocked: .*approval for bash/],
  [
    'a question blocks',
    { ends: null, calls: [{ name: 'ask_user_question', status: 'running' }] },
    {},
    /^blocked: .*question/,
  ],
  ['a restart interrupts', { ends: 'interrupted' }, {}, /^interrupted/],
  ['lost background work interrupts', {}, { lostBackground: true }, /^interrupted/],
  ['lost background work does not hide an error', { ends: 'error' }, { lostBackground: true }, /^failed/],
  ['an error fails', { ends: 'error', detail: 'HTTP 500' }, {}, /^failed: .*error: HTTP 500/],
  ['the output limit fails', { ends: 'max-tokens' }, {}, /^failed: .*token limit/],
  ['an unknown ending fails', { ends: 'novel' }, {}, /^failed: .*"novel"/],
  ['a plugin’s stop cancels', { ends: 'aborted', detail: 'Why' }, {}, /^cancelled: A plugin.*Why/],
  [
    'the person’s stop cancels at once',
    { ends: 'stopped' },
    { ...subagent, startingTurn: true },
    /^cancelled: The person/,
  ],
  ['a successor without its package runs', { ends: 'aborted' }, { awaitsPackage: true }, /^running$/],
  ['its subagent keeps it running', {}, subagent, /^running$/],
  ['its job keeps it running for a minute', {}, job, /^running: 59900$/],
  ['an earlier job does not', {}, { background: [{ kind: 'job', startedAt: 5 }] }, /^completed$/],
  ['an amendment on its way keeps it running', { ends: 'error' }, { amendmentOnItsWay: true }, /^running$/],
  ['its armed goal keeps it running', goal, { goalArmed: true }, /^running$/],
  ['a goal that it did not set does not', {}, { goalArmed: true }, /^completed$/],
  ['it waits for a file', { says: 'Status: blocked' }, { awaitedFile: '/a' }, /^waiting: .*holds: \/a\.$/],
  ['it waits to hear that a file is free', {}, { awaitedFile: '' }, /^waiting: .*holds\.$/],
  ['it waits for a reminder', {}, { remindedAt: 0 }, /^waiting: .*due at 1970/],
  ['it does not wait after an error', { ends: 'error' }, { awaitedFile: '/a', remindedAt: 0 }, /^failed/],
  ['the worker’s words can block it', { says: '**Status:** Needs decision' }, {}, /^blocked: .*"needs decision"/],
  ['they do while its job runs', { says: 'Status: blocked' }, job, /^blocked/],
  ['an outage pauses', failure('SERVER'), {}, /^paused: .*has an outage/],
  ['so it does while its job runs', failure('STREAM_CLOSED'), job, /^paused: .*has an outage/],
  ['an outage of over an hour needs the person', failure('TRANSPORT'), { hasGivenUp: true }, /^paused: .*over an hour/],
  ['so does an account', failure('ACCOUNT_QUOTA'), {}, /^paused: .*refuses/],
  ['an unknown error is no outage', failure('NOVEL'), {}, /^failed/],
  ['a restart in an outage interrupts', failure('SERVER'), { lostRetry: true }, /^interrupted/],
  ['another plugin’s block fails', { ends: 'blocked' }, {}, /^failed/],
  ['a spent budget pauses', { ends: 'blocked' }, { heldFor: SPENT, brake: SPENT }, /^paused: .*budget/],
  ['a raised one releases', { ends: 'blocked' }, { heldFor: SPENT }, /^released$/],
  ['finished work needs no budget', {}, { brake: SPENT }, /^completed$/],
  ['a silence is looked at again', { ends: null }, { silence: { since: 0, from: 2500 } }, /^running: 500$/],
  ['and is then named', { ends: null }, { silence: { since: 0, from: 2000 } }, /^running: .*silent since/],
  ['a status inside a sentence does not', { says: 'The status: blocked was wrong' }, {}, /^completed$/],
  ['the worker’s words cannot pass it', { says: 'Status: done', ends: 'error' }, {}, /^failed/],
] as [string, Partial<Sketch>, object, RegExp][]) {
  test(`progress: ${rule}`, () => assert.match(progress(first, worker), expected))
}

test('progress is unknown while a turn begins whose owner is not yet in the log', () => {
  assert.equal(progress({}, { startingTurn: true }), undefined)
})

test('a freed file ends an earlier "blocked", and after a message only the worker’s own "done" does', () => {
  const after = (by: string, says: string) => progress({ says: 'Status: blocked' }, {}, { by: [by], says })
  assert.equal(after('claim-1', 'I wrote it.'), 'completed')
  for (const says of ['Status: done', 'Finished.', '已完成，用了空格。'])
    assert.equal(after('brief-2', says), 'completed')
  for (const says of ['It has 3,000 rows.', 'OK, it has 3,000 rows.', 'Done: 3,000 rows. Drop them?'])
    assert.match(after('brief-2', says), /^blocked: .*without a new status/)
  assert.match(after('background', 'Finished.'), /^blocked/)
})

test('a status that is neither of the two says so', () => {
  assert.match(progress({ says: 'Status: half done' }), /^blocked: .*"half done", which does not plainly say done/)
})
