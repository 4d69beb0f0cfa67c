/**
 * The cargo is all that a handoff carries, at full length. The package holds what fits, and `read_handoff` gives the
 * rest.
 */
import type { Attachment } from '../../host/port.ts'
import type { Task } from '../../ledger/task.ts'
import { isOpen } from '../../ledger/task.ts'
import { bodyOf } from '../../protocol/envelope.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { Facts, Todo } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { shortPath } from '../../util/paths.ts'
import type { Stage } from './past.ts'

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
  /** The most recently changed file comes first. */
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

export function cargoOf(stages: readonly Stage[], tasks: readonly Task[], mask: Mask): Cargo {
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
  const task = tasks.find(each => isOpen(each) && briefOf(each))
  const files = logs.flatMap(({ changedFiles, header }) =>
    [...changedFiles].map(path => shortPath(header.cwd ?? '/', path)),
  )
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
    files: [...new Set(files.reverse())].map(mask),
  }
}
