import * as v from 'valibot'
import type { RuntimeParts } from '../parts.ts'
import { EmptyRequest, Id } from './board.ts'
import { showLines } from './lines.ts'
import { approvalsOf, questionsOf } from './waits.ts'

type Parts = Pick<
  RuntimeParts,
  'host' | 'problems' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory' | 'activity' | 'ownership' | 'board'
>

const WatchRequest = v.strictObject({ known: v.record(Id, Id), hold: v.optional(v.boolean(), true) })

/** The part of the board that belongs to no feature. */
export function startBoard(parts: Parts): void {
  const { host, ledger, activity, ownership, problems, board } = parts
  const { feed } = board
  for (const source of [ledger, activity, problems]) source.onChange(() => feed.changed())
  void ownership.then(({ claims }) => claims.onChange(() => feed.changed()))
  host.onStop(() => feed.stop())

  board.action('watch', WatchRequest, ({ known, hold }, signal) => feed.watch(known, hold, signal))
  board.action('clear-problems', EmptyRequest, () => problems.clear())
  feed.show('health', () => ({
    fault: ledger.fault === undefined ? undefined : { error: ledger.fault, code: ledger.faultCode },
    recent: problems.recent,
  }))
  if (ledger.fault) return
  feed.show('approvals', () => approvalsOf(parts))
  feed.show('questions', () => questionsOf(parts))
  showLines(parts)
}
