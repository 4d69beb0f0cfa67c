// The rules of the table of languages: which set-up and check a project gets, and what is borrowed for it.
import assert from 'node:assert/strict'
import { existsSync, globSync, mkdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Bay } from '../../src/checkouts/bay.ts'
import { borrowCaches, cacheVariables } from '../../src/checkouts/caches.ts'
import { copyEntries } from '../../src/checkouts/files-thread/copy-entries.ts'
import { PNPM } from '../../src/checkouts/languages/node-stores.ts'
import { cachesFilledBy, impliedSetup, keysOf, splitSetup, stepsOf } from '../../src/checkouts/setup.ts'
import { usualCheck } from '../../src/features/leader/workspaces/outline.ts'
import { theChecks } from '../../src/work/landing/stages.ts'
import { BRANCHES, type Project, projectTest } from './judging.ts'

const [VENV, PIP] = ['python3 -m venv .venv', '.venv/bin/python -m pip install']

async function withEnv<T>(env: Record<string, string>, run: () => Promise<T>) {
  const [before, own] = [{ ...process.env }, { VIRTUAL_ENV: '', CONDA_PREFIX: '', ...env }]
  Object.assign(process.env, own)
  try {
    return await run()
  } finally {
    for (const name of Object.keys(own)) delete process.env[name]
    Object.assign(process.env, before)
  }
}

async function bayOf(project: Project) {
  const bay = new Bay(project.host, project.repository, project.beside('bay'))
  const tip = await project.repository.requireTip('main')
  await bay.fill(tip, { ...BRANCHES, targetTip: tip })
  return bay
}

test('a set-up is parted into its leading plain installs and the rest', () => {
  const parts = {
    'npm ci': ['npm ci', undefined],
    'npm ci --ignore-scripts && uv sync && npm run build; npm ci': [
      'npm ci --ignore-scripts; uv sync',
      'npm run build; npm ci',
    ],
    'cd web && npm ci': [undefined, 'cd web && npm ci'],
    'npm install left-pad': [undefined, 'npm install left-pad'],
    'npm ci && make || true': [undefined, 'npm ci && make || true'],
    'npm ci & make': [undefined, 'npm ci & make'],
    'npm ci | tail': [undefined, 'npm ci | tail'],
    'yarn build': [undefined, 'yarn build'],
    'mvn -B package': [undefined, 'mvn -B package'],
    [`${VENV}; ${PIP} ./tool`]: [VENV, `${PIP} ./tool`],
  }
  for (const [command, [install, rest]] of Object.entries(parts))
    assert.deepEqual(splitSetup(command), { install, rest }, command)
  assert.deepEqual(stepsOf('npm ci && uv sync; a && b'), ['npm ci', 'uv sync', 'a && b'])
  assert.deepEqual(cachesFilledBy('npm ci; cargo fetch --locked; go mod download'), [
    '.git/caches/cargo',
    '.git/caches/gopath',
  ])
})

projectTest(
  'each project gets the installs of its nearest lockfiles, or else of its nearest manifests',
  async project => {
    const projects: [files: string, folder: string, setup: string | undefined][] = [
      [
        'package-lock.json bun.lock poetry.lock pyproject.toml go.mod',
        '',
        'npm ci; poetry install --no-interaction; go mod download',
      ],
      ['uv.lock member/requirements.txt', 'member', 'uv sync --frozen'],
      ['Cargo.lock Cargo.toml member/Cargo.toml', 'member', 'cargo fetch --locked'],
      ['yarn.lock web/bun.lockb', 'web', 'bun install --frozen-lockfile'],
      ['Cargo.toml', '', 'cargo fetch'],
      [
        'requirements.txt requirements-dev.txt requirements-docs.txt',
        '',
        `${VENV}; ${PIP} -r requirements-dev.txt -r requirements.txt`,
      ],
      ['requirements.txt tests/test_a.py', '', `${VENV}; ${PIP} -r requirements.txt; ${PIP} pytest`],
      ['pom.xml mvnw', '', './mvnw --batch-mode validate'],
      ['settings.gradle.kts gradlew app/build.gradle.kts', 'app', './gradlew dependencies'],
      ['pyproject.toml package.json', '', undefined],
      ['go.mod vendor/modules.txt', '', undefined],
    ]
    const paths = projects.flatMap(([files], index) => files.split(' ').map(file => `${index}/${file}`))
    await project.start(Object.fromEntries(paths.map(path => [path, ''])))
    const setupOf = async (folder: string, env = {}) =>
      (await withEnv(env, () => impliedSetup(project.repository, 'main', folder)))?.command
    for (const [index, [files, folder, setup]] of projects.entries()) {
      assert.equal(await setupOf(join(`${index}`, folder)), setup, files)
      if (setup) assert.equal(splitSetup(setup).install, setup)
    }
    assert.equal(await setupOf('6', { VIRTUAL_ENV: '/venv' }), undefined)
    assert.match(await setupOf('6', { CONDA_PREFIX: '/conda', CONDA_DEFAULT_ENV: 'base' }), /venv/)
  },
)

