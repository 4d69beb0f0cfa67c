/** At each start and each hour, the upkeep finishes the steps that a crash cut off, and clears away what has expired. */
import { expireKept, expireMergedRefs } from '../../checkouts/kept.ts'
import { entryAt } from '../../disk/spelling.ts'
import { mergedAs } from '../../ledger/plan.ts'
import { hasStarted, isOpen } from '../../ledger/task.ts'
import { allPlaces, placeOf, roundsOf } from '../model/places.ts'
import type { Using } from '../parts.ts'
import { expiryOf } from './worktrees.ts'

const HOUR_MS = 3_600_000

async function lookAfterAll(
  parts: Using<'host' | 'problems' | 'settings' | 'ledger' | 'pool' | 'worktrees'>,
): Promise<void> {
  const { host, ledger, problems, pool, worktrees } = parts
  for (const id of allPlaces(ledger.data).map(({ work }) => work.id)) {
    const { plan, work } = placeOf(ledger.data, { work: id }) ?? {}
    if (!work?.checkout || plan?.state.kind === 'delivering') continue
    const [{ files, path }, rounds] = [work.checkout, roundsOf(ledger.data, work)]
    // DSH fails the turn of a session whose folder is gone, so the folder must be back before the person continues it.
    const isMissed = files !== 'removed' && !entryAt(path) && rounds.some(isOpen)
    if (rounds.some(hasStarted) && (files === 'filling' || isMissed))
      await problems.attemptAsync('Making a checkout again', () => worktrees.save(id))
    await worktrees.retire(id)
  }
  const expiry = expiryOf(parts)
  await expireKept(host, pool.trash, expiry)
  await pool.expire(expiry)
  for (const plan of new Map(ledger.data.plans.filter(mergedAs).map(each => [each.repository, each])).values()) {
    // A repository that is gone has taken its refs with it.
    await worktrees
      .repositoryOf(plan)
      .then(repository => expireMergedRefs(repository, expiry))
      .catch(() => {})
  }
}

export function startUpkeep(parts: Using<'host' | 'problems' | 'settings' | 'ledger' | 'pool' | 'worktrees'>): void {
  const run = (): void => parts.problems.detach('Looking after the checkouts', lookAfterAll(parts))
  const timer = setInterval(run, HOUR_MS).unref()
  parts.host.onStop(() => clearInterval(timer))
  parts.pool.trash.empty()
  run()
}
