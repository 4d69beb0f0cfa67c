// When the runs of a proof go side by side, and when they take turns.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { expectingFailure, runCheckIn } from '../../src/checks/check.ts'
import { projectTest } from './judging.ts'

/** `outcome` gives the output of a failure, from the number of runs that were under way as this one started. */
function checksOf(name: string) {
  const state = { now: 0, beside: [] as number[], outcome: (_others: number): string | undefined => undefined }
  const runSandboxed = async () => {
    const output = state.outcome(state.now)
    state.beside.push(state.now++)
    await sleep(100)
    state.now--
    return { exitCode: output === undefined ? 0 : 1, stdout: output ?? '', stderr: '' }
  }
  const runner: any = { host: { runSandboxed, credentials: async () => [] }, seconds: 60, folder: '' }
  const bay: any = { tree: `/nowhere/${name}`, repository: { path: name }, environment: async () => ({}) }
  const atOnce = async (runs: (() => Promise<{ passed: boolean }>)[], outcome: typeof state.outcome) => {
    Object.assign(state, { beside: [], outcome })
    const results = await Promise.all(runs.map(run => run()))
    return { passed: results.map(({ passed }) => passed), beside: state.beside }
  }
  const check = () => runCheckIn(bay, runner, 'test')
  const proof = (command = 'test') => expectingFailure(runner, command, 'proof').bind(undefined, bay)
  return { atOnce, check, proof }
}

const [passes, fails] = [() => undefined, () => 'Expected 3.']

test('expected failures stand side by side once the check has passed beside itself', async () => {
  const { atOnce, check, proof } = checksOf('friendly')
  await atOnce([check, check], passes)
  assert.deepEqual((await atOnce([proof(), proof(), proof()], fails)).beside, [0, 1, 2])
  assert.deepEqual((await atOnce([proof(), proof('another')], fails)).beside, [0, 1, 0, 0])
  assert.deepEqual((await atOnce([proof(), proof()], () => 'listen EADDRINUSE')).beside, [0, 1, 0, 0])
})

test('a failure beside a check of which nothing is known is repeated alone, and the next run takes its turn', async () => {
  const { atOnce, proof } = checksOf('unknown')
  const proofs = [proof(), proof()]
  assert.deepEqual((await atOnce(proofs, fails)).beside, [0, 1, 0, 0])
  assert.deepEqual((await atOnce(proofs, fails)).beside, [0, 0])
})

test('a check that has clashed with itself takes turns in each later proof, even after it passed beside itself', async () => {
  const { atOnce, check, proof } = checksOf('clashing')
  const clashes = (others: number) => (others > 0 ? 'Locked.' : undefined)
  await atOnce([check, check], passes)
  assert.deepEqual(await atOnce([check, check], clashes), { passed: [true, true], beside: [0, 1, 0] })
  await atOnce([check, check], passes)
  assert.deepEqual(await atOnce([proof(), proof()], clashes), { passed: [true, true], beside: [0, 0] })
})

projectTest('checks that silently clash in a shared folder prove nothing', async project => {
  await project.start({ 'a.js': '', 'test/a.js': '' })
  const lock = project.beside('lock')
  const commits = [1, 2, 3].map(n => project.changeFiles({ 'a.js': `// ${n}\n`, 'test/a.js': `// ${n}\n` }))
  const check = `mkdir ${lock} 2> /dev/null || exit 1; sleep 0.2; rmdir ${lock}`
  const proofs = await Promise.all(commits.map(commit => project.prove(commit, check)))
  assert.deepEqual(
    proofs.map(({ label }) => label),
    ['none', 'none', 'none'],
  )
})
