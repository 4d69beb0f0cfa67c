/**
 * Signing and pushing need the person's keys and logins, which the sandbox hides. So they run outside it, from a git
 * directory of the plugin's that shares the repository's objects and does not read the repository's configuration.
 */
import { rmSync } from 'node:fs'
import { appendFile, copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { folderFor, makePrivate } from '../../../checkouts/folders.ts'
import { remove } from '../../../disk/files.ts'
import { Git } from '../../../disk/git/git.ts'
import type { Repository } from '../../../disk/git/repository.ts'
import { statOf } from '../../../disk/spelling.ts'
import type { Host } from '../../../host/port.ts'
import {
  asConfigFile,
  type Entry,
  onlyInRepository,
  readSettings,
  type Setting,
  takenFromRepository,
} from './settings.ts'

/** Nobody can type here, so whatever would ask for a password fails at once. */
const NO_PROMPTS = { GIT_ASKPASS: '', GCM_INTERACTIVE: 'never' }

export interface Outside {
  readonly git: Git
  /** The folder holds nothing but the git directory. */
  readonly folder: string
}

export interface OutsideTerms {
  /** These are the settings that git has in the repository. */
  readonly settings: readonly Setting[]
  readonly config?: readonly Entry[]
  /** These lines are the directory's packed refs, which tell a fetch what it need not bring. */
  readonly refs?: string
}

/** A kill leaves a directory behind, whose configuration can hold a login. */
export function clearOutside(host: Host): void {
  rmSync(folderFor(host, 'outside'), { recursive: true, force: true, maxRetries: 3 })
}

async function furnish(host: Host, repository: Repository, folder: string, terms: OutsideTerms): Promise<Git> {
  const [{ settings, config = [], refs = '' }, gitDir] = [terms, join(folder, '.git')]
  const { objectFormat, identity, path } = repository
  const [file, shallow] = [join(gitDir, 'config'), join(repository.gitDir, 'shallow')]
  const format: Entry[] = objectFormat === 'sha1' ? [] : [['extensions.objectformat', objectFormat]]
  await Promise.all(['refs', 'objects'].map(name => mkdir(join(gitDir, name), { recursive: true })))
  await Promise.all([
    writeFile(join(gitDir, 'HEAD'), 'ref: refs/heads/unborn\n'),
    writeFile(join(gitDir, 'packed-refs'), refs && `${refs}\n`),
    writeFile(file, asConfigFile([['core.repositoryformatversion', '1'], ...format]), { mode: 0o600 }),
    statOf(shallow)?.isFile() && copyFile(shallow, join(gitDir, 'shallow')),
  ])
  const env = { ...NO_PROMPTS, GIT_OBJECT_DIRECTORY: join(repository.gitDir, 'objects') }
  const programs = async (): ReturnType<Repository['programs']> => {
    const { hooks } = await repository.programs()
    return { hooks, areOwn: false, isSpread: false }
  }
  const git = new Git(host, { cwd: folder, gitDir, hasFullAccess: true, programs, env })
  const isConditional = settings.some(({ key, isOwn }) => !isOwn && key.startsWith('includeif.'))
  const entries: Entry[] = [
    ...(isConditional ? onlyInRepository(settings, await readSettings(git)) : []),
    ['user.name', identity.name],
    ['user.email', identity.email],
    ...takenFromRepository(settings, path),
    // This directory lacks most of the repository's refs, so it must not describe the objects.
    ['fetch.writecommitgraph', 'false'],
    // Git would otherwise run in each repository that the objects borrow from, with the configuration that it finds there.
    ['core.alternaterefscommand', 'true'],
    ...config,
  ]
  await appendFile(file, asConfigFile(entries))
  return git
}

export async function withOutsideGit<T>(
  host: Host,
  repository: Repository,
  terms: OutsideTerms,
  act: (outside: Outside) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(makePrivate(folderFor(host, 'outside')), 'git-'))
  try {
    return await act({ git: await furnish(host, repository, folder, terms), folder })
  } finally {
    await remove(folder)
  }
}
