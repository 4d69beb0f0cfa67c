// A small project for each package manager, with one dependency from a source on loopback. Its test passes once the
// file `answer` holds 42.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { lstatSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { repository } from './claims.ts'
import { bash } from './model.ts'
import { manifestOf, startRegistry, testFile } from './packages.ts'
import { hostTest, put, type Rig } from './rig.ts'
import { coordinates, crateRegistry, goProxy, mavenRepository, pythonIndex } from './sources.ts'
import { isolated, merge, UNASKED } from './tasks.ts'
import { pathWith } from './tools.mjs'

interface Language {
  /** The tools to install first. */
  tools: string[]
  source: () => Promise<{ url: string; downloads: string[] }>
  /** The project's files. Those under `../` are the person's settings, in their home. */
  files: (url: string) => Record<string, string>
  /** The person installs with this line, which fills these caches in their home. */
  install: string
  caches: string[]
  /** What the plugin is to choose by itself. */
  setup: string
  check: string
  env?: (home: string) => Record<string, string>
}

const node = (url: string) => ({
  'package.json': JSON.stringify({
    name: 'app',
    type: 'module',
    scripts: { test: 'node app.test.js' },
    dependencies: { valibot: manifestOf('valibot').version },
  }),
  '.npmrc': `registry=${url}\naudit=false\nfund=false\nupdate-notifier=false\n`,
  'app.test.js': testFile(
    "import * as v from 'valibot'\nimport { readFileSync } from 'node:fs'",
    "v.parse(v.literal('42\\n'), readFileSync('answer', 'utf8'))",
  ),
})

const PYTHON_TEST = {
  'test_app.py': "import units\n\ndef test_it():\n    assert int(open('answer').read()) == units.ANSWER\n",
}
const PROJECT = '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.11"\n'
const PIP = '.venv/bin/python -m pip install'

const pip = (files: Record<string, string>, wanted: string): Language => ({
  tools: [],
  source: pythonIndex,
  // pip keeps what comes without TLS only from a host that it is told to trust.
  files: url => ({
    ...files,
    ...PYTHON_TEST,
    '../.config/pip/pip.conf': `[global]\nindex-url = ${url}simple\ntrusted-host = 127.0.0.1\ndisable-pip-version-check = true\n`,
  }),
  install: `python3 -m venv .venv && ${PIP} ${wanted} pytest`,
  caches: ['.cache/pip'],
  setup: `python3 -m venv .venv; ${PIP} ${wanted}; ${PIP} pytest`,
  check: 'python -m pytest',
})

