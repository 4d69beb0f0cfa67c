// Each step of a checkout's life survives a kill of DSH, with or without its children.
import assert from 'node:assert/strict'
import { existsSync, globSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { contentOf, repository } from '../rig/claims.ts'
import { killAtEachWrite } from '../rig/crash.ts'
import { bash, write } from '../rig/model.ts'
import { killWithChildren } from '../rig/processes.ts'
import { hostTest, put, type Rig, sandboxTest } from '../rig/rig.ts'
import { isolated, merge, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'
import { quiet, until } from '../rig/until.ts'

const inCheckouts = (rig: Rig, pattern: string) => globSync(join(rig.home, 'coordination-suite/checkouts/*/*', pattern))

const atRest = (rig: Rig) => until('all turns to end', () => !rig.ledger().lines.some(line => line.unsettled))

sandboxTest(
  'a kill while a checkout is made, saved or checked only repeats that step, and the check dies with DSH',
  async rig => {
    const git = repository(rig, {
      '.gitattributes': '[bn]* filter=stall\n',
      'a.txt': 'a\n',
      'b.txt': 'b\n',
      'src/c': '',
    })
    const gate = (name: string) => rig.path(`stall-${name}`)
    const stalling = (name: string) => `while [ -e ${gate(name)} ]; do sleep 0.1; done`
    for (const name of ['making', 'saving', 'checking']) put(gate(name), '')
    git('config', 'filter.stall.smudge', `${stalling('making')}; cat`)
    git('config', 'filter.stall.clean', `if [ %f = new.txt ]; then ${stalling('saving')}; fi; cat`)
    const leader = await sandboxedLeader(rig)
    const check = `while [ -e ${gate('checking')} ]; do echo beat >> out.log; sleep 0.05; done`
    const task = await isolated(leader, [write('new.txt', 'new\n')], { check })

    await until('git to be halfway', () => inCheckouts(rig, 'project/.git/index.lock').length > 0)
    await atRest(rig)
    await rig.restart('SIGKILL', () => {
      assert.equal(existsSync(treeOf(task, 'b.txt')), false)
      rmSync(gate('making'))
    })

    await until('git to hold its lock', () => inCheckouts(rig, '.private/git/index.lock').length > 0)
    await atRest(rig)
    await killWithChildren(rig)
    rmSync(gate('saving'))
    await rig.start()

    await until('the check to run', () => inCheckouts(rig, 'project/out.log').length > 0)
    await rig.restart('SIGKILL', async () => {
      const beats = () => readFileSync(inCheckouts(rig, 'project/out.log')[0], 'utf8')
      await until('the check to die', async () => beats() === (await quiet().then(beats)))
      rmSync(gate('checking'))
    })

    const { status, evidence } = await task.report()
    assert.deepEqual([status, evidence.verdict, evidence.check.runs], ['completed', 'passed', 1])
    assert.equal((await merge(leader, task)).worktree, 'removed')
    assert.deepEqual([git('diff', '--name-status', 'main~', 'main'), git('branch')], ['A\tnew.txt', '* main'])
  },
  // DSH's record of each turn's changes would run the stalling filters too.
  { settings: UNASKED, rows: [{ id: 'workspace-changes', disabled: true }] },
)

hostTest(
  "a stop in the middle of 1,000 files is completed at the next start, and spares the person's edits",
  async rig => {
    const names = Array.from({ length: 1000 }, (_, n) => `files/${1000 + n}`)
    const git = repository(rig, { ...Object.fromEntries(names.map(name => [name, 'old\n'])), 'mine.txt': 'mine\n' })
    const leader = await rig.leader()
    const NODE_OPTIONS = `--import ${pathToFileURL(join(import.meta.dirname, '../rig/rename-preload.mjs'))}`
    const stops = [
      ['SIGTERM', 'files/1500'],
      ['SIGKILL', 'files/1500'],
      ['SIGKILL', '.git/index'],
    ]

    /** Each host finishes the last round's merge unharmed, because it stops only once the file `armed` is there. */
    const startFor = ([KILL_SIGNAL, file] = ['', '']) =>
      rig.start({
        env: { NODE_OPTIONS, KILL_SIGNAL, KILL_AFTER: rig.path('project', file), KILL_IF: rig.path('armed') },
      })
    await leader.turn('Hello')
    await rig.dsh.stop()
    await startFor(stops[0] as any)

    for (const [round, [KILL_SIGNAL]] of stops.entries()) {
      const task = await isolated(leader, [bash(`for file in files/*; do echo ${round} > $file; done`)])
      await task.report()
      put(rig.path('project/mine.txt'), 'edited before\n')
      await atRest(rig)
      put(rig.path('armed'), '')
      void leader.command(`/merge ${task.id}`).catch(() => {})
      await rig.dsh.exited
      assert.notEqual(git('show', 'main:files/1000'), String(round))
      // A stop that DSH sees coming leaves the person's git free.
      assert.equal(existsSync(rig.path('project/.git/index.lock')), KILL_SIGNAL === 'SIGKILL')
      for (const name of ['files/1100', 'files/1900']) put(rig.path('project', name), 'edited meanwhile\n')
      if (KILL_SIGNAL === 'SIGTERM') git('add', 'files/1900')

      rmSync(rig.path('armed'))
      await startFor(stops[round + 1] as any)
      await until('the merge to be finished', () => task.recorded().isRemoved)
      const staged = KILL_SIGNAL === 'SIGTERM' ? 'M ' : ' M'
      assert.equal(git('status', '--porcelain'), ` M files/1100\n${staged} files/1900\n M mine.txt`)
      assert.deepEqual(
        [contentOf(rig, 'files/1900'), contentOf(rig, 'files/1999')],
        ['edited meanwhile\n', `${round}\n`],
      )
      assert.deepEqual(
        readdirSync(rig.path('project/.git')).filter(name => /lock|dsh/.test(name)),
        [],
      )
      git('reset', '--hard')
    }
  },
)

hostTest(
  'a kill at any write of a merge leaves the task merged once or ready to merge, and nothing else',
  async rig => {
    const git = repository(rig, { 'a.txt': 'a\n', 'gone.txt': '' })
    const leader = await rig.leader()
    await leader.turn('Hello')
    const kills = await killAtEachWrite(rig, async round => {
      const task = await isolated(leader, [bash(`echo ${round} > a.txt; touch new-${round}`)])
      await task.report()
      await until('the mail to be closed', () => rig.ledger().mail.every(mail => mail.mode === 'inject'))
      await atRest(rig)
      const before = git('rev-parse', 'main')
      return {
        act: () => leader.command(`/merge ${task.id}`),
        done: () => task.recorded().isRemoved,
        async check() {
          assert.match((await leader.command(`/merge ${task.id}`)).text, /is merged into main/)
          assert.deepEqual(
            [git('rev-parse', 'main~'), git('diff', '--name-only', 'main~', 'main'), git('status', '--porcelain')],
            [before, `a.txt\nnew-${round}`, ''],
          )
          const workspaces = (await rig.workspaces()).map(({ title }) => title)
          assert.deepEqual([git('branch'), existsSync(treeOf(task)), workspaces], ['* main', false, ['project']])
        },
      }
    })
    assert.ok(kills >= 4)
    await until('the trash to be emptied', () => globSync(join(rig.home, 'coordination-suite/trash/*')).length === 0)
    assert.ok(inCheckouts(rig, '.private').length <= 1, 'only a spare is left')
  },
)
