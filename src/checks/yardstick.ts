/** The yardstick of a task is what judges its work: the tests that were there before, and what the check runs. */
import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { Change } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import { invocationsOf } from '../disk/shell/parse.ts'
import { rustAsItWas } from './rust-tests.ts'

const TEST =
  /(?:^|\/)(?:tests?|specs?|e2e|testdata|测试|__(?:tests|snapshots|mocks|fixtures)__)\/|[._-](?:test|spec)s?\.[^/]+$|(?:^|\/)(?:tests?[._-][^/]+|test)$|(?:Tests?|Spec|IT)\.(?:java|kt|scala|cs|php|swift)$|\.(?:snap|bats|feature)$/

const SCRIPT =
  /(?:^|\/)(?:scripts?|\.?ci)\/|\.(?:sh|bash|ps1|bat|cmd|mk)$|(?:^|\/)(?:(?:GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|Taskfile\.ya?ml|noxfile\.py|(?:check|verify|run[_-]?tests?)(?:\.\w+)?)$/

/** A runner finds these by itself, so a new one changes the check as much as an edit does. */
const RUNNER_CONFIG =
  /(?:^|\/)(?:(?:jest|vitest|vite|playwright|cypress|ava|karma|eslint|babel)\.(?:config|conf|workspace|setup)\.\w+|\.(?:mocharc|eslintrc|eslintignore|nycrc|c8rc|taprc|npmrc|rspec|coveragerc|oxlintrc)[\w.]*|tsconfig[\w.-]*\.json|\.?pytest\.(?:ini|toml)|tox\.ini|setup\.cfg|\.?(?:mypy\.ini|ruff\.toml)|phpunit\.xml[\w.]*|conftest\.py)$/

/** A new `conftest.py` that only has fixtures belongs to the new tests. */
const PYTEST_HOOK = /\bpytest_(?!asyncio|plugins)\w+|collect_ignore|autouse|exit\(/

const CARGO_SWITCH = /^[ \t]*(?:autotests|test|doctest)[ \t]*=[ \t]*false\b/gm
const PACKAGE_KEYS = ['jest', 'mocha', 'ava', 'tap', 'c8', 'nyc', 'eslintConfig']
const PYPROJECT_TABLE = /^\[+tool\.(?:pytest|coverage|mypy|pyright|ruff|tox|poe|hatch\.envs|pdm\.scripts)\b/

const Package = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ scripts: v.optional(v.record(v.string(), v.unknown())) }),
)

/** Says by its name whether a file is a test, or may be part of how the tests are run. */
export function roleOf(path: string): 'test' | 'check' | undefined {
  if (TEST.test(path)) return 'test'
  return SCRIPT.test(path) || RUNNER_CONFIG.test(path) || MANIFESTS.has(posix.basename(path)) ? 'check' : undefined
}

/** A file to put back as the commit `base` has it. `text` is given where only the parts that judge are put back. */
export interface Original {
  readonly path: string
  readonly base: string
  readonly text?: string
}

/** New dependencies and new scripts stay, but not a new script that npm runs around an old one or at an install. */
function packageAsItWas(before: string, after: string): string | undefined {
  const [old, now] = [v.safeParse(Package, before), v.safeParse(Package, after)]
  if (!old.success || !now.success) return before
  const oldScripts = old.output.scripts ?? {}
  const runsByItself = (name: string): boolean =>
    /^(?:pre|post)?(?:install|prepare)$/.test(name) || Object.hasOwn(oldScripts, name.replace(/^(?:pre|post)/, ''))
  const added = Object.entries(now.output.scripts ?? {}).filter(([name]) => !runsByItself(name))
  const judging = {
    scripts: { ...Object.fromEntries(added), ...oldScripts },
    ...Object.fromEntries(PACKAGE_KEYS.map(key => [key, old.output[key]])),
  }
  const present: Record<string, unknown> = { ...now.output, scripts: now.output.scripts ?? {} }
  const isSame = Object.entries(judging).every(([key, value]) => isDeepStrictEqual(value, present[key]))
  return isSame ? undefined : JSON.stringify({ ...now.output, ...judging }, undefined, 2)
}

