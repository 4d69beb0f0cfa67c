/** The table of languages has all that the plugin knows of each package manager. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { hasActivePython } from '../python.ts'
import { CARGO } from './cargo.ts'
import { goVariables } from './go.ts'
import { GRADLE, gradleVariables, MAVEN, mavenVariables } from './java.ts'
import { BUN, NPM, PNPM, PNPM_VERIFIED, YARN, YARN_CLASSIC } from './node-stores.ts'
import { pipSetup } from './pip.ts'
import { PIP, POETRY, UV } from './python-stores.ts'
import type { Project, Tool } from './tool.ts'

/** Matches a command that has nothing after it but options and what `more` matches. */
function plain(command: string, more = '(?!)'): RegExp {
  return new RegExp(String.raw`^(?:${command})(?: +(?:--?[\w=-]+|${more}))*$`)
}

const NODE = {
  language: 'node',
  inputs: ['package.json', '.npmrc', '.patch', '.diff', 'patches/*'],
  output: ['dist', 'build', 'coverage', '.output', 'storybook-static'],
} as const

const PYTHON = {
  language: 'python',
  inputs: ['pyproject.toml', '.python-version'],
  output: ['dist', 'build', 'htmlcov', '*.egg-info'],
} as const

const maven = ({ names }: Project): string => (names.includes('mvnw') ? './mvnw' : 'mvn')
const gradle = ({ names }: Project): string => (names.includes('gradlew') ? './gradlew' : 'gradle')

