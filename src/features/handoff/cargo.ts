/**
 * The cargo is all that a handoff carries, at full length. The package holds what fits, and `read_handoff` gives the
 * rest.
 */
import type { ChangeParts } from '../../changes/parts.ts'
import { pathsChanged } from '../../changes/work.ts'
import type { Attachment } from '../../host/port.ts'
import { isOpen, type Task } from '../../ledger/task.ts'
import { bodyOf } from '../../protocol/envelope.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { Facts, Todo } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { shortPath } from '../../util/paths.ts'
import type { Stage } from './past.ts'

export type CargoParts = Pick<
  ChangeParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'changes'
>

const ATTACHMENTS_CARRIED = 10

export interface Request {
  /** The text is in the person's own words, and is not masked. */
  readonly text: string
  /** If the text is an answer, this is the agent's question. */
  readonly question?: string
}

export interface Cargo {
  readonly requests: readonly Request[]
  /** The line is working on this task. Its brief is in a Leader's words, and not in the person's. */
  readonly task: { readonly id: string; readonly brief: string } | undefined
  /** The person approved this plan last. It is in an agent's words. */
  readonly plan?: string | undefined
  /** These are the newest of the person's pictures and files, oldest first. */
  readonly attachments: readonly Attachment[]
  readonly olderAttachments: number
  readonly todos: readonly string[]
  /** Files that only programs wrote come first, and then the others, each with the most recent first. */
  readonly files: readonly string[]
}

function requestsIn({ requests, answers, goalCommands }: Facts): Request[] {
  const typed = requests.map(({ seq, text }) => ({ seq, text: text || '(an attachment)' }))
  return [...typed, ...answers, ...goalCommands].sort((a, b) => a.seq - b.seq)
}

/** A successor that has written no list of its own still has the one that it was handed. */
export function todosOf(logs: readonly Facts[]): readonly Todo[] {
  return logs.findLast(facts => facts.turns.some(turn => turn.todos))?.todos ?? []
}

/** `stages` are the sessions of `line` whose work is carried. Files that the line changed after `until` are left out. */
export async function cargoOf(
  parts: CargoParts,
  line: string,
  stages: readonly Stage[],
  mask: Mask,
  until?: number,
): Promise<Cargo> {
  const logs = stages.flatMap(({ facts }) => facts ?? [])
  const requests = stages.flatMap(({ facts, next }): Request[] => [
    ...(facts ? requestsIn(facts) : []),
    ...(next ? [{ text: next }] : []),
  ])

  const briefOf = (task: Task): string =>
    task.briefs
      .filter(id => kindOf(id) === 'brief')
      .flatMap(id => logs.flatMap(facts => facts.mail.get(id) ?? []).map(input => bodyOf(input.text)))
      .join('\n\n')
  const task = parts.ledger.data.tasks.find(each => each.worker === line && isOpen(each) && briefOf(each))
  const cwd = logs.at(-1)?.header.cwd ?? '/'
  const newestFirst = new Set(logs.flatMap(({ changedFiles }) => [...changedFiles]).reverse())
  const files = await pathsChanged(parts, { lines: [line], until }, [...newestFirst].reverse(), cwd)
  const plan = logs.flatMap(facts => facts.turns).findLast(turn => turn.approvedPlan)?.approvedPlan
  const attachments = logs.flatMap(facts => facts.requests).flatMap(request => request.attachments ?? [])
  return {
    requests: requests.map(({ text, question }) => ({ text, question: question && mask(question) })),
    plan: plan && mask(plan),
    attachments: attachments.slice(-ATTACHMENTS_CARRIED),
    olderAttachments: Math.max(0, attachments.length - ATTACHMENTS_CARRIED),
    task: task && { id: task.id, brief: briefOf(task) },
    todos: todosOf(logs)
      .filter(todo => todo.status !== 'completed')
      .map(todo => mask(todo.content)),
    files: files.reverse().map(file => mask(shortPath(cwd, file))),
  }
}
