import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import * as v from 'valibot'
import { onBaseOf } from '../../src/checks/on-base.ts'
import { reasonOfTask, statusOfTask, Task } from '../../src/ledger/task.ts'
import { amendCard, planCard } from '../../src/wording/plan-approvals.ts'
import { mergeCard } from '../../src/wording/leader-approvals.ts'
import { pass, STAGES } from '../../src/work/landing/stages.ts'
import { decide } from '../../src/work/model/decide.ts'
import { isOldFailureKnown, isOverruled } from '../../src/work/model/old-failure.ts'
import { BRANCHES, type Project, projectTest } from './judging.ts'

const ended = { code: 'exited', params: { exitCode: 1 } } as const
const OWN = { passed: false, ended, output: 'with' }
const OLD = { ...OWN, onBase: { ended, output: 'without' } }
const RUNS = { command: 'test', ended, output: 'with', baseEnded: ended, baseOutput: 'without' }
const DOUBT = { code: 'old-failure', params: { ...RUNS, trees: 'x' } } as const
const STRONG = { provider: 'p', model: 'strong' }

/** A running task. `see` and `checks` give the letters that a step posts. */
function running(terms = {}) {
  let [ids, turn] = [0, 0]
  const moment = { now: 1, isInPlan: true, hasArrived: false, newMailId: (kind: string) => `${kind}-${++ids}` }
  const names = { id: 'T-1', title: 'T', leader: 'l', worker: 's', firstSession: 's', work: 'T-1', createdAt: 0 }
  const lists = { after: [], briefs: ['brief-0'], interruptedAfter: [] }
  const self = {
    task: { ...names, ...lists, state: { kind: 'running' }, check: { command: 'test', runs: 0 }, ...terms } as any,
    see(seen: any): any[] {
      const step = decide(self.task, seen, moment)
      self.task = v.parse(Task, JSON.parse(JSON.stringify(step.task)))
      return step.effects.flatMap(effect => (effect.kind === 'post' ? effect.letter : []))
    },
    checks(run: object, more = {}) {
      const { command } = self.task.check
      return self.see({
        kind: 'verified',
        turn: { session: 's', turn: ++turn },
        command,
        run,
        maySendBack: true,
        ...more,
      })
    },
    finishes() {
      const lastTurn = { session: 's', turn }
      self.see({
        kind: 'worker-seen',
        progress: { status: 'completed' },
        lastTurn,
        newestTurn: lastTurn,
        answered: true,
      })
      return statusOfTask(self.task)
    },
  }
  return self
}

const kinds = (letters: any[]) => letters.map(({ kind }) => kind)
const old = (changesCode: boolean, isKnown = false) => ({ oldFailure: { changesCode, isKnown } })

test('work with code goes back twice for an old failure, and then waits in place of failing', () => {
  const it = running()
  const letters = [1, 2, 3].flatMap(() => it.checks(OLD, old(true)))
  assert.deepEqual(kinds(letters), ['failed-check', 'failed-check', 'hindrance'])
  assert.equal(it.finishes(), 'blocked')
  assert.deepEqual(reasonOfTask(it.task), { code: 'awaits-old-failure', params: RUNS })
  it.see({ kind: 'tried-again' })
  assert.deepEqual([it.checks(OLD, old(true, true)), it.finishes()], [[], 'blocked'])
})

test('work without code waits at once, takes a new check without a turn, and completes once it is excused', () => {
  const it = running()
  assert.deepEqual(kinds(it.checks(OLD, old(false))), ['hindrance'])
  assert.deepEqual(it.see({ kind: 'amended', check: 'other' }), [])
  it.see({ kind: 'tried-again' })
  assert.deepEqual([it.checks({ ...OWN, isExcused: true }), it.finishes()], [[], 'completed'])
})

test('once the base passes, a worker that has used its tries gets one for a failure of its own', () => {
  const it = running({ check: { command: 'test', runs: 2, last: OLD } })
  assert.deepEqual(kinds([1, 2].flatMap(() => it.checks(OWN))), ['failed-check'])
  assert.equal(it.finishes(), 'failed')
})

test('the Leader hears once for a plan, and again only from a task that was to mend the check', () => {
  const [a, b] = [running(), running()]
  const isKnown = (it: typeof a) => isOldFailureKnown(it.task, [a.task, b.task])
  assert.equal(isKnown(a), false)
  a.checks(OLD, old(false))
  assert.equal(isKnown(b), true)
  a.see({ kind: 'amended', text: 'Mend it.', meetsOldFailure: true })
  assert.deepEqual([statusOfTask(a.task), isKnown(b)], ['running', true])
  b.checks(OLD, old(false, true))
  assert.equal(isKnown(a), false)
})

