import { Git } from '../../../disk/git/git.ts'
import type { Host } from '../../../host/port.ts'
import { type Plan, tipOf } from '../../../ledger/plan.ts'
import type { LineComment } from '../../../protocol/views.ts'
import { refusalFor } from '../../../wording/say.ts'

/**
 * Finds the task that wrote or removed a line of the plan's diff. For an unchanged line, and for an outdated comment, it
 * is the last to change the file.
 */
export async function authorOf(host: Host, plan: Plan, comment: LineComment): Promise<string> {
  const { path, line, isRemoved, isOutdated } = comment
  const git = new Git(host, { cwd: plan.repository, env: { GIT_LITERAL_PATHSPECS: '1' } })
  const range = `${plan.base}..${tipOf(plan)}`
  const options = ['--porcelain', '--no-textconv', '--ignore-revs-file=', `-L${line},${line}`]
  const blame = isOutdated
    ? undefined
    : await git.ask('blame', ...options, ...(isRemoved ? ['--reverse'] : []), range, '--', path)
  const blamed = blame?.split(' ', 1)[0]
  // A reverse blame names the last commit that still had the line.
  const commits = [plan.base, ...plan.landed.map(({ commit }) => commit)]
  const index = isRemoved ? commits.lastIndexOf(blamed ?? '') : commits.indexOf(blamed ?? '') - 1
  const last = plan.landed[index] ? undefined : await git.run('rev-list', '-1', range, '--', path)
  const landed = plan.landed[index] ?? plan.landed.find(({ commit }) => commit === last)
  if (!landed) throw refusalFor({ code: 'not-in-diff' })
  return landed.task
}
