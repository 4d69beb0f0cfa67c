/** This file gives the board the lost work, the uncommitted files of each line, and what the record does not cover. */
import * as v from 'valibot'
import { PERSON } from '../../changes/change.ts'
import { gaps, lostWork, uncommittedIn } from '../../changes/overview.ts'
import { dismissLoss, restoreLoss } from '../../changes/undo/restore.ts'
import type { ChangesView } from '../../protocol/views.ts'
import type { RuntimeParts } from '../parts.ts'
import { Path } from './board.ts'

type Parts = Pick<RuntimeParts, 'host' | 'lines' | 'changes' | 'board'>

const LOSSES_SHOWN = 200

const AboutLoss = v.strictObject({ root: Path, id: v.number() })

async function changesOf({ lines, changes }: Parts): Promise<ChangesView> {
  const sessionsOf = (owners: readonly string[]): (string | null)[] =>
    owners.map(owner => (owner === PERSON ? null : lines.current(owner)))
  const losses = await lostWork(changes)
  const uncommitted: Record<string, number> = {}
  for (const file of (await changes.folders()).flatMap(uncommittedIn)) {
    for (const line of new Set(file.changes.flatMap(({ by }) => by))) uncommitted[line] = (uncommitted[line] ?? 0) + 1
  }
  return {
    losses: losses
      .slice(0, LOSSES_SHOWN)
      .map(loss => ({ ...loss, owners: sessionsOf(loss.owners), by: sessionsOf(loss.by) })),
    moreLosses: Math.max(0, losses.length - LOSSES_SHOWN),
    gaps: await gaps(changes),
    uncommitted,
  }
}

export function showChanges(parts: Parts): void {
  const { changes, board } = parts
  changes.onLook(() => board.feed.changed())
  board.feed.show('changes', () => changesOf(parts))
  board.action('restore', AboutLoss, async loss => ({ action: (await restoreLoss(parts, loss)).action }))
  board.action('dismiss-loss', AboutLoss, loss => dismissLoss(parts, loss))
}
