/** This file carries out what the person adds to a running plan on the board: a task, a note or a pause. */
import { join } from 'node:path'
import * as v from 'valibot'
import type { Dispose } from '../../../host/port.ts'
import type { Plan } from '../../../ledger/plan.ts'
import { isGivenUp } from '../../../ledger/task.ts'
import type { Actions, Sections } from '../../../protocol/views.ts'
import { Id } from '../../../runtime/board/board.ts'
import { currentMask } from '../../../util/mask.ts'
import { clipMiddle, inertJson, oneLine } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import { NOTE_CHARS, notesOf, planWorkedBy, sharedNote } from '../../../work/model/notes.ts'
import { namedPlans } from '../../../work/model/places.ts'
import { isAbandoned, tasksOf } from '../../../work/model/standing.ts'
import { modelOfSetting } from '../../../work/service.ts'
import { workerModel } from '../models.ts'
import type { LeaderParts } from '../parts.ts'
import { requestsFor, requirePriced } from '../plan-tasks.ts'
import { BRIEF_CHARS } from '../terms.ts'
import { amendedNotice, tellLeader } from './notices.ts'

type Input<Name extends keyof Actions> = Parameters<Actions[Name]>[0]

/** A title is also the subject of a commit whose worker writes none. */
const TITLE_CHARS = 72
const QUESTION_CHARS = 600

const Words = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(BRIEF_CHARS))

function planOf({ ledger }: LeaderParts, id: string): Plan {
  const plan = namedPlans(ledger.data).find(each => each.id === id)
  if (!plan) throw refusalFor({ code: 'no-task' })
  return plan
}

/** The task has the plan's check and model, and no wider permission than the plan's card showed. */
async function addTask(parts: LeaderParts, { taskId, words, startsAtOnce }: Input<'add-task'>): Promise<void> {
  const { host, ledger, reader, lines, work } = parts
  const plan = planOf(parts, taskId)
  const leader = await reader.read(lines.current(plan.leader))
  if (!leader) throw refusalFor({ code: 'leader-gone' })
  const { model = await workerModel(parts), permission = { ...leader.permission } } = plan.workers ?? {}
  const retryModel = plan.check === undefined ? undefined : await modelOfSetting(parts, 'retryModel')
  const said = (await currentMask(host))(words)
  const earlier = tasksOf(ledger.data, plan)
  let number = 1
  while (earlier.some(task => task.plan?.key === `added-${number}`)) number++
  const after = startsAtOnce ? [] : earlier.flatMap(task => (isGivenUp(task) ? [] : task.id))
  // Waiting for the last tasks is waiting for all, and draws a simpler graph.
  const last = after.filter(id => !earlier.some(task => !isGivenUp(task) && task.after.includes(id)))
  const title = oneLine(said.split('\n', 1).join(), TITLE_CHARS)
  const common = { model, permission, retryModel, check: plan.check, cwd: join(plan.repository, plan.folder) }
  const requests = await requestsFor(parts, [{ key: `added-${number}`, title, brief: '', after: last }], common)
  const addition = { tasks: requests.map(request => ({ ...request, order: { ...request.order, said } })) }
  if (plan.costBudget) await requirePriced(parts, addition)
  const [id] = await work.addTasks(plan, addition)
  await tellLeader(parts, amendedNotice(plan, `added task ${id} ${inertJson(title)} to ${plan.id}`))
}

async function pausePlan(parts: LeaderParts, { taskId, isPaused }: Input<'pause-plan'>): Promise<void> {
  const plan = planOf(parts, taskId)
  if (plan.state.kind !== 'open') throw refusalFor({ code: 'changed-since-shown' })
  if (isPaused === Boolean(plan.isPaused)) return
  await parts.work.setPaused(plan, isPaused)
  await tellLeader(parts, amendedNotice(plan, `${isPaused ? 'paused' : 'resumed'} ${plan.id}`))
}

async function bringBack(parts: LeaderParts, { taskId }: Input<'bring-back'>): Promise<void> {
  const plan = planOf(parts, taskId)
  if (!isAbandoned(parts.ledger.data, plan)) throw refusalFor({ code: 'changed-since-shown' })
  await parts.work.bringBack(plan)
  await tellLeader(parts, amendedNotice(plan, `took ${plan.id} up again`))
}

async function shareAnswer({ host, ledger, lines, notes }: LeaderParts, asked: Input<'share-answer'>): Promise<void> {
  const mask = await currentMask(host)
  await ledger.update(write => {
    const { task, plan } = planWorkedBy(ledger.data, lines.of(asked.sessionId)) ?? {}
    if (!task || !plan) throw refusalFor({ code: 'no-task' })
    const author = { kind: 'person', question: clipMiddle(mask(asked.question), QUESTION_CHARS) } as const
    const text = clipMiddle(mask(asked.answer), NOTE_CHARS)
    notes.add(write, { plan: plan.id, task: task.id, at: host.clock.now(), author, text })
  })
}

function notesOfPlans({ ledger: { data } }: LeaderParts): Sections['notes'] {
  const byPlan = Map.groupBy(data.notes ?? [], ({ plan }) => plan)
  return Object.fromEntries(Array.from(byPlan, ([plan, notes]) => [plan, notes.length]))
}

export function addPlanActions(parts: LeaderParts): Dispose[] {
  const { ledger, board } = parts
  const Adding = v.strictObject({ taskId: Id, words: Words, startsAtOnce: v.boolean() })
  const Sharing = v.strictObject({ sessionId: Id, question: v.string(), answer: Words })
  return [
    board.feed.show('notes', () => notesOfPlans(parts)),
    board.action('notes', v.strictObject({ taskId: Id }), ({ taskId }) =>
      notesOf(ledger.data, { id: taskId }).map(note => sharedNote(ledger.data, note)),
    ),
    board.action('add-task', Adding, request => addTask(parts, request)),
    board.action('bring-back', v.strictObject({ taskId: Id }), input => bringBack(parts, input)),
    board.action('pause-plan', v.strictObject({ taskId: Id, isPaused: v.boolean() }), request =>
      pausePlan(parts, request),
    ),
    board.action('share-answer', Sharing, request => shareAnswer(parts, request)),
  ]
}
