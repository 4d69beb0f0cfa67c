/** A plan's worker can write a note to its whole plan. The rules for a message to a peer hold for each of its readers. */
import { isGivenUp, orderOf, type Task } from '../../ledger/task.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import type { Caller, Verdict } from '../../sessions/calls.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import { listedPair } from '../../sessions/peers.ts'
import { isWider, permissionName } from '../../sessions/permissions.ts'
import { currentMask } from '../../util/mask.ts'
import { messageCard } from '../../wording/approvals.ts'
import { titlesOf } from '../../wording/cards.ts'
import { NOTE_CHARS, NOTES_OF_A_TASK, notesOf, planWorkedBy } from '../../work/model/notes.ts'
import { tasksOf } from '../../work/model/standing.ts'
import { checkLimits, type PairCounts, type Send } from './limits.ts'

export type NoteParts = Pick<RuntimeParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'notes'>

interface Audience {
  readonly task: Task
  readonly plan: string
  /** The task has written this many notes. */
  readonly written: number
  /** The task has written these very words before, as a worker does that repeats a call after a crash. */
  readonly isRepeat: boolean
  /** Under `allowedPairs`, the note is one message to each of these workers, and reaches no other. */
  readonly sends: readonly Send[] | undefined
  readonly others: readonly Task[]
}

export function isToPlan(to: string): boolean {
  return to.toLowerCase() === 'plan'
}

/** A worker that writes to its plan's id, or to another task's key or id, means a note. */
export function refuseMisaddressed({ ledger }: NoteParts, { line }: Caller, to: string): void {
  const plan = planWorkedBy(ledger.data, line)?.plan
  const names = plan ? [plan.id, ...tasksOf(ledger.data, plan).flatMap(task => [task.id, task.plan?.key])] : []
  if (names.some(name => name?.toLowerCase() === to.toLowerCase()))
    throw new Refusal('Not sent: to reach the workers of your plan, write to "plan". All of them get the note.')
}

function audienceOf(parts: NoteParts, { line }: Caller, text: string): Audience {
  const { host, ledger, settings } = parts
  const { task, plan } = planWorkedBy(ledger.data, line) ?? {}
  if (!task || !plan || isGivenUp(task))
    throw new Refusal(
      'Only a worker of a plan that is not merged can write to "plan". Call list_peer_agents for your peers.',
    )
  if (text.length > NOTE_CHARS)
    throw new Refusal(`Not sent: the note has ${text.length} characters, and the limit is ${NOTE_CHARS}.`)
  const own = notesOf(ledger.data, plan).filter(note => note.task === task.id && note.author.kind === 'worker')
  const isRepeat = own.some(note => note.text === text)
  if (own.length >= NOTES_OF_A_TASK && !isRepeat)
    throw new Refusal(`Not sent: a task can write ${NOTES_OF_A_TASK} notes. Put the rest into your report.`)
  const all = tasksOf(ledger.data, plan).filter(each => each.id !== task.id && !isGivenUp(each))
  const audience = { task, plan: plan.id, written: own.length, isRepeat }
  if (settings().allowedPairs.length === 0) return { ...audience, sends: undefined, others: all }
  const others = all.filter(({ worker }) => listedPair(parts, line, worker))
  if (others.length === 0)
    throw new Refusal("Not sent: allowedPairs lets you reach none of the plan's workers. Put it into your report.")
  const now = host.clock.now()
  const sends = others.map(({ worker: to }) => ({
    from: line,
    to,
    now,
    personAt: now,
    budget: listedPair(parts, line, to)?.maxMessages,
  }))
  for (const send of isRepeat ? [] : sends) checkLimits(ledger.data, send)
  return { ...audience, sends, others }
}

async function widerThan(
  { reader, lines }: NoteParts,
  { facts }: Caller,
  tasks: readonly Task[],
): Promise<(Task & { readonly permission: Facts['permission'] })[]> {
  const withPermission = tasks.map(async task => {
    const coming = orderOf(task)?.create?.permission
    const permission = coming ?? (await reader.read(lines.current(task.worker)))?.permission
    return permission && isWider(permission, facts.permission) ? [{ ...task, permission }] : []
  })
  return (await Promise.all(withPermission)).flat()
}

export async function reviewNote(parts: NoteParts, caller: Caller, content: string): Promise<Verdict | undefined> {
  const { host } = parts
  const text = (await currentMask(host))(content)
  const { others, isRepeat } = audienceOf(parts, caller, text)
  const wider = isRepeat ? [] : await widerThan(parts, caller, others)
  if (wider.length === 0) return undefined
  const nameOf = (permission: Facts['permission']): string => permissionName(permission, host.permissionPresets())
  const theirs = [...new Set(wider.map(({ permission }) => nameOf(permission)))].join(', ')
  return {
    kind: 'ask',
    question: messageCard(titlesOf(wider), theirs, nameOf(caller.facts.permission), text),
    unasked: `Not sent: a worker of the plan has wider permissions (${theirs}) than you, and this session cannot ask the person.`,
  }
}

export async function writeNote(
  parts: NoteParts,
  counts: PairCounts,
  caller: Caller,
  content: string,
): Promise<object> {
  const { host, ledger, notes } = parts
  const text = (await currentMask(host))(content)
  const wider = await widerThan(parts, caller, audienceOf(parts, caller, text).others)
  const written = await ledger.update(write => {
    const { task, plan, sends, isRepeat, written: before } = audienceOf(parts, caller, text)
    if (isRepeat) return before
    const reach = { cleared: wider.map(({ worker }) => worker), only: sends?.map(({ to }) => to) }
    const author = { kind: 'worker', permission: { ...caller.facts.permission }, ...reach } as const
    notes.add(write, { plan, task: task.id, at: host.clock.now(), author, text })
    for (const send of sends ?? []) counts.count(write, send)
    return before + 1
  })
  const masked = text === content ? '' : ' Secrets in it were replaced by [masked].'
  return {
    state: 'accepted',
    notes_left: NOTES_OF_A_TASK - written,
    note: `The others get it at their next step, if they take one: a worker that has finished, or is finishing, does not. It wakes nobody, so wait for no answer.${masked}`,
  }
}
