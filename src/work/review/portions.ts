/** Decides which changes a reviewer is shown in each part of a reading, and writes them out with their line numbers. */
import { isLockfile } from '../../disk/generated.ts'
import { changesBetween } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { type FilePatch, patchesBetween } from '../../disk/git/patches.ts'
import { tipOf } from '../../ledger/plan.ts'
import type { Reading } from '../../ledger/reviewer.ts'
import type { DiffRow } from '../../protocol/views.ts'
import { clip, inertJson } from '../../util/text.ts'

/** One part has at most this many characters of diff, which are about 35,000 tokens. */
export const PART_CHARS = 120_000
const LINE_CHARS = 1000

const KINDS = { A: 'added', D: 'deleted', M: 'changed', T: 'changed', U: 'changed' }

export interface Portions {
  /** Each part has the changes of one task, unless there is only one part. */
  readonly parts: readonly { readonly task: string | undefined; readonly diff: string }[]
  readonly unread: readonly string[]
}

/** A character that could break the line is shown as a space, so that no text can pass for a heading or another line. */
function rowText([sign, , after, text]: DiffRow): string {
  if (sign === '@' || sign === '\\') return sign === '@' ? '   ...' : '      (no line break at the end)'
  const plain = text.replace(/\r$/, '').replace(/[\r\v\f\u0085\u2028\u2029]/g, ' ')
  return `${String(after || '').padStart(5)} ${sign} ${clip(plain, LINE_CHARS)}`
}

function textOf({ path, from, status, rows, oldMode, mode }: FilePatch): string | undefined {
  if (!rows || isLockfile(path)) return undefined
  const modes = Number(oldMode) && Number(mode) && oldMode !== mode ? `, mode ${oldMode} to ${mode}` : ''
  const heading = `File ${inertJson(path)} (${from ? `renamed from ${inertJson(from)}` : KINDS[status]}${modes})`
  return [heading, ...rows.slice(1).map(rowText)].join('\n')
}

/** A file that several tasks have changed is read with the first of them. */
async function filesByTask(git: Git, { base, landed }: Pick<Reading, 'base' | 'landed'>): Promise<Map<string, string>> {
  const own = landed.map(async ({ task, commit }, index) => {
    const changes = await changesBetween(git, landed[index - 1]?.commit ?? base, commit)
    return changes.map(({ path }) => [path, task] as const)
  })
  return new Map((await Promise.all(own)).flat().reverse())
}

/** What has changed since an earlier reading can include the target's own commits. Those of other files are left out. */
async function patchesToRead(git: Git, reading: Pick<Reading, 'base' | 'landed' | 'since'>): Promise<FilePatch[]> {
  const { base, since = base } = reading
  const patches = await patchesBetween(git, since, tipOf(reading))
  if (since === base) return patches
  const [ofTarget, ofWork] = await Promise.all([
    git.run('merge-base', since, base).then(shared => changesBetween(git, shared, base)),
    changesBetween(git, base, tipOf(reading)),
  ])
  const foreign = new Set(ofTarget.map(({ path }) => path)).difference(new Set(ofWork.map(({ path }) => path)))
  return patches.filter(({ path }) => !foreign.has(path))
}

export async function portionsOf(git: Git, reading: Pick<Reading, 'base' | 'landed' | 'since'>): Promise<Portions> {
  const files = (await patchesToRead(git, reading)).map(patch => ({ path: patch.path, text: textOf(patch) ?? '' }))
  const sizeOf = ({ text }: (typeof files)[number]): number => (text && text.length <= PART_CHARS ? text.length + 2 : 0)
  const isLarge = files.reduce((sum, file) => sum + sizeOf(file), 0) > PART_CHARS
  const taskOf = isLarge ? await filesByTask(git, reading) : undefined
  const order = (task: string | undefined): number => reading.landed.findIndex(each => each.task === task)
  const groups = [...Map.groupBy(files, ({ path }) => taskOf?.get(path))].sort(([a], [b]) => order(a) - order(b))
  const unread: string[] = []
  const parts = groups.map(([task, own]) => {
    let room = PART_CHARS
    const shown = own.filter(file => sizeOf(file) > 0 && sizeOf(file) <= room && (room -= sizeOf(file)) >= 0)
    unread.push(
      ...new Set(own)
        .difference(new Set(shown))
        .values()
        .map(({ path }) => path),
    )
    return { task, diff: shown.map(({ text }) => text).join('\n\n') }
  })
  return { parts: parts.filter(({ diff }, index) => diff || (index === 0 && parts.every(each => !each.diff))), unread }
}
