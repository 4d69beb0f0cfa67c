// What a checkout needs beside its commit: dependencies, its neighbours, and what DSH gives a session.
import assert from 'node:assert/strict'
import { existsSync, globSync, symlinkSync } from 'node:fs'
import { asking } from '../rig/calls.ts'
import { repository } from '../rig/claims.ts'
import { testWithNothingCached, testWithWarmCaches } from '../rig/languages.ts'
import { bash, call, write } from '../rig/model.ts'
import { nodeProject, testFile } from '../rig/packages.ts'
import { hostTest, put } from '../rig/rig.ts'
import { isolated, keptOf, merge, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'

testWithWarmCaches('npm')
testWithWarmCaches('pnpm')
testWithWarmCaches('uv')
testWithNothingCached('Bun')

hostTest(
  'a project that depends on a folder beside its repository passes, and that folder outlasts the checkout',
  async rig => {
    put(rig.path('units/package.json'), '{"name":"units","version":"1.0.0","type":"module","main":"index.js"}')
    put(rig.path('units/index.js'), 'export const answer = 42\n')
    await nodeProject(rig, 'npm', {
      'package.json': '{"name":"app","type":"module","dependencies":{"units":"file:../units"}}',
      'app.test.js': testFile("import { answer } from 'units'", 'assert.equal(answer, 42)'),
    })
    const leader = await rig.leader()
    const task = await isolated(leader, [bash('touch ../units/mine'), bash('touch new')], { check: 'node app.test.js' })
    assert.equal((await task.report(120_000)).evidence.verdict, 'passed')
    const { merged, worktree } = await merge(leader, task)
    assert.deepEqual([merged, worktree], [true, 'removed'])
    assert.deepEqual(globSync('*', { cwd: rig.path('units') }).sort(), ['index.js', 'package.json'])
  },
  { settings: UNASKED },
)

hostTest(
  "a worker has the person's ignored instructions and skills, and the cards name a .env that stays",
  async rig => {
    const skill = (name: string) => `---\nname: ${name}\ndescription: The skill ${name}\n---\nThe steps of ${name}.\n`
    put(rig.path('elsewhere/SKILL.md'), skill('linked'))
    repository(rig, {
      '.gitignore': '*.local.md\n.dsh\n.env*\nnode_modules\n',
      '.worktreeinclude': '.env.test\n',
      'AGENTS.local.md': 'Always indent by three.\n',
      '.dsh/skills/release/SKILL.md': skill('release'),
      'node_modules/other/AGENTS.md': '',
      'api/app.js': '',
      'api/.env': 'KEY=1\n',
      '.env.test': '',
    })
    symlinkSync(rig.path('elsewhere'), rig.path('project/.dsh/skills/linked'))
    const leader = await sandboxedLeader(rig)
    const order = { title: 'T', brief: 'B', workspace_id: 'project' }
    const plan = { title: 'P', workspace_id: 'project', tasks: [{ key: 'a', title: 'A', brief: 'B' }] }
    for (const [tool, args] of Object.entries({
      dispatch_task: { ...order, isolation: 'worktree' },
      dispatch_plan: plan,
    })) {
      const card = await asking(leader, tool, args)
      await card.reject()
      assert.match(
        card.text,
        /: \.env\.test, AGENTS\.local\.md, \.dsh\/skills\/linked, \.dsh\/skills\/release\/SKILL\.md\./,
      )
      assert.match(card.text, /^Not copied, since \.worktreeinclude does not name it: api\/\.env\.$/m)
    }

    await rig.settings(UNASKED)
    const steps = [call('skill', { name: 'release' }), call('skill', { name: 'linked' }), bash(': > .gitignore')]
    const task = await isolated(leader, steps)
    const { evidence } = await task.report()
    const [first, second, third] = task.worker.requests
    assert.match(JSON.stringify(first), /Always indent by three/)
    assert.match(second.results[0] + third.results[0], /The steps of release[^]*The steps of linked/)
    assert.deepEqual([evidence.files_changed, existsSync(treeOf(task, 'api/.env'))], [['.gitignore'], false])
  },
)

hostTest(
  'build output goes with the checkout, and what is kept has a bound',
  async rig => {
    const build = `mkdir -p dist api/target && touch dist/app.js api/target/app.jar run.log
      truncate -s 30M a.bin && truncate -s 31M b.bin`
    repository(rig, { '.gitignore': 'dist\ntarget\n*.log\n*.bin\n', 'build.sh': build })
    const leader = await sandboxedLeader(rig)
    const task = await isolated(leader, [
      bash('sh build.sh; touch new; truncate -s 501M named.bin'),
      write('dist/by-hand.js', 'Mine\n'),
    ])
    await task.report()
    assert.equal((await merge(leader, task)).worktree, 'removed')
    assert.deepEqual(globSync('**/*.*', { cwd: keptOf(task, 'files') }).sort(), ['a.bin', 'dist/by-hand.js', 'run.log'])
  },
  { settings: UNASKED },
)

hostTest(
  "a checkout's .venv is on its PATH, and no program there takes the place of the sandbox's launcher",
  async rig => {
    repository(rig, { '.gitignore': '.venv\n', 'tool.sh': '#!/bin/sh\n', 'broken.sh': '#!/bin/sh\nexit 9\n' })
    const leader = await sandboxedLeader(rig)
    const setup = 'mkdir -p .venv/bin && install tool.sh .venv/bin/own-tool && install broken.sh .venv/bin/bwrap'
    const task = await isolated(leader, [bash('mkdir sub && cd sub && own-tool && touch new')], {
      setup,
      check: 'own-tool',
    })
    const { evidence } = await task.report()
    assert.deepEqual([evidence.verdict, evidence.files_changed], ['passed', ['sub/new']])
  },
  { settings: UNASKED },
)
