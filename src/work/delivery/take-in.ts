/** The person can have files merged that were left out of a commit. This file finds the work that has each. */
import { posix } from 'node:path'
import { keptFile } from '../../checkouts/kept.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Plan, Work } from '../../ledger/plan.ts'
import { canBeTakenIn } from '../../protocol/reasons/findings.ts'
import { oneLine } from '../../util/text.ts'
import { refusalFor } from '../../wording/say.ts'
import { placeOf, type Records } from '../model/places.ts'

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
