// A plan installs once, its workers start before that has finished, and what they share reaches no verdict.
import assert from 'node:assert/strict'
import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { repository } from '../rig/claims.ts'
import { bash, call, hold } from '../rig/model.ts'
import { asPerson, nodeProject, testFile } from '../rig/packages.ts'
import { does, DONE, plan } from '../rig/plans.ts'
import { hostTest, put, type Rig } from '../rig/rig.ts'
import { isolated, sandboxedLeader, treeOf, UNASKED } from '../rig/tasks.ts'
import { ensureTool, pathWith } from '../rig/tools.mjs'
import { quiet, until } from '../rig/until.ts'

const SHARED = 'node_modules/valibot/dist/index.mjs'
const BUILT_BY_UV = '[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n'
const WITH_UV = { settings: UNASKED, env: { PATH: pathWith('uv'), UV_OFFLINE: '1' } }

async function uvProject(rig: Rig, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) put(rig.path('project', name), text)
  await asPerson(rig, `${ensureTool('uv')}/uv lock --offline`)
  repository(rig, {})
}

hostTest(
  "a worker's edit of a dependency reaches no verdict, no other worker unnoticed, and none of the person's files",
  async rig => {
    const test = testFile("import * as v from 'valibot'", 'assert.equal(v.edited, undefined)')
    const { registry } = await nodeProject(rig, 'pnpm', { 'app.test.js': test })
    const original = readFileSync(rig.path('project', SHARED), 'utf8')
    const leader = await sandboxedLeader(rig)
    const downloads = registry.downloads.length
    const edits = hold(bash(`echo 'export const edited = 1' >> ${SHARED}; touch editor.txt`))
    const goesOn = hold(bash('touch other.txt'))
    const made = await plan(
      leader,
      {
        editor: { steps: [bash('pnpm test'), edits, DONE] },
        other: { steps: [bash('pnpm test'), goesOn, DONE] },
        later: { steps: does('pnpm test && touch later.txt'), after: ['editor'] },
      },
      { check: 'pnpm test' },
    )
    await Promise.all([edits.reached, goesOn.reached])
    const fileOf = (key: string) => join(made.task(key).checkout.path, SHARED)
    assert.equal(statSync(fileOf('editor')).ino, statSync(fileOf('other')).ino)
    assert.equal(registry.downloads.length, downloads)

    edits.release()
    await made.lands('editor')
    goesOn.release()
    const { evidence } = await made.report()
    assert.deepEqual([evidence.verdict, evidence.files_changed], ['passed', ['editor.txt', 'later.txt', 'other.txt']])
    const wasTold = (key: string) =>
      /written in place.*valibot\/dist\/index\.mjs/.test(made.worker(key).requests.at(-1).fresh)
    assert.deepEqual(['editor', 'other', 'later'].map(wasTold), [true, true, false])
    assert.equal(readFileSync(rig.path('project', SHARED), 'utf8'), original)
  },
  { settings: UNASKED },
)

hostTest(
  'what was installed in the sandbox is not given to a worker with Full access, nor the other way round',
  async rig => {
    const { registry } = await nodeProject(rig, 'npm', {})
    const downloadsFor = async leader => {
      const before = registry.downloads.length
      const task = await isolated(
        leader,
        [bash(`test -e ${SHARED} && ls .git/caches/* > seen; touch .git/caches/mine`)],
        {
          check: 'test -e seen && ! test -e .git/caches/of-check; touch .git/caches/of-check',
        },
      )
      assert.equal((await task.report(120_000)).evidence.verdict, 'passed')
      return registry.downloads.length - before
    }
    const [narrow, wide] = [await sandboxedLeader(rig), await rig.leader()]
    assert.deepEqual([await downloadsFor(narrow), await downloadsFor(narrow)], [1, 0])
    const marks = () => globSync(join(rig.home, 'coordination-suite/checkouts/*/*/project/.git/caches/of-check'))
    assert.equal(marks().length, 1)
    const task = await isolated(wide, [bash('touch wide')], { check: '! test -e .git/caches/of-check' })
    const before = registry.downloads.length
    assert.deepEqual([(await task.report(120_000)).evidence.verdict, registry.downloads.length - before], ['passed', 1])
  },
  { settings: UNASKED },
)

hostTest(
  'a worker reads while its set-up runs, and its first command waits for that, also across a crash',
  async rig => {
    repository(rig, { 'a.txt': 'first\n', '.gitignore': 'made\n' })
    const leader = await rig.leader()
    const setup = `echo more >> a.txt; until [ -e ${rig.path('go')} ]; do sleep 0.1; done; echo ready > made`
    const task = await isolated(leader, [call('read', { file_path: '.gitignore' }), bash('cat made')], { setup })
    await until('the second request', () => task.worker.requests.length === 2)
    assert.match(task.worker.requests[1].results[0], /made/)
    await quiet()
    assert.deepEqual([task.worker.requests.length, existsSync(treeOf(task, 'seen'))], [2, false])

    await rig.restart('SIGKILL')
    await task.reaches('interrupted')
    await task.worker.begin(bash('cp made seen'), DONE)
    await quiet()
    put(rig.path('go'), '')
    const { evidence } = await task.report()
    assert.equal(readFileSync(treeOf(task, 'seen'), 'utf8'), 'ready\n')
    assert.deepEqual(
      [evidence.files_changed, evidence.left_out],
      [['seen'], [{ path: 'a.txt', reason: 'written by the set-up' }]],
    )
  },
)

