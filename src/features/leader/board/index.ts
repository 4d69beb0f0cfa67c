/** Every Leader's tasks and plans, for the board. A report is read from the logs only when the person opens its task. */
import * as v from 'valibot'
import type { Dispose } from '../../../host/port.ts'
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import { finishOf, isUnderWay, reasonOfTask, type Task } from '../../../ledger/task.ts'
import { MESSAGE_CHARS, type TaskDetails, type WorkView } from '../../../protocol/views.ts'
import type { DeliveryKind } from '../../../protocol/publishing.ts'
import { Id, Path, requireVersion } from '../../../runtime/board/board.ts'
import type { Facts } from '../../../sessions/log/facts.ts'
import { tasksAndReviewersOf } from '../../../work/model/standing.ts'
import { reportOn } from '../../../work/reports/report.ts'
import { withoutStatus } from '../../../work/logs/stated.ts'
import { currentMask } from '../../../util/mask.ts'
import { refusalFor } from '../../../wording/say.ts'
import type { LeaderParts } from '../parts.ts'
import { BRIEF_CHARS, checkCommand, costBudget, tokenBudget } from '../terms.ts'
import { detailsOf } from '../tools/task-status.ts'
import {
  branchesFor,
  carryOn,
  discard,
  landAnyway,
  merge,
  retarget,
  retry,
  reword,
  setBudget,
  skipReview,
} from './actions.ts'
import { billsOfPlans, tokensOfAll } from './bills.ts'
import { recipientsOf, requestChanges } from './comments.ts'
import { whatCameOf } from './dispatched.ts'
import { publishActions } from './publish.ts'
import { addPlanActions } from './plan-actions.ts'
import { reviewOf } from './review.ts'
import { addTryouts } from './tryouts.ts'
import { storyOf } from './story.ts'
import { versionOfWork, viewOfPlan, viewOfTask } from './views.ts'
import { namedPlans } from '../../../work/model/places.ts'
import { mergeCheckOf, planToMerge } from '../../../work/model/merging.ts'
import { outlookOf } from '../../../work/service.ts'

const MOST_COMMENTS = 200

const Words = v.pipe(v.string(), v.trim(), v.maxLength(BRIEF_CHARS))
const AboutTask = v.strictObject({ taskId: Id, version: v.optional(Id) })
const Drawn = { taskId: Id, version: Id }
const Line = v.pipe(v.number(), v.integer(), v.minValue(1))
const Placed = v.strictObject({
  id: v.optional(Id),
  part: v.optional(Id),
  path: Path,
  from: v.optional(Line),
  line: Line,
  code: v.optional(v.string()),
  isRemoved: v.boolean(),
  isOutdated: v.optional(v.boolean()),
})
const Comment = v.strictObject({ ...Placed.entries, text: v.pipe(Words, v.nonEmpty()) })
const Recipients = v.strictObject({ taskId: Id, comments: v.pipe(v.array(Placed), v.maxLength(MOST_COMMENTS)) })
const Changes = v.pipe(
  v.strictObject({
    ...Drawn,
    comments: v.pipe(v.array(Comment), v.maxLength(MOST_COMMENTS)),
    note: Words,
    noteFor: v.optional(Id),
  }),
  v.check(({ comments, note }) => comments.length > 0 || note !== ''),
)
const Dispatch = v.strictObject({ sessionId: Id, turn: v.number(), callId: Id, title: v.string() })
const Rewording = v.strictObject({ taskId: Id, message: v.pipe(v.string(), v.maxLength(MESSAGE_CHARS)) })
const Budget = v.strictObject({ ...Drawn, budget: tokenBudget(''), costBudget: costBudget('') })

/** The person sees the check of a merge where that ran last. */
async function detailsForPerson(parts: LeaderParts, task: Task): Promise<TaskDetails> {
  const { brief, report, evidence } = await detailsOf(parts, task)
  const asks = reasonOfTask(task)?.code === 'awaits-decision'
  const lastWords = asks ? (await reportOn(parts, task, await currentMask(parts.host))).lastWords : undefined
  const question = lastWords && withoutStatus(lastWords)
  const ofMerge = mergeCheckOf(parts.ledger.data, task)
  const latest = ofMerge && {
    verdict: viewOfTask({ ...parts, merging: new Map() }, task).verdict,
    check: { ...ofMerge.run, command: ofMerge.command, isOfMerge: true },
  }
  return { brief, report, question, evidence: latest ? { ...(evidence as object), ...latest } : evidence }
}

