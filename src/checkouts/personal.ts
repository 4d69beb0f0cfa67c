/** Finds the ignored files of the person's checkout that matter to a worker, whatever `.worktreeinclude` says. */
import { readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { holdsDependencies } from '../disk/caches.ts'
import { blockerOf } from '../disk/files.ts'
import type { Repository } from '../disk/git/repository.ts'
import { entryAt } from '../disk/spelling.ts'

/** DSH gives a session these files of each folder, and the skills in these folders at the top of the repository. */
const INSTRUCTIONS = /^(?:AGENTS|CLAUDE)(?:\.local)?\.md$/
const SKILLS = ['.dsh/skills', '.agents/skills']

const MOST_SKILL_FILES = 2000

const ENVIRONMENT = /^\.env(?:\.|$)/

export interface PersonalFiles {
  /** A worker's checkout gets a copy of these. */
  readonly forSessions: string[]
  /** These hold secrets, so only the person can ask for a copy. */
  readonly environments: string[]
}

/** A skill is often a clone or a link, and git lists the files of neither. */
function filesUnder(top: string, path: string): string[] {
  const stats = entryAt(join(top, path))
  if (!stats?.isDirectory()) return stats ? [path] : []
  const names = readdirSync(join(top, path)).filter(name => name !== '.git' && !holdsDependencies(name))
  return names.flatMap(name => filesUnder(top, `${path}/${name}`))
}

/** Git refuses to judge the files of a submodule, which are no ignored ones. */
async function ignoredSkills({ path: top, git }: Repository, folder: string): Promise<string[]> {
  const files = filesUnder(top, blockerOf(top, folder) ?? folder).slice(0, MOST_SKILL_FILES)
  return files.length > 0
    ? git
        .fed(files)
        .find('check-ignore', '-z', '--stdin')
        .catch(() => [])
    : []
}

export async function personalFiles(repository: Repository): Promise<PersonalFiles> {
  const [ignored, ...skills] = await Promise.all([
    repository.git.list('ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'),
    ...SKILLS.map(folder => ignoredSkills(repository, folder)),
  ])
  const own = ignored.filter(path => !path.endsWith('/') && !path.split('/').some(holdsDependencies))
  const called = (name: RegExp): string[] => own.filter(path => name.test(posix.basename(path)))
  return { forSessions: [...new Set([...called(INSTRUCTIONS), ...skills.flat()])], environments: called(ENVIRONMENT) }
}

/** Git has to walk the whole checkout for these, so the checkouts that start together share one walk. */
export function filesForSessions(repository: Repository): Promise<string[]> {
  return repository.once('files for sessions', async () => (await personalFiles(repository)).forSessions)
}
