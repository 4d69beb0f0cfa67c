/** pip has no lockfile and makes no environment, so its set-up is put together from what the project has. */
import { hasActivePython, VENV_PROGRAMS } from '../python.ts'
import { IS_WINDOWS } from './homes.ts'
import type { Project } from './tool.ts'

const REQUIREMENTS = /^(?:requirements(?:[-_](?:dev|tests?))?|(?:dev|test)[-_]requirements)\.txt$/

/** Many a `pyproject.toml` only holds the settings of tools, and describes nothing to install. */
const IS_PACKAGE = /^\[(?:project|build-system)\]/m

function extrasForTests(pyproject: string): string {
  const table = /^\[project\.optional-dependencies\]([^]*?)(?=^\[|(?![^]))/m.exec(pyproject)?.[1] ?? ''
  const extras = table.match(/^(?:dev|tests?|testing)(?= *=)/gm)
  return extras ? `[${extras.join(',')}]` : ''
}

/** An environment that is active for DSH has the dependencies already, and a checkout uses it as it is. */
export function pipSetup({ names, pyproject }: Project): string[] {
  const wanted = [
    ...names.filter(name => REQUIREMENTS.test(name)).map(name => `-r ${name}`),
    ...(IS_PACKAGE.test(pyproject) ? [`-e ".${extrasForTests(pyproject)}"`] : []),
  ]
  if (wanted.length === 0 || hasActivePython()) return []
  const install = `${VENV_PROGRAMS}/python -m pip install`
  const hasTests = pyproject.includes('pytest') || names.some(name => /^(?:tests?$|test_|conftest|pytest)/.test(name))
  // The usual check needs pytest, which few projects list. A list with hashes allows no other name beside it.
  return [
    `${IS_WINDOWS ? 'python' : 'python3'} -m venv .venv`,
    `${install} ${wanted.join(' ')}`,
    ...(hasTests ? [`${install} pytest`] : []),
  ]
}
