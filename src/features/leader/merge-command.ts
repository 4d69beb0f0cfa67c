/** `/merge`, with which the person merges a task or a plan on their own word. */
import { posix } from 'node:path'
import { isPlan, mergedAs, type Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { SlashCommand } from '../../runtime/commands.ts'
import { mergedByPerson } from '../../wording/leader-approvals.ts'
import { refusalFor } from '../../wording/say.ts'
import { namedPlans, type Records, subjectToMerge } from '../../work/model/places.ts'
import { shownChanges } from '../../work/model/standing.ts'
import { mergeForPerson } from './merges.ts'
import type { LeaderParts } from './parts.ts'

export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^@/, '')
    .replace(/^["'`“‘](.*)["'`”’]$/, '$1')
}

/** The person can name the work of any Leader. */
export function subjectNamed(data: Records, id: string): Task | Plan {
  const named = [...data.tasks, ...namedPlans(data)].find(each => each.id.toLowerCase() === id.toLowerCase())
  if (!named) throw refusalFor({ code: 'no-task' })
  return subjectToMerge(data, named)
}

/** A path may have spaces, so it runs to the next option. Some keyboards turn two hyphens into a dash. */
function parse(input: string): { id: string; paths: string[] } {
  const [id = '', ...given] = input.normalize('NFC').split(/(?:^|\s)(?:--|[–—]-?)include(?:[\s=]+|$)/)
  const paths = given.map(unquoted)
  if (!/^\S+$/.test(id.trim()) || paths.includes('')) throw refusalFor({ code: 'merge-usage' })
  return { id: unquoted(id), paths: paths.map(path => posix.normalize(path).replace(/\/$/, '')) }
}

export function mergeCommand(parts: Pick<LeaderParts, 'host' | 'ledger' | 'post' | 'work'>): SlashCommand {
  const { ledger } = parts
  return {
    name: 'merge',
    feature: 'leader',
    async run(_session, input) {
      const { id, paths } = parse(input)
      const found = subjectNamed(ledger.data, id)
      const { target, ...outcome } = await mergeForPerson(parts, found, { consent: { kind: 'command' }, takeIn: paths })
      // A merge into which a merged plan takes more files does not bring that plan's changes.
      const changes =
        isPlan(found) && mergedAs(found) && paths.length > 0 ? undefined : shownChanges(ledger.data, found)
      if (outcome.merged) return mergedByPerson({ ...outcome, id: found.id, target, changes })
      const { output = '', log, onBase } = outcome.check ?? {}
      throw refusalFor({ code: 'merge-refused', params: { why: outcome.why, output, log, baseOutput: onBase?.output } })
    },
  }
}
