/** A proof sorts the files of a change by their names into code, tests and everything else. */
import { posix } from 'node:path'
import { type Change, SUBMODULE_MODE } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { roleOf } from '../yardstick.ts'
import { languageOf } from './languages.ts'

/** A helper that counted as code would be taken away, and the tests would fail for that alone. */
const TEST_HELPER =
  /(?:^|\/)(?:fixtures?|mocks?|testing|cypress|test[_-]?(?:util|helper|support|lib)s?|[\w-]+[_-]tests?|src\/(?:it|testFixtures|\w+Test))\/|(?:^|\/)(?:conftest|setupTests|test(?:Util|Helper|Setup|util|helper)s?)\.\w+$|\.(?:test-d|cy|e2e|e2e-spec|mock|fixture)\.\w+$/

/** Maven and Gradle keep no test here, whatever a class or a package is called. */
const MAIN_SOURCES = /(?:^|\/)src\/main\/(?:java|kotlin)\//

/** These are written in a language that we know, but they configure a tool or only declare types. */
const CONFIGURATION =
  /(?:^|\/)(?:\.[^/]+|[^/]+\.(?:config|conf)\.[cm]?[jt]s|(?:jest|vitest)\.[\w.]+|(?:[Gg]ulp|Grunt)file\.\w+|noxfile\.py|docs?\/(?:\w+\/)?conf\.py)$|^(?:setup\.py|build\.rs)$|\.d\.[cm]?ts$/

/** A file with such a name is a test if the check names it. */
const MAY_BE_TEST = /check|verify|test|spec|smoke|repro|assert/i

const SHELL_TEST = /\.(?:sh|bats|feature)$/

export interface Sorted {
  readonly code: readonly Change[]
  readonly tests: readonly Change[]
}

function isTest(path: string): boolean {
  return !MAIN_SOURCES.test(path) && (roleOf(path) === 'test' || TEST_HELPER.test(path))
}

function isCode({ path, mode, oldMode }: Change): boolean {
  if (mode === SUBMODULE_MODE || oldMode === SUBMODULE_MODE) return false
  return languageOf(path) !== undefined && !isTest(path) && !CONFIGURATION.test(path)
}

export function changesCode(changes: readonly Change[]): boolean {
  return changes.some(isCode)
}

/** `check` runs in `folder`. */
export function sortChanges(changes: readonly Change[], check: string, folder: string): Sorted {
  const named = new Set(check.split(/[\s;&|()'"]+/).map(word => posix.join(folder, word)))
  const isNamedTest = ({ path }: Change): boolean => named.has(path) && MAY_BE_TEST.test(posix.basename(path))
  return {
    code: changes.filter(change => isCode(change) && !isNamedTest(change)),
    tests: changes.filter(change => isTest(change.path) || isNamedTest(change)),
  }
}

/** A folder of documents that is called `specs` holds no test. */
export async function hasTests(git: Git, commit: string): Promise<boolean> {
  const paths = (await git.about('ls-tree', '-r', '-z', '--name-only', commit)).split('\0')
  return paths.some(path => isTest(path) && (languageOf(path) !== undefined || SHELL_TEST.test(path)))
}
