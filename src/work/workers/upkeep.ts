/** At each start and each hour, the upkeep finishes the steps that a crash cut off, and clears away what has expired. */
import { entryAt } from '../../disk/spelling.ts'
import { isOpen } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import type { TaskParts } from '../parts.ts'
import { expireKept } from '../../checkouts/kept.ts'
import { expireMergedRefs } from '../../checkouts/merged-refs.ts'
import { isMerged, isOwner, tasksIn } from '../model/owner.ts'
import { Repository } from '../../disk/git/repository.ts'
import { sessionsIn } from './occupants.ts'

type Parts = Pick<TaskParts, 'host' | 'problems' | 'settings' | 'ledger' | 'tasks' | 'checkouts'>

const HOUR_MS = 3_600_000

function expiryOf({ host, settings }: Parts): number {
  return host.clock.now() - settings().keepDays * 24 * HOUR_MS
}

/** Removes a checkout that nothing needs any more. For a merged one that stays, the record says why. */
export async function retire(parts: Parts, id: string, repository?: Repository): Promise<void> {
  const { host, ledger, tasks, checkouts } = parts
  const owner = checkouts.owner(id)
  const { merged, removed, discardedAt, isKept } = owner.worktree
  const isExpired = discardedAt !== undefined && discardedAt < expiryOf(parts)
  // A repository that is gone has taken the ref with it.
  if (isKept && (isMerged(owner) || isExpired))
    await checkouts.dropKept(id).catch(() => tasks.changeWorktree(id, { isKept: undefined }))
  if (removed || !(merged || discardedAt || owner.briefs.length === 0)) return
  const isInUse =
    tasksIn(ledger.data, id).some(isOpen) ||
    sessionsIn(parts, owner).some(session => session.isRunning() || session.background().length > 0)
  try {
    if (!isInUse) await checkouts.remove(id, repository)
    else if (merged || discardedAt) await tasks.changeWorktree(id, { stays: { code: 'kept-in-use' } })
  } catch (error) {
    await tasks.changeWorktree(id, { stays: causeOf(error, await currentMask(host)) })
  }
}

async function lookAfterAll(parts: Parts): Promise<void> {
  const { host, ledger, problems, tasks, checkouts } = parts
  for (const { id, briefs, worktree } of tasks.all.filter(isOwner)) {
    const { checkout, removed, merging, isKept } = worktree
    if (!checkout || (removed && !isKept) || merging || !tasks.find(id)) continue
    // DSH fails the turn of a session whose folder is gone, so the folder must be back before the person continues it.
    const isMissed = !removed && !entryAt(checkout.path) && tasksIn(ledger.data, id).some(isOpen)
    if (briefs.length > 0 && (checkout.step === 'filling' || isMissed)) {
      await problems.attemptAsync('Making a checkout again', () => checkouts.save(id))
    }
    await retire(parts, id)
  }
  const expiry = expiryOf(parts)
  await expireKept(host, checkouts.trash, expiry)
  await checkouts.pool.expire(expiry)
  const merged = tasks.all.filter(isOwner).filter(isMerged)
  for (const path of new Set(merged.map(({ worktree }) => worktree.repository))) {
    // A repository that is gone has taken its refs with it.
    await Repository.at(host, path)
      .then(repository => expireMergedRefs(repository, expiry))
      .catch(() => {})
  }
}

export function startUpkeep(parts: Parts): void {
  const run = (): void => parts.problems.detach('Looking after the checkouts', lookAfterAll(parts))
  const timer = setInterval(run, HOUR_MS).unref()
  parts.host.onStop(() => clearInterval(timer))
  parts.checkouts.trash.empty()
  run()
}
