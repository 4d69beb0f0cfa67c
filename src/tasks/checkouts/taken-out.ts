/**
 * A task's side of a conflict shows the lines that the task started from. Some of those are no longer wanted, since
 * their task was discarded or the person removed them. A worker that keeps both sides would bring them back.
 */
import { pathspecsFor } from '../../disk/git-changes.ts'
import type { Git } from '../../disk/git.ts'
import type { Checkout, Conflict, TakenOut } from '../../ledger/worktree.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { Mask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'

const MOST_LINES = 40

const PLAIN_DIFF = ['-r', '-p', '-U0', '--no-renames', '--output-indicator-new=>', '--output-indicator-old=<']

/** Counts how much more often each line stands in the files afterwards. A line without a word, such as `}`, is skipped. */
async function gains(
  git: Git,
  from: string,
  to: string,
  files: readonly string[],
  mask: Mask,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>()
  const patch = await git.run('diff-tree', ...PLAIN_DIFF, from, to, ...pathspecsFor(files))
  for (const [, sign, text = ''] of mask(patch).matchAll(/^([<>])(.*)/gm)) {
    const line = oneLine(text, 200)
    if (/[\p{L}\p{N}]/u.test(line)) counts.set(line, (counts.get(line) ?? 0) + (sign === '>' ? 1 : -1))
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

export async function doubtsAboutTakenOut(
  git: Git,
  { base, saved }: Checkout,
  takenOut: TakenOut | undefined,
  mask: Mask,
): Promise<Doubt[]> {
  if (!takenOut) return []
  const added = await gains(git, base, saved, takenOut.files, mask)
  const back = takenOut.lines.flatMap(([line, own]) => ((added.get(line) ?? 0) > own ? line : []))
  return back.length > 0 ? [{ code: 'taken-out-is-back', params: { lines: fewOf(back) } }] : []
}