hostTest(
  "a check that writes into a dependency decides no other task's verdict",
  async rig => {
    await nodeProject(rig, 'npm', {})
    const leader = await sandboxedLeader(rig)
    const hidden = `cp -p ${SHARED} .git/was && printf '//XX' | dd of=${SHARED} conv=notrunc && touch -r .git/was ${SHARED}`
    const [began, edited] = [rig.path('began'), rig.path('edited')]
    const waitFor = (file: string) => `until [ -e ${file} ]; do sleep 0.1; done`
    const needy = await isolated(leader, [bash('touch b')], {
      check: `${waitFor(edited)}; test ! -e b || grep -q ^//XX ${SHARED}`,
    })
    const editor = await isolated(leader, [bash('touch a')], { check: `${hidden}; ${waitFor(began)}` })
    const checked = () => globSync(join(rig.home, 'coordination-suite/checkouts/*/*/project', SHARED))
    await until(
      'the edit to show in both checks',
      () => checked().filter(file => readFileSync(file, 'utf8').startsWith('//XX')).length === 2,
      60_000,
    )
    for (const file of [began, edited]) put(file, '')
    assert.deepEqual(
      [(await needy.report(60_000)).status, (await editor.report(60_000)).status],
      ['failed', 'completed'],
    )
  },
  { settings: UNASKED },
)

hostTest(
  "each worker's virtual environment, though installed once, imports that worker's own files",
  async rig => {
    const pyproject = `[project]\nname = "app"\nversion = "1"\n[project.scripts]\napp = "app:main"\n${BUILT_BY_UV}`
    const files = {
      'pyproject.toml': pyproject,
      'src/app/__init__.py': 'def main():\n    print(__file__)\n',
      '.gitignore': '.venv\n__pycache__\n',
    }
    await uvProject(rig, files)
    const leader = await sandboxedLeader(rig)
    const check = 'test "$(app)" = "$PWD/src/app/__init__.py" && head -3 .venv/bin/app | grep -qF "$PWD/.venv"'
    const tasks = Object.fromEntries(['a', 'b'].map(key => [key, { steps: does(`${check} && touch ${key}`) }]))
    const { evidence } = await (await plan(leader, tasks, { check })).report()
    assert.deepEqual([evidence.verdict, evidence.files_changed], ['passed', ['a', 'b']])
    assert.equal(globSync(join(rig.home, 'coordination-suite/checkouts/*/stocks/*/label.json')).length, 2)
  },
  WITH_UV,
)

hostTest(
  'a check sees a change to a local package that uv installs as a copy',
  async rig => {
    const files = {
      'pyproject.toml':
        '[project]\nname = "app"\nversion = "1"\ndependencies = ["lib"]\n[tool.uv.sources]\nlib = { path = "lib" }\n',
      'lib/pyproject.toml': `[project]\nname = "lib"\nversion = "1"\n${BUILT_BY_UV}`,
      'lib/src/lib/__init__.py': '',
      'lib/src/lib/data.txt': 'good',
      '.gitignore': '.venv\n__pycache__\n',
    }
    await uvProject(rig, files)
    const leader = await sandboxedLeader(rig)
    const verdictOn = async (work: string) => {
      const task = await isolated(leader, [bash(work)], {
        check: 'grep -q good .venv/lib/*/site-packages/lib/data.txt',
      })
      return (await task.report(90_000)).evidence.verdict
    }
    assert.deepEqual(
      [await verdictOn('touch a'), await verdictOn('echo bad > lib/src/lib/data.txt')],
      ['passed', 'failed'],
    )
  },
  WITH_UV,
)

hostTest(
  'the sandboxed worker of a subfolder can add a dependency, and its caches are no part of its work',
  async rig => {
    await nodeProject(rig, 'npm', {})
    await asPerson(
      rig,
      'mkdir web && git mv package.json package-lock.json .npmrc web && git -c user.name=T -c user.email=t@localhost commit -m Move',
    )
    const { id } = await rig.workspace('project/web')
    const task = await isolated(await sandboxedLeader(rig), [bash('npm install diff')], {
      workspace_id: id,
      check: 'test -d node_modules/diff',
    })
    const { evidence } = await task.report(90_000)
    assert.deepEqual(
      [evidence.verdict, evidence.files_changed, evidence.left_out],
      ['passed', ['web/package-lock.json', 'web/package.json'], undefined],
    )
  },
  { settings: UNASKED },
)
