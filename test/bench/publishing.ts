// Publishing a finished plan to Gitea, against signing, pushing and opening the same commits by hand.
//
// The set-up: Gitea on loopback, an ssh signing key, and a new finished plan for each of five samples.
//
// The figures: `/publish` onto a target that has not moved, against `git rebase --force-rebase`, `git push` and `tea
// pulls create`.
import assert from 'node:assert/strict'
import { repository } from '../rig/claims.ts'
import { gitea, runAs } from '../rig/forge.ts'
import { does, plan } from '../rig/plans.ts'
import { type Measure, Samples } from './measure.ts'

const TASKS = 8
const ROUNDS = 5

export const publishing: Measure = async start => {
  const rig = await start({ settings: { maxWorkers: TASKS, writeTools: [] } })
  const git = repository(rig, { 'a.txt': 'a\n' })
  await using forge = await gitea(rig, git)
  const leader = await rig.leader({ permission: 'workspace-write' })
  let made = 0

  /** Each sample gets a new plan, whose making is not timed. */
  async function timed(prepare: (it: Awaited<ReturnType<typeof plan>>) => Promise<() => Promise<unknown>>) {
    const tasks = Array.from({ length: TASKS }, () => [`task-${++made}`, { steps: does(`echo new > ${made}.txt`) }])
    const it = await plan(leader, Object.fromEntries(tasks), { check: 'sleep 2' })
    await it.report()
    const publish = await prepare(it)
    const began = performance.now()
    await publish()
    const ms = performance.now() - began
    const { number } = (await forge.pulls()).find(({ head }) => head.ref === it.branch)
    const commits = await forge.repo('GET', `pulls/${number}/commits`)
    assert.equal(commits.filter(({ commit }) => commit.verification.verified).length, TASKS)
    return ms
  }

  const byPlugin = () =>
    timed(async ({ id }) => {
      // A first command for the address would only show it.
      if (!rig.ledger().outlets) await leader.command(`/publish ${id}`)
      return () => leader.command(`/publish ${id}`)
    })
  const byHand = () =>
    timed(async ({ branch }) => async () => {
      const steps = [
        `git switch -q --detach ${branch} && git rebase -q --force-rebase main`,
        `git push -q origin HEAD:refs/heads/${branch} && git switch -q main`,
        `${forge.tea} pulls create --login local --repo test/project --head ${branch} --base main --title Plan`,
      ]
      runAs(rig, 'project', 'sh', '-c', steps.join(' && '))
    })

  const samples = new Samples<'plugin' | 'hand'>()
  await samples.take(ROUNDS, { plugin: byPlugin, hand: byHand })
  const compared = samples.compare('plugin', 'hand')
  const what = `publishing ${TASKS} tasks to Gitea / signing, pushing and opening them by hand (the target is 1.5× and 1 s)`
  return [{ what, ...compared, limit: Math.floor(100 * (1.5 + 1000 / compared.baseline)) / 100 }]
}
