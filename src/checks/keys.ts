/** Screens the files that the work has changed for keys and bulk. Leaving one out would drop the rest of its change too. */
import { credentialsOf, doubtAbout, keysIn, MOST_BYTES } from '../checkouts/left-out.ts'
import { type Change, pathspecsFor } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import type { Candidate } from './trial.ts'

/** Git cannot hand over a larger file. */
const MOST_BYTES_READ = 30_000_000

async function sizesOf(git: Git, changes: readonly Change[]): Promise<number[]> {
  const ids = changes.map(({ oldId, newId }) => `${oldId}\n${newId}\n`).join('')
  return (await git.with({ stdin: ids }).run('cat-file', '--batch-check=%(objectsize)')).split('\n').map(Number)
}

export async function doubtsAboutKeys({ git, commits, changes, runner }: Candidate): Promise<Doubt[]> {
  const modified = changes.filter(({ status, mode }) => status === 'M' && mode.startsWith('100'))
  if (modified.length === 0) return []
  const [credentials, commit] = [await credentialsOf(runner.host), commits.at(-1) ?? '']
  const search = git.with({ stdin: ['PRIVATE KEY', ...credentials].join('\n') })
  const [sizes, hits] = await Promise.all([
    sizesOf(git, modified),
    search.find('grep', '-lzaF', '-f', '-', commit, ...pathspecsFor(modified.map(({ path }) => path))),
  ])
  const keysOf = async (id: string): Promise<string[]> => keysIn(await git.run('cat-file', 'blob', id), credentials)
  const [withKeys, grown]: [string[], string[]] = [[], []]
  for (const [index, { path, oldId, newId }] of modified.entries()) {
    const [before = 0, after = 0] = sizes.slice(2 * index, 2 * index + 2)
    if (after > MOST_BYTES + (before > MOST_BYTES ? before : 0)) grown.push(path)
    if (!hits.includes(`${commit}:${path}`) || Math.max(before, after) > MOST_BYTES_READ) continue
    const [old, keys] = await Promise.all([keysOf(oldId), keysOf(newId)])
    if (keys.some(key => !old.includes(key))) withKeys.push(path)
  }
  return [...doubtAbout('key-added', withKeys), ...doubtAbout('bulk-added', grown)]
}
