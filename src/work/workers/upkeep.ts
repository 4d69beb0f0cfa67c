/** At each start and each hour, the upkeep finishes the steps that a crash cut off, and clears away what has expired. */
import { expireKept, expireMergedRefs } from '../../checkouts/kept.ts'
import { entryAt } from '../../disk/spelling.ts'
import { isSealed, mergedAs } from '../../ledger/plan.ts'
import { finishOf, hasStarted, isCompleted, isOpen } from '../../ledger/task.ts'
import { allPlaces, placeOf, roundsOf } from '../model/places.ts'
import { unmergedPublications } from '../model/publishing.ts'
import { isResearch, tasksOf } from '../model/standing.ts'
import { dropEditions } from '../../checkouts/published.ts'
import { offeredCommit } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { expiryOf } from './worktrees.ts'

const HOUR_MS = 3_600_000

/** Finished research can be amended for this long. */
const RESEARCH_OPEN_MS = 24 * HOUR_MS

type Parts = Using<'host' | 'problems' | 'settings' | 'ledger' | 'plans' | 'pool' | 'worktrees'>

/** Nobody merges research. It counts as delivered after a while, so that its branch, its checkout and its worker go. */
async function closeResearch({ host, ledger, plans }: Parts): Promise<void> {
  const at = host.clock.now()
  for (const plan of ledger.data.plans.filter(each => !isSealed(each) && isResearch(ledger.data, each))) {
    const tasks = tasksOf(ledger.data, plan)
    const isOld = tasks.every(task => (finishOf(task)?.at ?? at) < at - RESEARCH_OPEN_MS)
    if (!isOld || !tasks.some(isCompleted)) continue
    const commit = offeredCommit(plan)
    const landed = [{ task: plan.id, commit }]
    if (plan.isLone)
      await plans.tell(plan.id, { kind: 'combined', from: commit, at, base: commit, landed, verdict: undefined })
    await plans.tell(plan.id, { kind: 'found-delivered', from: commit })
  }
}

async function lookAfterAll(parts: Parts): Promise<void> {
  const { host, ledger, problems, pool, worktrees } = parts
  await closeResearch(parts)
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
  for (const plan of new Map(
    ledger.data.plans.filter(each => mergedAs(each) ?? each.publication).map(each => [each.repository, each]),
  ).values()) {
    // A repository that is gone has taken its refs with it.
    await worktrees
      .repositoryOf(plan)
      .then(repository =>
        expireMergedRefs(repository, expiry).then(() => dropEditions(repository, unmergedPublications(ledger.data))),
      )
      .catch(() => {})
  }
}

export function startUpkeep(parts: Parts): void {
  const run = (): void => parts.problems.detach('Looking after the checkouts', lookAfterAll(parts))
  const timer = setInterval(run, HOUR_MS).unref()
  parts.host.onStop(() => clearInterval(timer))
  parts.pool.trash.empty()
  run()
}