/** `XDG_CACHE_HOME` is left alone, since moving it would hide the browsers and models that tests download once. */
export const TOOLS: readonly Tool[] = [
  {
    ...NODE,
    lockfiles: ['pnpm-lock.yaml'],
    setup: () => ['pnpm install --frozen-lockfile'],
    plain: plain('pnpm (?:install|i)'),
    inputs: [...NODE.inputs, 'pnpm-workspace.yaml', '.pnpmfile*'],
    check: () => 'pnpm test',
    variables: ({ caches }) => ({
      // pnpm 10 reads only the first of these, and keeps its store under it.
      PNPM_HOME: join(caches, 'pnpm'),
      pnpm_config_store_dir: join(caches, 'pnpm/store'),
      pnpm_config_cache_dir: join(caches, 'pnpm/cache'),
      pnpm_config_state_dir: join(caches, 'pnpm/state'),
    }),
    stores: [PNPM, PNPM_VERIFIED],
  },
  {
    ...NODE,
    lockfiles: ['yarn.lock'],
    // Every release of Yarn takes this option.
    setup: () => ['yarn install --frozen-lockfile'],
    plain: plain('yarn(?: install)?'),
    inputs: [...NODE.inputs, '.yarnrc*'],
    check: () => 'yarn test',
    variables: ({ caches, main }) => ({
      YARN_GLOBAL_FOLDER: join(caches, 'yarn'),
      // Later releases would take this in place of a cache that the project has committed.
      ...(!existsSync(join(main, '.yarnrc.yml')) && { YARN_CACHE_FOLDER: join(caches, 'yarn-classic') }),
    }),
    needs: 'yarn',
    stores: [YARN, YARN_CLASSIC],
  },
  {
    ...NODE,
    lockfiles: ['package-lock.json', 'npm-shrinkwrap.json'],
    setup: () => ['npm ci'],
    plain: plain('npm (?:ci|install|i)'),
    check: () => 'npm test',
    variables: ({ caches }) => ({ npm_config_cache: join(caches, 'npm') }),
    stores: [NPM],
  },
  {
    ...NODE,
    lockfiles: ['bun.lock', 'bun.lockb'],
    setup: () => ['bun install --frozen-lockfile'],
    plain: plain('bun (?:ci|install|i)'),
    inputs: [...NODE.inputs, 'bunfig.toml'],
    check: () => 'bun run test',
    variables: ({ caches }) => ({ BUN_INSTALL_CACHE_DIR: join(caches, 'bun') }),
    stores: [BUN],
  },
  {
    ...PYTHON,
    lockfiles: ['uv.lock'],
    setup: () => ['uv sync --frozen'],
    plain: plain('uv sync'),
    inputs: [...PYTHON.inputs, 'uv.toml'],
    check: () => 'uv run pytest',
    variables: ({ caches }) => ({ UV_CACHE_DIR: join(caches, 'uv'), UV_PROJECT_ENVIRONMENT: '.venv' }),
    stores: [UV],
  },
  {
    ...PYTHON,
    lockfiles: ['poetry.lock'],
    setup: () => ['poetry install --no-interaction'],
    plain: plain('poetry (?:install|sync)'),
    inputs: [...PYTHON.inputs, 'poetry.toml'],
    check: () => 'poetry run pytest',
    variables: ({ caches }) => ({
      POETRY_CACHE_DIR: join(caches, 'poetry'),
      POETRY_VIRTUALENVS_CREATE: 'true',
      POETRY_VIRTUALENVS_IN_PROJECT: 'true',
      // Poetry installs into whichever environment is active, unless that has this name.
      ...(hasActivePython() && { CONDA_DEFAULT_ENV: 'base' }),
    }),
    stores: [POETRY],
  },
  {
    ...PYTHON,
    lockfiles: [],
    manifests: ['requirements.txt', 'pyproject.toml'],
    setup: pipSetup,
    plain: plain(
      String.raw`python3? -m venv \.venv|\.venv/(?:bin|Scripts)/python -m pip install`,
      String.raw`-r [\w-]*requirements[\w-]*\.txt|-e "\.(?:\[[\w,]+\])?"|pytest`,
    ),
    inputs: [...PYTHON.inputs, 'requirements*.txt', 'constraints*.txt', 'setup.py', 'setup.cfg'],
    check: () => 'python -m pytest',
    variables: ({ caches }) => ({ PIP_CACHE_DIR: join(caches, 'pip') }),
    stores: [PIP],
  },
  {
    language: 'rust',
    lockfiles: ['Cargo.lock'],
    manifests: ['Cargo.toml'],
    setup: ({ names }) => [names.includes('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch'],
    plain: plain('cargo fetch'),
    inputs: ['Cargo.toml', '.cargo/config*'],
    check: () => 'cargo test',
    variables: ({ caches }) => ({ CARGO_HOME: join(caches, 'cargo') }),
    needs: 'cargo',
    stores: [CARGO],
    output: ['target'],
  },
  {
    language: 'go',
    lockfiles: ['go.work', 'go.mod'],
    setup: ({ names }) => (names.includes('vendor') ? [] : ['go mod download']),
    plain: plain('go mod download'),
    inputs: ['go.sum', 'go.work.sum'],
    check: () => 'go test ./...',
    variables: goVariables,
    needs: 'gopath',
    stores: [],
    output: [],
  },
  {
    language: 'java',
    lockfiles: [],
    manifests: ['pom.xml'],
    setup: project => [`${maven(project)} --batch-mode validate`],
    plain: plain(String.raw`mvn|\./mvnw`, 'validate|dependency:(?:resolve|go-offline)'),
    inputs: ['.mvn/*'],
    check: project => `${maven(project)} --batch-mode test`,
    variables: mavenVariables,
    needs: 'maven',
    stores: [MAVEN],
    output: ['target'],
  },
  {
    language: 'java',
    lockfiles: ['settings.gradle', 'settings.gradle.kts'],
    manifests: ['build.gradle', 'build.gradle.kts'],
    setup: project => [`${gradle(project)} dependencies`],
    plain: plain(String.raw`(?:gradle|\./gradlew) dependencies`),
    inputs: ['.gradle', '.gradle.kts', 'gradle.properties', 'gradle-wrapper.properties', '.versions.toml'],
    check: project => `${gradle(project)} test`,
    variables: gradleVariables,
    needs: 'gradle',
    stores: [GRADLE],
    output: ['build', '.kotlin'],
  },
]

/** These files can name a dependency by its path. */
export const MANIFESTS = `package.json pnpm-workspace.yaml pyproject.toml requirements*.txt Cargo.toml go.mod go.work
  pom.xml settings.gradle* build.gradle*`.split(/\s+/)

/** The files by which a tool is known, the lockfiles first. */
export function markersOf({ lockfiles, manifests = [] }: Tool): string[] {
  return [...lockfiles, ...manifests]
}

/** Gives the tools of the project that has these files, one for each language. */
export function toolsFor(names: readonly string[]): Tool[] {
  const fitting = TOOLS.filter(tool => markersOf(tool).some(name => names.includes(name)))
  return fitting.filter(tool => tool === fitting.find(({ language }) => language === tool.language))
}

/** Says whether a folder has the name that some tool gives to what it builds. */
export function isOutput(name: string): boolean {
  return TOOLS.some(({ output }) =>
    output.some(each => (each[0] === '*' ? name.endsWith(each.slice(1)) : name === each)),
  )
}
