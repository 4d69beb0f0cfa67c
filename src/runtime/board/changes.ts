/** This file gives the board the lost work, the uncommitted files of each line, and what the record does not cover. */
import * as v from 'valibot'
import { PERSON } from '../../changes/change.ts'
import { gaps, lostWork, reversibleIn, uncommittedIn } from '../../changes/overview.ts'
import { type Clash, dismissLoss, restoreLoss } from '../../changes/undo/restore.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { ChangesView, ClashView } from '../../protocol/views.ts'
import type { RuntimeParts } from '../parts.ts'
import { pageOf } from '../review/rows.ts'
import { linesBetween } from '../review/shared.ts'
import { Id, Path } from './board.ts'

const LOSSES_SHOWN = 200
const REVERSIBLE_SHOWN = 200

const AboutLoss = v.strictObject({ root: Path, id: v.number() })
const Restoring = v.strictObject({
  ...AboutLoss.entries,
  replacing: v.optional(Id),
  action: v.optional(v.pipe(v.string(), v.regex(/^U-[\da-f]{1,16}$/))),
})

function viewOf({ present, presentText, wantedText }: Clash): ClashView {
  const isText = presentText !== undefined && wantedText !== undefined
  const diff = isText ? pageOf({ lines: linesBetween(presentText, wantedText), notes: [] }, 0) : undefined
  return { present: present ?? '', diff }
}

async function changesOf({ lines, changes }: Pick<RuntimeParts, 'lines' | 'changes'>): Promise<ChangesView> {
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
    reversible: (await reversibleIn(changes))
      .slice(0, REVERSIBLE_SHOWN)
      .map(({ action, kind, at, root, paths }) => ({ action, kind, at, root, files: fewOf(paths) })),
    gaps: await gaps(changes),
    uncommitted,
  }
}

export function showChanges(parts: Pick<RuntimeParts, 'host' | 'lines' | 'changes' | 'board'>): void {
  const { changes, board } = parts
  changes.onLook(() => board.feed.changed())
  board.feed.show('changes', () => changesOf(parts))
  board.action('restore', Restoring, async request => {
    const outcome = await restoreLoss(parts, request)
    return 'present' in outcome ? { clash: viewOf(outcome) } : { action: outcome.action }
  })
  board.action('dismiss-loss', AboutLoss, loss => dismissLoss(parts, loss))
}
