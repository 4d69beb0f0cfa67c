/** A wrong set-up stops every task of a plan, so it is put right for all of them at once. */
import { failedInSetup } from '../../ledger/task.ts'
import { Repository } from '../../disk/git/repository.ts'
import { tasksOf } from '../../work/model/standing.ts'
import { amendTask } from './amendments.ts'
import type { LeaderParts } from './parts.ts'

type Parts = Parameters<typeof amendTask>[0] & Pick<LeaderParts, 'setups'>

/** An empty command is no set-up. The tasks that failed in the old one start again. */
export async function changeSetup(parts: Parts, id: string, command: string): Promise<void> {
  const { host, ledger, plans, tasks, setups } = parts
  const { repository, folder } = plans.get(id)
  const setup = command ? { command, folder } : undefined
  await setups.record(await Repository.at(host, repository), setup)
  await ledger.update(write => {
    plans.changeIn(write, id, { setup, checked: undefined, ended: undefined })
    for (const task of tasksOf(ledger.data, { id })) tasks.changeWorktreeIn(write, task.id, { setup })
  })
  for (const task of tasksOf(ledger.data, { id }).filter(failedInSetup)) await amendTask(parts, task, {})
}