const maven = (tool: string): Language => ({
  tools: [tool],
  source: mavenRepository,
  files: url => ({
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion>${coordinates('app')}<packaging>pom</packaging>
      <pluginRepositories><pluginRepository><id>central</id><url>${url}</url></pluginRepository></pluginRepositories>
      <repositories><repository><id>central</id><url>${url}</url></repository></repositories>
      <build><plugins><plugin>${coordinates('units')}
        <executions><execution><goals><goal>test</goal></goals></execution></executions>
      </plugin></plugins></build></project>`,
  }),
  install: 'true',
  caches: ['.m2'],
  setup: 'mvn --batch-mode validate',
  check: 'mvn --batch-mode test',
  // Java does not take the home from HOME.
  env: home => ({ MAVEN_OPTS: `-Duser.home=${home}` }),
})

export const LANGUAGES = {
  npm: {
    tools: [],
    source: startRegistry,
    files: node,
    install: 'npm install',
    caches: ['.npm'],
    setup: 'npm ci',
    check: 'npm test',
  },
  pnpm: {
    tools: [],
    source: startRegistry,
    files: url => ({ ...node(url), 'pnpm-workspace.yaml': 'updateNotifier: false\n' }),
    install: 'pnpm install',
    caches: ['.local/share/pnpm', '.cache/pnpm'],
    setup: 'pnpm install --frozen-lockfile',
    check: 'pnpm test',
  },
  Yarn: {
    tools: ['yarn'],
    source: startRegistry,
    files: url => ({
      ...node(url),
      'yarn.lock': '',
      '.yarnrc.yml': `npmRegistryServer: ${url}\nunsafeHttpWhitelist: [127.0.0.1]\nenableTelemetry: false\n`,
    }),
    install: 'yarn install',
    caches: ['.yarn'],
    setup: 'yarn install --frozen-lockfile',
    check: 'yarn test',
  },
  'Yarn 1': {
    tools: ['yarn-classic'],
    source: startRegistry,
    files: url => ({ ...node(url), '.yarnrc': `registry "${url}"\ndisable-self-update-check true\n` }),
    install: 'yarn install',
    caches: ['.cache/yarn'],
    // Yarn 1 does not take root's home from HOME.
    env: home => ({ XDG_CACHE_HOME: join(home, '.cache') }),
    setup: 'yarn install --frozen-lockfile',
    check: 'yarn test',
  },
  Bun: {
    tools: ['bun'],
    source: startRegistry,
    files: node,
    install: 'bun install',
    caches: ['.bun'],
    setup: 'bun install --frozen-lockfile',
    check: 'bun run test',
  },
  uv: {
    tools: ['uv'],
    source: pythonIndex,
    files: url => ({
      ...PYTHON_TEST,
      'pyproject.toml': `${PROJECT}dependencies = ["units", "pytest"]\n[[tool.uv.index]]\nurl = "${url}simple"\ndefault = true\n`,
    }),
    install: 'uv sync',
    caches: ['.cache/uv'],
    setup: 'uv sync --frozen',
    check: 'uv run pytest',
    env: () => ({ UV_PYTHON_DOWNLOADS: 'never' }),
  },
  Poetry: {
    tools: ['poetry'],
    source: pythonIndex,
    files: url => ({
      ...PYTHON_TEST,
      'pyproject.toml': `${PROJECT}dependencies = ["units", "pytest"]\n[tool.poetry]\npackage-mode = false
[[tool.poetry.source]]\nname = "local"\nurl = "${url}simple"\n`,
    }),
    install: 'poetry install',
    caches: ['.cache/pypoetry'],
    setup: 'poetry install --no-interaction',
    check: 'poetry run pytest',
  },
  'pip and requirements.txt': pip({ 'requirements.txt': 'units==1.0\n' }, '-r requirements.txt'),
  'pip and pyproject.toml': pip(
    {
      'pyproject.toml': `[build-system]\nrequires = ["setuptools"]\n${PROJECT}[project.optional-dependencies]\ntest = ["units"]\n`,
      'src/app/__init__.py': '',
    },
    '-e ".[test]"',
  ),
  Cargo: {
    tools: ['cargo'],
    source: crateRegistry,
    files: url => ({
      'Cargo.toml': '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\nunits = "1"\n',
      'src/lib.rs': '#[test]\nfn it_works() { assert_eq!(include_str!("../answer").trim(), units::ANSWER) }\n',
      '../cargo-home/config.toml': `[source.crates-io]\nreplace-with = "mirror"\n[source.mirror]\nregistry = "sparse+${url}"\n`,
    }),
    install: 'cargo fetch',
    caches: ['cargo-home/registry'],
    setup: 'cargo fetch --locked',
    check: 'cargo test',
    env: home => ({ CARGO_HOME: join(home, 'cargo-home') }),
  },
  Go: {
    tools: ['go'],
    source: goProxy,
    files: url => ({
      'go.mod': 'module app\n\ngo 1.21\n\nrequire example.test/units v1.0.0\n',
      'app_test.go': `package app\n\nimport ("os"; "testing"; "example.test/units")
func TestIt(t *testing.T) { if text, _ := os.ReadFile("answer"); string(text) != units.Answer+"\\n" { t.Fail() } }\n`,
      '../.config/go/env': `GOPROXY=${url}\nGOSUMDB=off\nGOTOOLCHAIN=local\nGOFLAGS=-modcacherw\nCGO_ENABLED=0\n`,
    }),
    install: 'go mod tidy',
    caches: ['go'],
    setup: 'go mod download',
    check: 'go test ./...',
  },
  Maven: maven('maven'),
  'Maven 3.8': maven('old-maven'),
  Gradle: {
    tools: ['gradle'],
    source: mavenRepository,
    files: url => ({
      'settings.gradle': "rootProject.name = 'app'\n",
      'build.gradle': `plugins { id 'java' }
        repositories { maven { url = source; allowInsecureProtocol = true } }
        dependencies { implementation 'example:units:1.0' }
        test.dependsOn tasks.register('answer', JavaExec) { classpath = sourceSets.main.runtimeClasspath; mainClass = 'App' }\n`,
      'src/main/java/App.java': 'class App { public static void main(String[] none) { Units.main(none); } }\n',
      '../.gradle/gradle.properties': `source=${url}\norg.gradle.daemon=false\n`,
    }),
    install: 'true',
    caches: ['.gradle/caches'],
    setup: 'gradle dependencies',
    check: 'gradle test',
    env: home => ({ GRADLE_USER_HOME: join(home, '.gradle') }),
  },
} satisfies Record<string, Language>

const IGNORED = 'node_modules .venv .pnp.* .yarn target build .gradle *.egg-info __pycache__'.replaceAll(' ', '\n')

/** A new hard link changes a file's ctime too. */
function stateOf(paths: string[]): string[] {
  return paths.flatMap(path => {
    const stats = lstatSync(path)
    const children = stats.isDirectory() ? readdirSync(path).map(name => join(path, name)) : []
    return [`${path} ${stats.ctimeMs}`, ...stateOf(children)]
  })
}

/** Starts the host again with the language's tools, and makes the usual workspace a project that the person has run. */
async function projectIn(rig: Rig, language: Language) {
  const env = { PATH: pathWith(...language.tools), ...language.env?.(rig.dir) }
  const { url, downloads } = await language.source()
  const files = { answer: '41\n', '.gitignore': IGNORED, ...language.files(url) }
  for (const [name, text] of Object.entries(files)) put(rig.path('project', name), text)
  const options = { cwd: rig.path('project'), env: { ...env, HOME: rig.dir } }
  await promisify(execFile)('sh', ['-c', language.install], options)
  const failure = await promisify(execFile)('sh', ['-c', `PATH=.venv/bin:$PATH; ${language.check}`], options).catch(
    error => error,
  )
  assert.ok(failure instanceof Error && downloads.splice(0).length > 0, `${failure.stdout}${failure.stderr}`)
  if (env.PATH !== process.env.PATH) await rig.dsh.stop().then(() => rig.start({ env }))
  return { git: repository(rig, {}), downloads, caches: language.caches.map(cache => rig.path(cache)) }
}

async function rightChangePasses(rig: Rig, { setup, check }: Language, permission: string) {
  const leader = await rig.leader({ permission })
  const survey = await leader.call('survey_workspace', { workspace_id: 'project' })
  assert.deepEqual([survey.setup, survey.check], [setup, check])
  const command = `echo 42 > answer && ${check}`
  const task = await isolated(leader, [bash(command, { timeoutMs: 300_000 })], { check })
  const { evidence, text } = await task.report(400_000)
  assert.deepEqual(
    [evidence.verdict, (await task.details()).evidence.commands, evidence.files_changed, evidence.left_out],
    ['passed', [{ command, ended: 'exit 0' }], ['answer'], undefined],
    `${text}\n${task.worker.requests.at(-1)?.results}`,
  )
  assert.equal((await merge(leader, task)).merged, true)
}

export function testWithNothingCached(name: keyof typeof LANGUAGES) {
  const title = `with ${name} and a dependency that is not cached, a right change passes in the sandbox with no set-up given`
  const run = async (rig: Rig) => {
    const { downloads, caches } = await projectIn(rig, LANGUAGES[name])
    for (const cache of caches) rmSync(cache, { recursive: true })
    await rightChangePasses(rig, LANGUAGES[name], 'workspace-write')
    assert.notDeepEqual(downloads, [])
  }
  hostTest(title, run, { settings: UNASKED })
}

/** Under Full access, no sandbox would keep a tool from changing the person's caches. */
export function testWithWarmCaches(name: keyof typeof LANGUAGES) {
  const title = `with ${name}, a checkout downloads nothing that the person has, and leaves their caches as they are`
  const run = async (rig: Rig) => {
    const { downloads, caches } = await projectIn(rig, LANGUAGES[name])
    const before = stateOf(caches)
    await rightChangePasses(rig, LANGUAGES[name], 'danger-full-access')
    assert.deepEqual([downloads, [...new Set(stateOf(caches)).symmetricDifference(new Set(before))]], [[], []])
  }
  hostTest(title, run, { settings: UNASKED })
}
