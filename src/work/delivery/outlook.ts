/** Says before a merge what it would meet. It only reads, and the merge looks again under its lock. */
import { join } from 'node:path'
import { stepsTo } from '../../disk/files.ts'
import { changesBetween, pathspecsFor, statusOfFiles } from '../../disk/git/changes.ts'
import { Repository } from '../../disk/git/repository.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import type { Plan } from '../../ledger/plan.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import type { Outlook } from '../../protocol/story.ts'
import { offeredCommit, piecesOf } from '../model/transitions.ts'

export async function outlookOf(host: Host, plan: Plan): Promise<Outlook> {
  const repository = await Repository.at(host, plan.repository, 'read-only')
  const [{ git }, base] = [repository, piecesOf(plan)[0]?.base ?? plan.base]
  const [{ tip = base, workTree }, own] = await Promise.all([
    repository.lookAt(plan.target),
    changesBetween(git, base, offeredCommit(plan)),
  ])
  const paths = own.map(({ path }) => path)
  const [newer, gained, states] = await Promise.all([
    tip === base ? 0 : git.about('rev-list', '--count', tip, '--not', base),
    tip === base ? [] : changesBetween(git, base, tip),
    workTree && paths.length > 0
      ? statusOfFiles(git.with({ cwd: workTree }), '--untracked-files=no', ...pathspecsFor(paths))
      : [],
  ])
  const [theirs, edited] = [gained, states].map(list => new Set(list.map(({ path }) => path)))
  const tracked = new Set(
    [...gained, ...own.filter(({ status }) => status !== 'A')].flatMap(({ path }) => stepsTo(path)),
  )
  // A file of the person's where the work adds one is in the way, also if git ignores it.
  const isTaken = (path: string): boolean =>
    !tracked.has(path) && workTree !== undefined && entryAt(join(workTree, path))?.isDirectory() === false
  return {
    newer: Number(newer),
    overlap: fewOf(paths.filter(path => theirs?.has(path))),
    inTheWay: fewOf(paths.filter(path => edited?.has(path) || isTaken(path))),
  }
}