function pyprojectAsItWas(before: string, after: string): string | undefined {
  const tables = (text: string, judging: boolean): string =>
    text
      .split(/^(?=\[)/m)
      .filter(table => PYPROJECT_TABLE.test(table) === judging)
      .map(table => `${table.trim()}\n`)
      .join('')
  return tables(before, true) === tables(after, true) ? undefined : tables(after, false) + tables(before, true)
}

function cargoAsItWas(before: string, after: string): string | undefined {
  const text = after.replace(CARGO_SWITCH, line => (before.match(CARGO_SWITCH)?.includes(line) ? line : ''))
  return text === after ? undefined : text
}

const MANIFESTS = new Map([
  ['Cargo.toml', cargoAsItWas],
  ['package.json', packageAsItWas],
  ['pyproject.toml', pyprojectAsItWas],
])

/** Gives the function that puts back the parts of this file that judge, if it has other parts too. */
function partlyAsItWas(path: string): typeof rustAsItWas | undefined {
  if (TEST.test(path)) return undefined
  return path.endsWith('.rs') ? rustAsItWas : MANIFESTS.get(posix.basename(path))
}

/** The files that a check starts as programs, relative to the top of the checkout. */
function programsOf(check: string, folder: string): string[] {
  const words = check.split(/[\s;&|()'"]+/).filter(word => word.includes('/'))
  const programs = new Set(invocationsOf(check, undefined).map(({ program }) => program))
  return words.filter(word => programs.has(posix.basename(word))).map(word => posix.join(folder, word))
}

/** Says whether this is a script that is neither a test nor named by the check. */
export function mayBeCode(path: string, check: string): boolean {
  return (
    /\.(?:sh|bash|ps1|bat|cmd)$|(?:^|\/)scripts?\//.test(path) &&
    !TEST.test(path) &&
    !check.includes(posix.basename(path))
  )
}

/** Says whether a change to this file could touch the yardstick, judged by its name alone. */
export function mayJudge(path: string, check: string, folder: string): boolean {
  return Boolean(roleOf(path) ?? partlyAsItWas(path)) || programsOf(check, folder).includes(path)
}

/** The changes since `base` that touch the yardstick. */
export async function originalsAmong(
  git: Git,
  base: string,
  changes: readonly Change[],
  check: string,
  folder: string,
): Promise<Original[]> {
  const programs = programsOf(check, folder)
  const read = (id: string): Promise<string> => git.run('cat-file', 'blob', id)
  const originals: Original[] = []
  for (const { path, status, oldId, newId } of changes) {
    const asItWas = status === 'M' && partlyAsItWas(path)
    if (asItWas) {
      const text = asItWas(await read(oldId), await read(newId))
      if (text !== undefined) originals.push({ path, base, text })
    } else if (status !== 'A') {
      if ([TEST, SCRIPT, RUNNER_CONFIG].some(kind => kind.test(path)) || programs.includes(path))
        originals.push({ path, base })
    } else if (RUNNER_CONFIG.test(path) && (!path.endsWith('conftest.py') || PYTEST_HOOK.test(await read(newId)))) {
      originals.push({ path, base })
    }
  }
  return originals
}

/** Changes the files and the index of a checkout, through git, which writes through no link. */
export async function putBack(git: Git, originals: readonly Original[]): Promise<void> {
  const whole = originals.filter(({ text }) => text === undefined)
  const fromList = ['--pathspec-from-file=-', '--pathspec-file-nul']
  for (const [base, files] of Map.groupBy(whole, each => each.base)) {
    const pathspecs = files.map(({ path }) => `:(literal)${path}`)
    await git.fed(pathspecs).run('restore', `--source=${base}`, '--staged', '--worktree', ...fromList)
  }
  for (const { path, text } of originals) {
    if (text === undefined) continue
    const id = await git.with({ stdin: `${text}\n` }).run('hash-object', '-w', '--stdin')
    await git.fed([`100644 ${id}\t${path}`]).run('update-index', '-z', '--index-info')
    await git.fed([path]).run('checkout-index', '--force', '--index', '-z', '--stdin')
  }
}
