/** This file reads the difference between two commits. It names files to git by object, and never by path. */
import { LRUCache } from 'lru-cache'
import { MODES } from '../../changes/version.ts'
import { countedChangesBetween, SUBMODULE_MODE } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { PLAIN } from '../../disk/git/patches.ts'
import type { DiffFile, DiffNote } from '../../protocol/views.ts'
import { roleOf } from '../../checks/yardstick.ts'
import { type Patch, wholeFile } from './rows.ts'
import type { DiffSource } from './source.ts'

const MAX_FILE_BYTES = 10_000_000
const LISTS_KEPT = 4

interface Side {
  readonly mode: string
  readonly id: string
}

interface Entry {
  readonly file: DiffFile
  readonly before: Side | undefined
  readonly after: Side | undefined
}

/** The difference of two commits never changes, and the page asks for its files one by one. */
const lists = new LRUCache<string, ReadonlyMap<string, Entry>>({ max: LISTS_KEPT })

function sideOf(mode: string, id: string): Side | undefined {
  return Number(mode) === 0 ? undefined : { mode, id }
}

async function list(git: Git, from: string, to: string): Promise<ReadonlyMap<string, Entry>> {
  const changes = await countedChangesBetween(git, from, to, '-M', '-l1000', ...PLAIN)
  const entries = changes.map(({ path, from: oldPath, added, removed, ...change }): [string, Entry] => {
    const [before, after] = [sideOf(change.oldMode, change.oldId), sideOf(change.mode, change.newId)]
    const kind = oldPath ? 'renamed' : !before ? 'added' : after ? 'changed' : 'deleted'
    const role = roleOf(path) ?? roleOf(oldPath ?? '')
    return [path, { file: { path, from: oldPath, kind, added, removed, role }, before, after }]
  })
  return new Map(entries)
}

async function patchOf(git: Git, { file, before, after }: Entry): Promise<Patch> {
  const sides = [before, after].filter(side => side !== undefined)
  const found: (DiffNote | false)[] = [
    after?.mode === MODES.executable && before?.mode !== MODES.executable && 'executable',
    before?.mode === MODES.executable && after !== undefined && after.mode !== MODES.executable && 'not-executable',
    sides.some(({ mode }) => mode === MODES.link) && 'link',
  ]
  const notes = found.filter(note => note !== false)
  if (sides.some(({ mode }) => mode === SUBMODULE_MODE)) {
    const lines = ['@@ -1 +1 @@', ...(before ? [`-${before.id}`] : []), ...(after ? [`+${after.id}`] : [])]
    return { lines, notes: ['submodule'] }
  }
  if (before?.id === after?.id) return { lines: [], notes }
  if (file.added === undefined) return { lines: [], notes: [...notes, 'binary'] }

  const ids = sides.map(({ id }) => id)
  const sizes = await git.with({ stdin: `${ids.join('\n')}\n` }).run('cat-file', '--batch-check=%(objectsize)')
  if (sizes.split('\n').some(size => Number(size) > MAX_FILE_BYTES))
    return { lines: [], notes: [...notes, 'too-large'] }
  if (before && after) return { lines: (await git.run('diff', ...PLAIN, '--text', '-U3', ...ids)).split('\n'), notes }
  // `--batch` ends with a line break of its own, so the file's last one survives the trimming of git's output.
  const content = await git.with({ stdin: `${ids[0]}\n` }).run('cat-file', '--batch')
  return { lines: wholeFile(content.slice(content.indexOf('\n') + 1), after ? '+' : '-'), notes }
}

export function betweenCommits(git: Git, from: string, to: string): DiffSource {
  async function entries(): Promise<ReadonlyMap<string, Entry>> {
    const key = `${from} ${to}`
    const found = lists.get(key) ?? (await list(git, from, to))
    lists.set(key, found)
    return found
  }
  return {
    files: async () => Array.from((await entries()).values(), ({ file }) => file),
    async patch(path) {
      const entry = (await entries()).get(path)
      return entry && patchOf(git, entry)
    },
  }
}
