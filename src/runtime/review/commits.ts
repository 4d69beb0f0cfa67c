/** This file reads the difference between two commits. It names files to git by object, and never by path. */
import { extname } from 'node:path'
import { LRUCache } from 'lru-cache'
import { MODES } from '../../changes/version.ts'
import { isGenerated } from '../../disk/generated.ts'
import { countedChangesBetween, SUBMODULE_MODE } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { PLAIN } from '../../disk/git/patches.ts'
import type { DiffFile, DiffNote } from '../../protocol/views.ts'
import { roleOf } from '../../checks/yardstick.ts'
import { type Patch, wholeFile } from './rows.ts'
import type { DiffSource } from './source.ts'

const MAX_FILE_BYTES = 10_000_000
const MAX_PICTURE_BYTES = 5_000_000
const LISTS_KEPT = 12

/** The page shows each of these in an `img`, where an SVG runs no script and fetches nothing. */
const PICTURE_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.bmp': 'image/bmp',
  '.ico': 'image/x-icon',
  '.svg': 'image/svg+xml',
}

interface Side {
  readonly mode: string
  readonly id: string
}

export interface Entry {
  readonly file: DiffFile
  readonly before: Side | undefined
  readonly after: Side | undefined
  /** This is given where git has no object for what the file was before. */
  readonly patch?: Patch
}

export type Entries = ReadonlyMap<string, Entry>

/** The difference of two commits never changes, and the page asks for its files one by one. */
const lists = new LRUCache<string, Promise<Entries>>({ max: LISTS_KEPT })

function sideOf(mode: string, id: string): Side | undefined {
  return Number(mode) === 0 ? undefined : { mode, id }
}

/** The marks are those of the person's checkout, so that no worker can have its own code folded away. */
async function markedAsGenerated(git: Git, paths: readonly string[]): Promise<Set<string>> {
  const fields = paths.length > 0 ? await git.fed(paths).list('check-attr', '-z', '--stdin', 'linguist-generated') : []
  return new Set(paths.filter((_, index) => ['set', 'true'].includes(fields[3 * index + 2] ?? '')))
}

async function list(git: Git, from: string, to: string): Promise<Entries> {
  const [changes, hasMarks] = await Promise.all([
    countedChangesBetween(git, from, to, ...PLAIN),
    git
      .ask('grep', '--quiet', '--fixed-strings', 'linguist-generated', '--', ':(glob)**/.gitattributes')
      .then(found => found !== undefined),
  ])
  const marked = await markedAsGenerated(git, hasMarks ? changes.map(({ path }) => path) : [])
  const entries = changes.map(({ path, from: oldPath, added, removed, ...change }): [string, Entry] => {
    const [before, after] = [sideOf(change.oldMode, change.oldId), sideOf(change.mode, change.newId)]
    const kind = oldPath ? 'renamed' : !before ? 'added' : after ? 'changed' : 'deleted'
    const role = roleOf(path) ?? roleOf(oldPath ?? '')
    const isPicture = Object.hasOwn(PICTURE_TYPES, extname(path).toLowerCase()) || undefined
    const looks = { isGenerated: isGenerated(path) || marked.has(path) || undefined, isPicture }
    return [path, { file: { path, from: oldPath, kind, added, removed, role, ...looks }, before, after }]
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

async function pictureOf(git: Git, path: string, side: Side | undefined): Promise<string | undefined> {
  const type = PICTURE_TYPES[extname(path).toLowerCase()]
  const bytes = type && side && (await git.bytes(MAX_PICTURE_BYTES, 'cat-file', 'blob', side.id))
  return bytes ? `data:${type};base64,${bytes.toString('base64')}` : undefined
}

/** `key` names the commits from which `make` gets its entries. */
export function sourceOf(
  git: Git,
  key: string,
  make: () => Promise<Entries>,
): DiffSource & { entries(): Promise<Entries> } {
  function entries(): Promise<Entries> {
    const found = lists.get(key) ?? make()
    lists.set(key, found)
    found.catch(() => lists.delete(key))
    return found
  }
  const entryOf = async (path: string): Promise<Entry | undefined> => (await entries()).get(path)
  return {
    entries,
    files: async () => Array.from((await entries()).values(), ({ file }) => file),
    patch: path => entryOf(path).then(entry => entry && (entry.patch ?? patchOf(git, entry))),
    stampOf: path =>
      entryOf(path).then(
        entry => entry && (entry.after ? `${entry.after.mode} ${entry.after.id.slice(0, 16)}` : 'deleted'),
      ),
    async text(path) {
      const { after } = (await entryOf(path)) ?? {}
      return after && (await git.bytes(MAX_FILE_BYTES, 'cat-file', 'blob', after.id))?.toString()
    },
    async pictures(path) {
      const { file, before, after } = (await entryOf(path)) ?? {}
      const [old, now] = await Promise.all([pictureOf(git, file?.from ?? path, before), pictureOf(git, path, after)])
      return { before: old, after: now }
    },
  }
}

export function betweenCommits(git: Git, from: string, to: string): ReturnType<typeof sourceOf> {
  return sourceOf(git, `${from} ${to}`, () => list(git, from, to))
}
