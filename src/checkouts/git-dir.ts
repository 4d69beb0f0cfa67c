/** Writes a git directory that borrows a repository's objects and settings, and that git can use without writing there. */
import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { statOf } from '../disk/spelling.ts'
import type { Repository } from '../disk/git/repository.ts'

const COPIED = ['shallow', 'info/exclude', 'info/attributes']

function configFor({ gitDir, objectFormat, identity }: Repository): string {
  const quoted = JSON.stringify
  const isSha1 = objectFormat === 'sha1'
  // Later lines win, so those after the include undo what holds only for the person's own checkout.
  return `[include]
  path = ${quoted(join(gitDir, 'config'))}
[core]
  repositoryformatversion = ${isSha1 ? 0 : 1}
  bare = false
  sparseCheckout = false
  splitIndex = false
  untrackedCache = false
  ignoreStat = false
  fsmonitor = false
  longpaths = true
[extensions]
  ${isSha1 ? '' : `objectFormat = ${objectFormat}`}
[checkout]
  workers = 0
[commit]
  gpgSign = false
[gc]
  auto = 0
[maintenance]
  auto = false
[lfs]
  storage = lfs
[user]
  name = ${quoted(identity.name)}
  email = ${quoted(identity.email)}
`
}

/** `files` has HEAD and the refs, by their paths in the git directory. */
export async function writeGitDir(
  gitDir: string,
  repository: Repository,
  files: Readonly<Record<string, string>>,
): Promise<void> {
  const all = {
    config: configFor(repository),
    'objects/info/alternates': join(repository.gitDir, 'objects'),
    ...files,
  }
  const folders = new Set(['refs', 'info', ...Object.keys(all).map(dirname)])
  await Promise.all([...folders].map(folder => mkdir(join(gitDir, folder), { recursive: true })))
  await Promise.all([
    ...Object.entries(all).map(([name, text]) => writeFile(join(gitDir, name), text && `${text}\n`)),
    ...COPIED.filter(name => statOf(join(repository.gitDir, name))).map(name =>
      copyFile(join(repository.gitDir, name), join(gitDir, name)),
    ),
  ])
}
