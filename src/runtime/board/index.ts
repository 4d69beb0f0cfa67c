import * as v from 'valibot'
import { LANGUAGES } from '../../protocol/views.ts'
import type { RuntimeParts } from '../parts.ts'
import { serveReviews } from '../review/index.ts'
import { EmptyRequest, Id } from './board.ts'
import { showChanges } from './changes.ts'
import { showFailedTurns } from './failed-turns.ts'
import { showLines } from './lines.ts'
import { approvalsOf, questionsOf } from './waits.ts'

const WatchRequest = v.strictObject({
  known: v.record(Id, Id),
  hold: v.optional(v.boolean(), true),
  language: v.optional(v.picklist(LANGUAGES)),
})

/** Starts the part of the board that belongs to no feature. */
export function startBoard(parts: RuntimeParts): void {
  const { host, ledger, activity, ownership, problems, board } = parts
  const { feed } = board
  for (const source of [ledger, activity, problems]) source.onChange(() => feed.changed())
  void ownership.then(({ claims }) => claims.onChange(() => feed.changed()))
  host.onStop(() => feed.stop())

  let knowsLanguage = false
  board.action('watch', WatchRequest, ({ known, hold, language }, signal) => {
    // A page asks without a hold when it opens, comes to the front or changes its language. If the held requests
    // counted too, two browsers with different languages would take turns to change it.
    if (language && (!hold || !knowsLanguage)) host.notePageLanguage(language)
    knowsLanguage ||= language !== undefined
    return feed.watch(known, hold, signal)
  })
  board.action('clear-problems', EmptyRequest, () => problems.clear())
  feed.show('health', () => ({
    fault: ledger.fault,
    recent: problems.recent,
  }))
  if (ledger.fault) return
  feed.show('approvals', () => approvalsOf(parts))
  feed.show('questions', () => questionsOf(parts))
  showLines(parts)
  showFailedTurns(parts)
  showChanges(parts)
  serveReviews(parts)
}
