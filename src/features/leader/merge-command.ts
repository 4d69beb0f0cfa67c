/** `/merge`, with which the person merges a task or a plan on their own word. */
import { posix } from 'node:path'
import { entryAt } from '../../disk/spelling.ts'
import { isPlan, type Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { Changes } from '../../ledger/worktree.ts'
import { canBeTakenIn } from '../../protocol/reasons/findings.ts'
import type { SlashCommand } from '../../runtime/commands.ts'
import { keptFile } from '../../checkouts/kept.ts'
import { type Owner, worktreePath } from '../../work/model/owner.ts'
import { mergedMail } from '../../work/reports/letters.ts'
import type { MergeOutcome } from '../../work/delivery/mover.ts'
import { mergeable, requireFinished } from '../../work/model/request.ts'
import { hasLanded, tasksOf } from '../../work/model/standing.ts'
import { oneLine } from '../../util/text.ts'
import { mergedByPerson } from '../../wording/leader-approvals.ts'
import { refusalFor } from '../../wording/say.ts'
import { tellLeader } from './board/notices.ts'
import type { LeaderParts } from './parts.ts'

type Parts = Pick<LeaderParts, 'host' | 'ledger' | 'post' | 'tasks' | 'checkouts' | 'plans' | 'merger' | 'planMerger'>

interface Merged {
  readonly outcome: MergeOutcome
  /** The target had the work at this commit before the command. */
  readonly before: string | undefined
  readonly target: string
  readonly changes: Changes | undefined
}

/** A path may have spaces, so it runs to the next option. Some keyboards turn two hyphens into a dash. */
function parse(input: string): { id: string; paths: string[] } {
  const [id = '', ...given] = input.normalize('NFC').split(/(?:^|\s)(?:--|[–—]-?)include(?:[\s=]+|$)/)
  const unquoted = (text: string): string =>
    text
      .trim()
      .replace(/^@/, '')
      .replace(/^["'`“‘](.*)["'`”’]$/, '$1')
  const paths = given.map(unquoted)
  if (!/^\S+$/.test(id.trim()) || paths.includes('')) throw refusalFor({ code: 'merge-usage' })
  return { id: unquoted(id), paths: paths.map(path => posix.normalize(path).replace(/\/$/, '')) }
}

/** Only the first files that were left out are named, so any file that is there passes while there are more. */
function isLeftOut({ host }: Parts, owner: Owner, path: string): boolean {
  const { changes, takenIn = [], removed } = owner.worktree
  const named = changes?.leftOut.filter(each => each.path === path || each.path.startsWith(`${path}/`)) ?? []
  const canBeTaken = named.some(({ reason }) => canBeTakenIn(reason.code))
  const mayBeUnnamed = named.length === 0 && Boolean(changes?.leftOutMore) && !/^(?:\/|\.\.?(?:\/|$))/.test(path)
  const exists = removed ? keptFile(host, owner.id, path) : entryAt(posix.join(worktreePath(owner), path))
  return takenIn.includes(path) || ((canBeTaken || mayBeUnnamed) && Boolean(exists))
}

function requireLeftOut(parts: Parts, id: string, owners: readonly Owner[], path: string): Owner {
  const owner = owners.find(each => isLeftOut(parts, each, path))
  if (!owner) throw refusalFor({ code: 'not-left-out', params: { task: id, path: oneLine(path, 200) } })
  return owner
}

async function mergeTask(parts: Parts, found: Task, paths: readonly string[]): Promise<Merged> {
  const { task, owner } = mergeable(parts.ledger.data, found)
  for (const path of paths) requireLeftOut(parts, owner.id, [owner], path)
  const outcome = await parts.merger.merge({ task, owner, consent: { kind: 'command', takeIn: paths } })
  const { target, changes } = parts.checkouts.owner(owner.id).worktree
  return { outcome, before: owner.worktree.merged, target, changes }
}

/** Once a plan is merged, a file that it left out is merged with the task that made it. */
async function mergePlan(parts: Parts, plan: Plan, paths: readonly string[]): Promise<Merged> {
  const { ledger, plans, planMerger } = parts
  requireFinished(ledger.data, plan)
  const landed = tasksOf(ledger.data, plan).filter(hasLanded)
  const takenIn = Map.groupBy(paths, path => requireLeftOut(parts, plan.id, landed, path).id)
  let late: Merged | undefined
  for (const task of plan.merged ? landed.filter(({ id }) => takenIn.has(id)) : []) {
    late = await mergeTask(parts, task, takenIn.get(task.id) ?? [])
    if (!late.outcome.merged) break
  }
  if (late) return late
  const outcome = await planMerger.merge(plan.id, { consent: { kind: 'command', takeIn: paths } }, takenIn)
  return { outcome, before: plan.merged, target: plan.target, changes: plans.find(plan.id)?.ended?.changes }
}

export function mergeCommand(parts: Parts): SlashCommand {
  const { tasks, plans } = parts
  return {
    name: 'merge',
    feature: 'leader',
    async run(_session, input) {
      const { id, paths } = parse(input)
      const found = [...tasks.all, ...plans.all].find(each => each.id.toLowerCase() === id.toLowerCase())
      if (!found) throw refusalFor({ code: 'no-task' })
      const { outcome, before, target, changes } = await (isPlan(found)
        ? mergePlan(parts, found, paths)
        : mergeTask(parts, found, paths))
      if (!outcome.merged) {
        const { output = '', log } = outcome.check ?? {}
        throw refusalFor({ code: 'merge-refused', params: { why: outcome.why, output, log } })
      }
      if (outcome.commit !== before) await tellLeader(parts, mergedMail(found, target, outcome.commit))
      return mergedByPerson({ ...outcome, id: found.id, target, changes })
    },
  }
}
