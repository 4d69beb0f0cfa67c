/** A test that one task wrote and a later one removed is in no diff of the whole, and may be what proved the first. */
import { changesBetween } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import { lineAfter, patchesBetween } from '../disk/git/patches.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import type { Candidate } from './trial.ts'
import { roleOf } from './yardstick.ts'

/** Gives the test files of which `tip` has no line left that the commit `to` added. A closing bracket does not count. */
async function droppedSince(git: Git, from: string, to: string, tip: string): Promise<string[]> {
  const [own, since] = await Promise.all([changesBetween(git, from, to), changesBetween(git, to, tip)])
  const later = new Set(since.map(({ path }) => path))
  if (!own.some(({ path }) => roleOf(path) === 'test' && later.has(path))) return []
  const [written, changed] = await Promise.all([patchesBetween(git, from, to), patchesBetween(git, to, tip)])
  return written.flatMap(({ path, rows = [] }) => {
    const added = rows.filter(([sign, , , text]) => sign === '+' && /\p{L}/u.test(text))
    const after = changed.find(each => (each.from ?? each.path) === path)?.rows
    const isDropped = after && added.length > 0 && added.every(([, , line]) => !lineAfter(after, line))
    return roleOf(path) === 'test' && isDropped ? path : []
  })
}

export async function doubtsAboutDroppedTests({ git, base, commits }: Candidate): Promise<Doubt[]> {
  const tip = commits.at(-1) ?? base
  const found = commits.slice(0, -1).map((to, index) => droppedSince(git, commits[index - 1] ?? base, to, tip))
  const files = [...new Set((await Promise.all(found)).flat())]
  return files.length > 0 ? [{ code: 'test-dropped', params: { files: fewOf(files) } }] : []
}