test("the usual check is the project's script or target, and else that of its language", () => {
  const checkOf = (names: string, setup?: string, { scripts = [], targets = [] } = {}) =>
    usualCheck(names.split(' '), { scripts, targets, setup })
  const scripts = [['test', 'vitest']]
  assert.equal(checkOf('package.json', 'corepack enable && pnpm i', { scripts }), 'pnpm test')
  assert.equal(checkOf('package.json', undefined, { scripts }), 'npm test')
  assert.equal(checkOf('go.mod', undefined, { targets: ['test'] }), 'make test')
  assert.equal(checkOf('package-lock.json Cargo.toml pyproject.toml'), 'cargo test')
  assert.equal(checkOf('pyproject.toml', 'uv sync --frozen'), 'uv run pytest')
  assert.equal(checkOf('setup.py'), 'python -m pytest')
  assert.equal(checkOf('build.gradle gradlew'), './gradlew test')
  assert.equal(checkOf('package-lock.json', 'npm ci'), undefined)
})

projectTest(
  "a list of requirements that installs the project's own files is keyed by the whole tree",
  async project => {
    await project.start({ 'requirements.txt': '' })
    const setup = { command: `${VENV}; ${PIP} -r requirements.txt`, folder: '' }
    for (const [line, isNarrow] of Object.entries({
      'units==1.0': true,
      './tool': false,
      '.[test]': false,
      'libs/tool': false,
      '-r base.in': false,
    })) {
      project.sh(`echo '${line}' > requirements.txt && git commit -qam Change`)
      assert.equal((await keysOf(await bayOf(project), setup, [])).narrow !== undefined, isNarrow, line)
    }
  },
)

projectTest('a copy of a cache shares no file with it, and has no link that leads out', async project => {
  const [store, copy] = [project.beside('store'), project.beside('copy')]
  for (const file of ['archive/one/a', 'archive/other/a', 'wheels/note']) project.put(`../store/${file}`, 'text')
  symlinkSync(join(store, 'archive/one'), join(store, 'wheels/inside'))
  symlinkSync(project.root, join(store, 'wheels/outside'))
  copyEntries(store, copy, ['wheels', 'missing'])
  assert.deepEqual(globSync('*/*', { cwd: copy }).sort(), ['archive/one', 'wheels/inside', 'wheels/note'])
  assert.equal(readlinkSync(join(copy, 'wheels/inside')), '../archive/one')
  assert.deepEqual(
    [readFileSync(join(copy, 'wheels/inside/a'), 'utf8'), statSync(join(copy, 'archive/one/a')).nlink],
    ['text', 1],
  )
})

const LOCK = '[[package]]\nname = "units"\nversion = "1.0.0"\n'

projectTest(
  'only what the lockfile names is borrowed, also with no set-up, and never through a link',
  async project => {
    await project.start({ 'Cargo.lock': LOCK })
    for (const crate of ['units-1.0.0', 'units-2.0.0']) project.put(`../cargo/registry/cache/index/${crate}.crate`, '')
    await withEnv({ CARGO_HOME: project.beside('cargo') }, async () => {
      const check = 'test "$(ls "$CARGO_HOME/registry/cache/index")" = units-1.0.0.crate'
      await project.judge(project.change('touch b'), { checks: [check], stages: [theChecks] })
      assert.equal(project.passes.size, 1)

      const bay = await bayOf(project)
      mkdirSync(project.beside('elsewhere'))
      project.sh(`rm -r '${bay.gitDir}/caches' && ln -s '${project.beside('elsewhere')}' '${bay.gitDir}/caches'`)
      await borrowCaches(bay, { command: 'cargo fetch', folder: '' })
      assert.equal(existsSync(project.beside('elsewhere/cargo')), false)
    })
  },
)

projectTest('a cache that cannot be read is passed over, and leaves no part of a copy', async project => {
  await project.start({ 'pnpm-lock.yaml': '' })
  project.put('../store/v11/index.db', 'This is no database.'.repeat(100))
  const bay = await bayOf(project)
  await withEnv({ pnpm_config_store_dir: project.beside('store') }, async () => {
    assert.equal(PNPM.place(project.root), project.beside('store'))
    await borrowCaches(bay, { command: 'pnpm install', folder: '' })
  })
  assert.deepEqual(globSync(['.private/borrowed', '*/.git/caches/pnpm/store'], { cwd: bay.dir }), [])
})

test("a path with a space reaches Maven whole, and the person's other options stay", async () => {
  const env = { MAVEN_OPTS: '-Xmx1g -Dmaven.repo.local=/gone', HOME: '/gone', JAVA_TOOL_OPTIONS: '' }
  const variables = await withEnv(env, () => cacheVariables('/张 三/tree', '/gone', '/gone'))
  assert.equal(variables.MAVEN_OPTS.trim(), '-Xmx1g')
  assert.match(variables.JAVA_TOOL_OPTIONS, /^"-Dmaven\.repo\.local=\/张 三\/tree\/\.git\/caches\/maven\/repository"/)
})

projectTest(
  "Husky's script leaves an install keyed by its manifests, and any other script of the project's does not",
  async project => {
    await project.start({ 'package.json': '' })
    for (const [scripts, isNarrow] of [
      [{ prepare: 'husky' }, true],
      [{ prepare: 'husky && tsc' }, false],
      [{ prepare: 'husky', postinstall: 'tsc' }, false],
    ] as const) {
      project.put('package.json', JSON.stringify({ scripts }, undefined, 2))
      project.sh('git commit -qam Change')
      const { narrow } = await keysOf(await bayOf(project), { command: 'npm ci', folder: '' }, [])
      assert.equal(narrow !== undefined, isNarrow, JSON.stringify(scripts))
    }
  },
)
