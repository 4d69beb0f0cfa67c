/** The person can have files merged that were left out of a commit. */
import { posix } from 'node:path'
import { keptFile } from '../../checkouts/kept.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Plan, Work } from '../../ledger/plan.ts'
import { canBeTakenIn } from '../../protocol/reasons/findings.ts'
import { oneLine } from '../../util/text.ts'
import { refusalFor } from '../../wording/say.ts'
import { judgeWork, type Sitting } from '../landing/judge.ts'
import { checkFailed, type MergeOutcome } from '../model/merging.ts'
import { placeOf, type Records } from '../model/places.ts'
import { tasksOf } from '../model/standing.ts'
import { pieceOf } from '../model/transitions.ts'
import type { WorkParts } from '../parts.ts'

/** Only the first files that were left out are named, so any file that is there passes while there are more. */
function isLeftOut(host: Host, { id, checkout }: Work, path: string): boolean {
  if (!checkout) return false
  const { changes, takenIn = [], files } = checkout
  const named = changes?.leftOut.filter(each => each.path === path || each.path.startsWith(`${path}/`)) ?? []
  const canBeTaken = named.some(({ reason }) => canBeTakenIn(reason.code))
  const mayBeUnnamed = named.length === 0 && Boolean(changes?.leftOutMore) && !/^(?:\/|\.\.?(?:\/|$))/.test(path)
  const exists = files === 'removed' ? keptFile(host, id, path) : entryAt(posix.join(checkout.path, path))
  return takenIn.includes(path) || ((canBeTaken || mayBeUnnamed) && Boolean(exists))
}

/** Gives the paths by the id of their work, and refuses one that no work has left out. */
export function sortTakenIn(
  host: Host,
  data: Records,
  plan: Plan,
  paths: readonly string[] = [],
): Map<string, string[]> {
  const works = plan.isLone ? plan.works : plan.landed.flatMap(({ task }) => placeOf(data, { work: task })?.work ?? [])
  return Map.groupBy(paths, path => {
    const work = works.find(each => isLeftOut(host, each, path))
    if (!work) throw refusalFor({ code: 'not-left-out', params: { task: plan.id, path: oneLine(path, 200) } })
    return work.id
  })
}

/** Runs `merge` with the files in their commits. A merge that is refused leaves them out again. */
export async function withTakenIn(
  parts: WorkParts,
  place: Omit<Sitting, 'spare'>,
  id: string,
  takenIn: ReadonlyMap<string, readonly string[]>,
  merge: () => Promise<MergeOutcome | undefined>,
): Promise<MergeOutcome | undefined> {
  const { ledger, plans, worktrees } = parts
  const before = plans.get(id)
  const states = tasksOf(ledger.data, before).map(task => task.state)
  let outcome: MergeOutcome | undefined
  try {
    for (const [work, paths] of takenIn) {
      const [piece] = pieceOf((await worktrees.save(work, paths)).work)
      // The queue would give a failure to the worker, who cannot mend what the person has taken in.
      const task = before.isLone ? undefined : parts.tasks.find(work)
      const failed = piece && task && (await judgeWork(parts, place, task, piece)).failed
      if (failed) return checkFailed(failed.run, paths)
    }
    return (outcome = await merge())
  } finally {
    if (takenIn.size > 0 && !outcome?.merged && (await plans.tell(id, { kind: 'withdrawn', before, states })))
      for (const work of takenIn.keys()) await worktrees.save(work).then(() => worktrees.retire(work))
  }
}