/** A task's own row tells of a turn of its worker that has failed. */
function isTurnOfTask({ ledger, lines }: LeaderParts, { header, turns }: Facts): boolean {
  return ledger.data.tasks.some(task => {
    const last = finishOf(task)?.lastTurn
    if (!last) return isUnderWay(task) && task.worker === lines.of(header.id)
    return last.session === header.id && last.turn === turns.at(-1)?.number
  })
}

export function addToBoard(leaderParts: LeaderParts): Dispose[] {
  const parts = { ...leaderParts, merging: new Map<string, DeliveryKind>() }
  const { host, ledger, board, work: service } = parts
  const { tasks } = service
  const plans = (): Plan[] => namedPlans(ledger.data)

  function workOf({ taskId, version }: v.InferOutput<typeof AboutTask>): Task | Plan {
    const work = tasks.find(taskId) ?? plans().find(({ id }) => id === taskId)
    if (!work) throw refusalFor({ code: 'no-task' })
    requireVersion(versionOfWork(ledger.data, work), version)
    return work
  }
  function taskOf(request: v.InferOutput<typeof AboutTask>): Task {
    const work = workOf(request)
    if (isPlan(work)) throw refusalFor({ code: 'no-task' })
    return work
  }
  const isShown = ({ open, leader }: WorkView): boolean => open || !host.isArchived(leader)

  return [
    service.followUndos(),
    ...addTryouts(parts, workOf),
    board.feed.show('tasks', () => {
      const shownPlans = new Set(
        plans()
          .filter(plan => isShown(viewOfPlan(parts, plan)))
          .map(({ id }) => id),
      )
      return tasks.all
        .map(task => viewOfTask(parts, task))
        .filter(task => isShown(task) || shownPlans.has(task.plan ?? ''))
    }),
    board.feed.show('plans', () =>
      plans()
        .map(plan => viewOfPlan(parts, plan))
        .filter(isShown),
    ),
    board.feed.show('tokens', () => tokensOfAll(parts)),
    board.feed.show('bills', () => billsOfPlans(parts)),
    board.reviewWorkWith(async taskId => reviewOf(parts, workOf({ taskId }))),
    board.seeToFailedTurns(facts => isTurnOfTask(parts, facts) || service.retriesLeader(facts)),
    board.action('dispatched', Dispatch, request => whatCameOf(parts, request)),
    board.action('task', AboutTask, request => detailsForPerson(parts, taskOf(request))),
    board.action('timeline', AboutTask, request =>
      Object.fromEntries(
        tasksAndReviewersOf(ledger.data, workOf(request)).map(task => [
          task.id,
          [[task.createdAt, 'waiting'] as const, ...tasks.phasesOf(task)],
        ]),
      ),
    ),
    board.action(
      'cancel-task',
      AboutTask,
      async request => (await service.cancel(taskOf(request), 'person')).length > 0,
    ),
    board.action('dismiss-task', AboutTask, request => service.tell(taskOf(request), 'dismissed')),
    board.action('merge', v.strictObject(Drawn), request => merge(parts, workOf(request))),
    ...publishActions(parts, taskId => workOf({ taskId })),
    board.action('story', AboutTask, request => storyOf(parts, workOf(request))),
    board.action('recipients', Recipients, request => recipientsOf(parts, workOf(request), request.comments)),
    board.action('outlook', AboutTask, request => outlookOf(host, planToMerge(ledger.data, workOf(request)))),
    board.action('request-changes', Changes, request => requestChanges(parts, workOf(request), request)),
    board.action('reword', Rewording, request => reword(parts, taskOf(request), request.message)),
    board.action('branches', AboutTask, request => branchesFor(parts, workOf(request))),
    board.action('retarget', v.strictObject({ ...Drawn, target: Path }), request =>
      retarget(parts, workOf(request), request.target),
    ),
    board.action('discard', v.strictObject(Drawn), request => discard(parts, workOf(request))),
    board.action('carry-on', v.strictObject({ ...Drawn, words: Words, model: v.optional(Words) }), request =>
      carryOn(parts, taskOf(request), request.words, request.model),
    ),
    board.action('retry', v.strictObject({ ...Drawn, check: checkCommand() }), request =>
      retry(parts, workOf(request), request.check?.trim()),
    ),
    board.action('land-anyway', v.strictObject(Drawn), request => landAnyway(parts, workOf(request))),
    board.action('skip-review', AboutTask, request => skipReview(parts, workOf(request))),
    board.action('set-budget', Budget, request => setBudget(parts, workOf(request), request)),
    ...addPlanActions(parts),
  ]
}
