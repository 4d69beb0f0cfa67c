/** This file gives the board the lost work, the uncommitted files of each line, and what the record does not cover. */
import * as v from 'valibot'
import { PERSON } from '../../changes/change.ts'
import { gaps, type Loss, lostWork, reversibleIn, uncommittedIn } from '../../changes/overview.ts'
import { type Clash, dismissLosses, restoreLosses } from '../../changes/undo/restore.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { Actions, ChangesView, ClashView } from '../../protocol/views.ts'
import { Refusal } from '../../protocol/refusal.ts'
import { refusalFor } from '../../wording/say.ts'
import type { RuntimeParts } from '../parts.ts'
import { pageOf } from '../review/rows.ts'
import { linesBetween } from '../review/shared.ts'
import { Id, Path } from './board.ts'

type Parts = Pick<RuntimeParts, 'host' | 'lines' | 'changes' | 'board'>

const LOSSES_SHOWN = 200
const REVERSIBLE_SHOWN = 200

const AboutLoss = v.strictObject({ root: Path, id: v.number() })
const Restoring = v.strictObject({
  ...AboutLoss.entries,
  replacing: v.optional(Id),
  isAll: v.optional(v.boolean()),
})

function viewOf({ present, presentText, wantedText }: Clash): ClashView {
  const isText = presentText !== undefined && wantedText !== undefined
  const diff = isText ? pageOf({ lines: linesBetween(presentText, wantedText), notes: [] }, 0) : undefined
  return { present: present ?? '', diff }
}

const groupOf = ({ root, by, owners, at }: Loss): string => JSON.stringify([root, by, owners, at])

async function groupAround({ changes }: Parts, { root, id }: Pick<Loss, 'root' | 'id'>): Promise<Loss[]> {
  const all = await lostWork(changes)
  const named = all.find(loss => loss.root === root && loss.id === id)
  if (!named) throw refusalFor({ code: 'loss-gone' })
  return all.filter(loss => groupOf(loss) === groupOf(named))
}

async function restore(
  parts: Parts,
  { isAll, replacing, ...loss }: Parameters<Actions['restore']>[0],
): Promise<ReturnType<Actions['restore']>> {
  const wanted = isAll ? (await groupAround(parts, loss)).filter(({ canRestore }) => canRestore) : [loss]
  const outcomes = [...(await restoreLosses(parts, wanted, replacing))]
  const made = outcomes.flatMap(([, each]) => ('action' in each && each.action) || [])
  return {
    action: made[0],
    files: made.length,
    clashes: Object.fromEntries(outcomes.flatMap(([id, each]) => ('present' in each ? [[id, viewOf(each)]] : []))),
    refused: outcomes.map(([, each]) => each).find(each => each instanceof Refusal)?.reason,
  }
}

async function changesOf({ lines, changes }: Pick<RuntimeParts, 'lines' | 'changes'>): Promise<ChangesView> {
  const sessionsOf = (owners: readonly string[]): (string | null)[] =>
    owners.map(owner => (owner === PERSON ? null : lines.current(owner)))
  const all = await lostWork(changes)
  const shown = new Set(all.slice(0, LOSSES_SHOWN))
  const groups = [...Map.groupBy(all, groupOf)].flatMap(([key, own]) => {
    const listed = own
      .filter(loss => shown.has(loss))
      .map(loss => ({ ...loss, owners: sessionsOf(loss.owners), by: sessionsOf(loss.by) }))
    const restorable = own.filter(({ canRestore }) => canRestore).length
    return listed.length > 0 ? { key, listed, count: own.length, restorable } : []
  })
  const uncommitted: Record<string, number> = {}
  for (const file of (await changes.folders()).flatMap(uncommittedIn)) {
    for (const line of new Set(file.changes.flatMap(({ by }) => by))) uncommitted[line] = (uncommitted[line] ?? 0) + 1
  }
  return {
    losses: groups,
    moreLosses: groups.reduce((left, { count }) => left - count, all.length),
    reversible: (await reversibleIn(changes))
      .slice(0, REVERSIBLE_SHOWN)
      .map(({ action, kind, at, root, paths }) => ({ action, kind, at, root, files: fewOf(paths) })),
    gaps: await gaps(changes),
    uncommitted,
  }
}

export function showChanges(parts: Parts): void {
  const { changes, board } = parts
  changes.onLook(() => board.feed.changed())
  board.feed.show('changes', () => changesOf(parts))
  board.action('restore', Restoring, request => restore(parts, request))
  board.action('dismiss-loss', AboutLoss, async loss => dismissLosses(parts, await groupAround(parts, loss)))
}
