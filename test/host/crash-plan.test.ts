import assert from 'node:assert/strict'
import { contentOf, refsOf, repository } from '../rig/claims.ts'
import { killAtEachWrite } from '../rig/crash.ts'
import { write } from '../rig/model.ts'
import { DONE, plan } from '../rig/plans.ts'
import { hostTest } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

hostTest("a kill at each write of a plan's merge ends in exactly its commits on a target that has moved", async rig => {
  const git = repository(rig, { 'a.txt': 'a\n' })
  const kills = await killAtEachWrite(rig, async trial => {
    const leader = await rig.leader()
    const name = `file-${trial}`
    const it = await plan(leader, { [name]: { steps: [write(name, 'new'), DONE] } })
    await it.report()
    git('commit', '--allow-empty', '--message=Meanwhile')
    const before = git('rev-parse', 'main')
    await until('the Leader to be at rest', () => !rig.ledger().lines.some(line => line.unsettled))
    const isOver = () => it.recorded().mergedAs && !it.recorded().branchAt
    return {
      act: () => leader.command(`/merge ${it.id}`),
      done: isOver,
      async check() {
        assert.equal((await leader.command(`/merge ${it.id}`)).kind, 'success')
        await until('the plan to be over', isOver)
        assert.deepEqual([git('log', '--format=%s', `${before}..main`), contentOf(rig, name)], [name, 'new'])
        assert.deepEqual([git('status', '--porcelain'), refsOf(git)], ['', 'refs/heads/main'])
        assert.equal((await leader.mail('report')).length, 1)
      },
    }
  })
  assert.ok(kills >= 4)
})
