/** Git merges and compares contents as plain files in a scratch folder of the store, which is all that it can write. */
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { remove } from '../../disk/files.ts'
import { diffIn, type LineCounts } from '../../disk/git/changes.ts'
import { Git } from '../../disk/git/git.ts'
import type { Host } from '../../host/port.ts'
import { SCRATCH, type Store } from '../store/store.ts'

async function withFiles<T>(
  host: Host,
  store: Store,
  files: Iterable<[name: string, content: Buffer]>,
  work: (git: Git, folder: string) => Promise<T>,
): Promise<T> {
  await mkdir(join(store.folder, SCRATCH), { recursive: true, mode: 0o700 })
  const folder = await mkdtemp(join(store.folder, SCRATCH, '/'))
  try {
    for (const side of ['old', 'new']) await mkdir(join(folder, side), { mode: 0o700 })
    for (const [name, content] of files) await writeFile(join(folder, name), content, { mode: 0o600 })
    const git = new Git(host, { cwd: folder, writable: folder, env: { GIT_CEILING_DIRECTORIES: store.folder } })
    return await work(git, folder)
  } finally {
    await remove(folder)
  }
}

/** Makes in `content` the change that leads from `from` to `to`. Gives nothing if the two are in conflict. */
export function merged(
  host: Host,
  store: Store,
  content: Buffer,
  from: Buffer,
  to: Buffer,
): Promise<Buffer | undefined> {
  return withFiles(host, store, Object.entries({ content, from, to }), async (git, folder) =>
    (await git.ask('merge-file', '--quiet', 'content', 'from', 'to')) === undefined
      ? undefined
      : readFile(join(folder, 'content')),
  )
}

/** Counts the lines by which each pair differs. A binary file has none. */
export function countLines(
  host: Host,
  store: Store,
  pairs: readonly (readonly [Buffer, Buffer])[],
): Promise<LineCounts[]> {
  const files = pairs.flatMap(([before, after], index): [string, Buffer][] => [
    [`old/${index}`, before],
    [`new/${index}`, after],
  ])
  return withFiles(host, store, files, async git => {
    const options = ['--no-index', '--numstat', '-z', '--no-renames', '--no-ext-diff', '--no-textconv']
    const fields = await git.find('-c', 'core.autocrlf=false', 'diff', ...options, 'old', 'new')
    const counts = new Map(diffIn(`${fields.join('\0')}\0`).counts.map(({ path, lines }) => [path, lines]))
    return pairs.map((_, index) => counts.get(`new/${index}`) ?? { added: 0, removed: 0 })
  })
}