test('only a later verdict on the same check takes the place of a doubt about an old failure', () => {
  const verdicts = [{ passed: ['test'] }, { doubts: [DOUBT] }, { passed: ['other'] }, {}]
  const overruled = verdicts.map(verdict => isOverruled(DOUBT, { passed: [], doubts: [], ...verdict }))
  assert.deepEqual(overruled, [true, true, false, false])
})

test('only the last try changes to the retry model, and it keeps its own where DSH has lost that', () => {
  const it = running({ retryModel: STRONG })
  assert.deepEqual([it.checks(OWN)[0].model, it.checks(OWN)[0].model], [undefined, STRONG])
  const lost = running({ retryModel: STRONG, check: { command: 'test', runs: 1 } })
  const letters = lost.checks(OWN, { lacksRetryModel: true })
  assert.deepEqual([kinds(letters), letters[0].model], [['failed-check', 'model-gone'], undefined])
})

test('a named model goes with one letter, replaces the retry model, and answers no question', () => {
  const named = { provider: 'p', model: 'named' }
  const it = running({ retryModel: STRONG })
  assert.deepEqual(it.see({ kind: 'amended', model: named })[0].model, named)
  assert.deepEqual([it.checks(OWN)[0].model, it.checks(OWN)[0].model], [undefined, undefined])
  const asking = running({ state: { kind: 'blocked', why: { code: 'awaits-decision', params: { stated: 'x' } } } })
  assert.deepEqual(asking.see({ kind: 'amended', model: named }), [])
  assert.deepEqual(asking.see({ kind: 'amended', text: 'Yes.' })[0].model, named)
})

test('the cards show both outputs and name the models, in each language', () => {
  const task = { id: 'T-1', title: 'T', status: 'blocked' } as const
  const merge = mergeCard({
    ...task,
    checks: ['test'],
    setup: undefined,
    doubts: [DOUBT],
    repository: '/r',
    target: 'main',
  })
  const amend = amendCard(task, {}, { landsOver: RUNS, model: 'p/named' })
  const plan = planCard({ tasks: [], included: [], retryModel: 'p/strong' } as any)
  for (const language of ['en', 'zh'] as const) {
    for (const card of [merge, amend]) assert.match(card[language], /\n│ with\n.*\n│ without/)
    assert.match(amend[language], /p\/named/)
    assert.match(plan[language], /p\/strong/)
  }
})

/** Gives a candidate of `commit` whose `onBase` remembers in `failures`. */
function withBase(project: Project, commit: string, failures: Map<string, any>, use: (candidate: any) => Promise<any>) {
  const { pool, repository } = project
  return project.withCandidate(commit, {}, candidate =>
    pool.lend(repository, spare => {
      const { base, runner } = candidate
      const tree = { repository, commit: base, branches: { ...BRANCHES, targetTip: base }, setup: undefined }
      const memory = {
        find: (inputs: string) => failures.get(inputs),
        note: async (inputs, run) => failures.set(inputs, run),
      }
      const onBase = onBaseOf(pool, spare, tree, runner, { holds: () => false, note: async () => {} }, memory)
      return use({ ...candidate, onBase })
    }),
  )
}

projectTest('callers share the runs on a base, where a failure counts once it has happened twice', async project => {
  await project.start({ 'a.txt': '' })
  const [work, failures, log] = [project.change('touch b.txt'), new Map(), project.beside('runs')]
  const onBase = (command: string) => withBase(project, work, failures, candidate => candidate.onBase(command))
  const red = `echo run >> ${log}; test -e b.txt`
  const runs = [...(await Promise.all([onBase(red), onBase(red), onBase(red)])), await onBase(red)]
  assert.deepEqual([runs.some(run => run.passed), readFileSync(log, 'utf8'), failures.size], [false, 'run\nrun\n', 1])

  const flag = project.beside('flag')
  assert.equal((await onBase(`test -e ${flag} || ! touch ${flag}`)).passed, true)
  for (const passing of ['no-such-program', `test -e ${project.beside('later')}`])
    assert.deepEqual([(await onBase(passing)).passed, failures.size], [false, 1])
})

projectTest(
  'an old failure becomes one doubt where that is decided, and a failure of the work never does',
  async project => {
    await project.start({ 'a.test.js': '' })
    const work = project.change('echo 1 > a.test.js; touch b')
    const judge = (check: string, oldFailureIs: string, known = []) =>
      withBase(project, work, new Map(), candidate =>
        pass({ ...candidate, checks: [check], oldFailureIs, known }, STAGES),
      )
    assert.equal((await judge('ls; false', 'failure')).failed.run.onBase.output, 'a.test.js')
    const { failed, passed, doubts } = await judge('ls; false', 'doubt')
    assert.deepEqual([failed, passed, doubts.map(({ code }) => code)], [undefined, [], ['old-failure']])
    assert.deepEqual((await judge('ls; false', 'doubt', doubts)).doubts, [])
    assert.equal((await judge('test ! -e b', 'doubt')).failed.run.onBase, undefined)
  },
)
