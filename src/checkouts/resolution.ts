/**
 * Judges how a worker has resolved a conflict. Its side shows the lines that the task started from, and some of those
 * were since discarded or removed. A worker that keeps both sides brings them back, and one that keeps only its own
 * drops what the target has added.
 */
import { changesBetween, pathspecsFor } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import type { Checkout, Conflict, TakenOut } from '../ledger/checkout.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import type { Mask } from '../util/mask.ts'
import { oneLine } from '../util/text.ts'

const MOST_LINES = 40

/** This line stands between the two sides of a conflict. */
const DIVIDER = '======='

type Gains = Map<string, number>

const PLAIN_DIFF = ['-r', '-p', '-U0', '--no-renames', '--output-indicator-new=>', '--output-indicator-old=<']

/** Counts how much more often each line stands in the files afterwards. A line without a word, such as `}`, is skipped. */
async function gains(git: Git, from: string, to: string, files: readonly string[], mask: Mask): Promise<Gains> {
  const counts: Gains = new Map()
  const patch = await git.run('diff-tree', ...PLAIN_DIFF, from, to, ...pathspecsFor(files))
  for (const [, sign, text = ''] of mask(patch).matchAll(/^([<>])(.*)/gm)) {
    const line = oneLine(text, 200)
    if (line === DIVIDER || wordsOf(line).length > 0)
      counts.set(line, (counts.get(line) ?? 0) + (sign === '>' ? 1 : -1))
  }
  return counts
}

/** The task's work moves from the checkout's base to `base`. What an earlier conflict found still holds. */
export async function takenOutOf(
  git: Git,
  checkout: Checkout,
  base: string,
  { files, before, after, takenOut: earlier }: Conflict,
  mask: Mask,
): Promise<TakenOut | undefined> {
  if (files.length === 0) return earlier
  const [byTarget, own, shown] = await Promise.all([
    gains(git, checkout.base, base, files, mask),
    gains(git, checkout.base, before, files, mask),
    gains(git, base, after, files, mask),
  ])
  const lines = [...byTarget]
    .filter(([line, gain]) => gain < 0 && !earlier?.lines.some(([known]) => known === line))
    .map(([line]): [string, number] => [line, Math.max(0, own.get(line) ?? 0)])
  // The lines that the conflict shows come first, since only those can come back by mistake.
  const isShown = ([line, ownCount]: [string, number]): number => Number((shown.get(line) ?? 0) > ownCount)
  const all = [...(earlier?.lines ?? []), ...lines.sort((a, b) => isShown(b) - isShown(a)).slice(0, MOST_LINES)]
  return all.length > 0 ? { files: [...new Set([...(earlier?.files ?? []), ...files])], lines: all } : undefined
}

function wordsOf(line: string): string[] {
  return line.match(/[\p{L}\p{N}_]+/gu) ?? []
}

function byWord(lines: Gains): Gains {
  const counts: Gains = new Map()
  for (const [line, gain] of lines) for (const word of wordsOf(line)) counts.set(word, (counts.get(word) ?? 0) + gain)
  return counts
}

/** A resolution may join two lines into one. So a line of the target's is dropped only if a word that it brought is gone. */
export function droppedAmong(byTarget: Gains, own: Gains, resolved: Gains): string[] {
  const [brought, ownWords, left] = [byWord(byTarget), byWord(own), byWord(resolved)]
  const isGone = (word: string): boolean => {
    const count = brought.get(word) ?? 0
    return count > 0 && (left.get(word) ?? 0) - Math.min(0, ownWords.get(word) ?? 0) <= -count
  }
  const isRemoved = (line: string): boolean => (resolved.get(line) ?? 0) < 0
  return [...byTarget].flatMap(([line, gain]) =>
    gain > 0 && isRemoved(line) && wordsOf(line).some(isGone) ? line : [],
  )
}

export async function doubtsAboutResolution(
  git: Git,
  { base, saved, conflict }: Checkout,
  mask: Mask,
): Promise<Doubt[]> {
  if (!conflict) return []
  const { from = base, before, takenOut, theirs = { from, to: base } } = conflict
  const files = [...new Set([...conflict.files, ...(takenOut?.files ?? [])])]
  if (files.length === 0) return []
  const [byOthers, own, resolved, againstOthers, touched] = await Promise.all([
    gains(git, theirs.from, theirs.to, conflict.files, mask),
    gains(git, theirs.from, before, conflict.files, mask),
    gains(git, base, saved, files, mask),
    conflict.theirs && gains(git, theirs.to, saved, files, mask),
    changesBetween(git, conflict.after, saved),
  ])
  const back = takenOut?.lines.flatMap(([line, count]) => ((resolved.get(line) ?? 0) > count ? line : [])) ?? []
  const dropped = conflict.files.length > 0 ? droppedAmong(byOthers, own, againstOthers ?? resolved) : []
  const hasDivider = ((againstOthers ?? resolved).get(DIVIDER) ?? 0) > Math.max(0, own.get(DIVIDER) ?? 0)
  // A conflict in a binary or a deleted file has no markers, so nothing else shows that the worker passed it over.
  const untouched = conflict.files.filter(file => !touched.some(({ path }) => path === file))
  const doubts: (Doubt | false)[] = [
    untouched.length > 0 && { code: 'conflict-untouched', params: { files: fewOf(untouched) } },
    back.length > 0 && { code: 'taken-out-is-back', params: { lines: fewOf(back) } },
    dropped.length > 0 && { code: 'target-lines-dropped', params: { lines: fewOf(dropped) } },
    hasDivider && { code: 'markers-left', params: { files: fewOf(files) } },
  ]
  return doubts.filter(doubt => doubt !== false)
}

/** The files of the last conflict that still have markers in the saved work. `id` is named in the closing marker. */
export async function unresolvedIn(git: Git, id: string, { saved, conflict }: Checkout): Promise<string[]> {
  if (!conflict?.files.length) return []
  const found = await git.find('grep', '-lzE', '-e', `^>{7,} [0-9a-f]+ \\(task ${id}\\)|^<{7,} HEAD`, saved, '--')
  return found.map(entry => entry.slice(saved.length + 1)).filter(path => conflict.files.includes(path))
}
