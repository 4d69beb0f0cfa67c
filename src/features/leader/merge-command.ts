/** `/merge`, with which the person merges a task on their own word. */
import { posix } from 'node:path'
import { entryAt } from '../../disk/spelling.ts'
import type { SlashCommand } from '../../runtime/commands.ts'
import { keptFile } from '../../tasks/checkouts/kept.ts'
import { canBeTakenIn } from '../../tasks/checkouts/left-out.ts'
import { type Owner, worktreePath } from '../../tasks/checkouts/owner.ts'
import { mergedMail } from '../../tasks/letters.ts'
import type { Merger } from '../../tasks/merge/merger.ts'
import { mergeable } from '../../tasks/merge/request.ts'
import type { TaskParts } from '../../tasks/parts.ts'
import { newMailId } from '../../protocol/mail-ids.ts'
import { oneLine } from '../../util/text.ts'
import { mergedByPerson } from '../../wording/leader-approvals.ts'
import { refusalFor } from '../../wording/say.ts'

type Parts = Pick<TaskParts, 'host' | 'ledger' | 'post' | 'tasks' | 'checkouts'>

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
function requireLeftOut({ host }: Parts, owner: Owner, path: string): void {
  const { changes, takenIn = [], removed } = owner.worktree
  const named = changes?.leftOut.filter(each => each.path === path || each.path.startsWith(`${path}/`)) ?? []
  const canBeTaken = named.some(({ reason }) => canBeTakenIn(reason.code))
  const mayBeUnnamed = named.length === 0 && Boolean(changes?.leftOutMore) && !/^(?:\/|\.\.?(?:\/|$))/.test(path)
  const exists = removed ? keptFile(host, owner.id, path) : entryAt(posix.join(worktreePath(owner), path))
  if (takenIn.includes(path) || ((canBeTaken || mayBeUnnamed) && exists)) return
  throw refusalFor({ code: 'not-left-out', params: { task: owner.id, path: oneLine(path, 200) } })
}

export function mergeCommand(parts: Parts, merger: Merger): SlashCommand {
  const { host, ledger, post, tasks, checkouts } = parts
  return {
    name: 'merge',
    feature: 'leader',
    async run(_session, input) {
      const { id, paths } = parse(input)
      const found = tasks.all.find(task => task.id.toLowerCase() === id.toLowerCase())
      if (!found) throw refusalFor({ code: 'no-task' })
      const { task, owner } = mergeable(ledger.data, found)
      for (const path of paths) requireLeftOut(parts, owner, path)
      const outcome = await merger.merge({ task, owner, consent: { kind: 'command', takeIn: paths } })
      if (!outcome.merged) {
        const { output = '', log } = outcome.check ?? {}
        throw refusalFor({ code: 'merge-refused', params: { why: outcome.why, output, log } })
      }
      const { target, changes } = checkouts.owner(owner.id).worktree
      if (outcome.commit !== owner.worktree.merged) {
        const mail = { ...mergedMail(task, target, outcome.commit), at: host.clock.now(), id: newMailId('notice') }
        await ledger.update(write => post.add(write, mail))
      }
      return mergedByPerson({ ...outcome, id: task.id, target, changes })
    },
  }
}
