/** The rules of a work's commit message: whose words it has, and how its commits are known without a mark in them. */
import type { CommitTerms } from '../../checkouts/snapshot.ts'
import type { Plan, Work } from '../../ledger/plan.ts'
import type { Order, Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'
import { MESSAGE_AUTHORS, type MessageAuthor } from '../../protocol/views.ts'
import { digestOf } from '../../util/digest.ts'

type Worded = Pick<Work, 'id' | 'title' | 'messages' | 'dates'>
export type MessageRefusal = Extract<Doubt, { code: 'message-refused' }>

const DATES_KEPT = 20
const REQUESTS_ALLOWED = 2

export function authorOfMessage({ messages }: Worded): MessageAuthor {
  return MESSAGE_AUTHORS.find(author => author !== 'title' && messages?.[author]) ?? 'title'
}

export function writtenMessageOf({ messages }: Worded): string | undefined {
  return messages?.person ?? messages?.leader ?? messages?.worker
}

/** Work that began before release 0.7 has no date, and its commits name its task. */
export function messageOf(work: Worded): string {
  return writtenMessageOf(work) ?? (work.dates ? work.title : `${work.title}\n\nTask ${work.id}`)
}

export function commitTermsOf(work: Worded): CommitTerms {
  return { message: messageOf(work), authoredAt: work.dates?.at(-1) }
}

/** No two works get the same second, so an author date says whose a commit is, also after a cherry-pick. */
export function withNewDate(plans: readonly Plan[], work: Work, now: number): Work {
  const taken = new Set(plans.flatMap(({ works }) => works.flatMap(({ dates = [] }) => dates)))
  let date = Math.floor(now / 1000)
  while (taken.has(date)) date++
  return { ...work, dates: [...(work.dates ?? []), date].slice(-DATES_KEPT) }
}

export function hasMarkOf({ id, dates }: Worded, { message, authoredAt = 0 }: CommitTerms): boolean {
  return dates?.includes(authoredAt) || message.split('\n').includes(`Task ${id}`)
}

/** The person can have committed in the same second, so the message has to be one of the work's too. */
export function isCommitOf(work: Worded, commit: CommitTerms): boolean {
  const known = [work.title, ...Object.values(work.messages ?? {})]
  const [lines, isNamed] = [commit.message.split('\n'), hasMarkOf({ ...work, dates: undefined }, commit)]
  return isNamed || (hasMarkOf(work, commit) && known.some(message => message?.split('\n')[0] === lines[0]))
}

/** A refusal holds only while its task has the message that was refused. */
export function isOutworded(doubt: Doubt, works: readonly Worded[]): boolean {
  if (doubt.code !== 'message-refused') return false
  const work = works.find(({ id }) => id === doubt.params.task)
  return work !== undefined && digestOf(messageOf(work), 8) !== doubt.params.digest
}

export function refusalAmong(doubts: readonly Doubt[]): MessageRefusal | undefined {
  return doubts.find(doubt => doubt.code === 'message-refused')
}

/** Gives the order with which a worker gets its refused message back. Any other refusal stays a doubt. */
export function requestForMessage({ messagesAsked = 0 }: Task, refusal: MessageRefusal | undefined): Order | undefined {
  if (refusal?.params.by !== 'worker' || messagesAsked >= REQUESTS_ALLOWED) return undefined
  return { brief: refusal.params.output || 'The hook printed nothing.', cause: 'message', mode: 'queue' }
}
