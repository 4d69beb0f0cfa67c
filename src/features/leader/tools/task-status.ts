import * as v from 'valibot'
import { isPlan, mergedAs, type Plan } from '../../../ledger/plan.ts'
import {
  awaitsDecision,
  branchFor,
  finishOf,
  isOpen,
  orderOf,
  reasonOfTask,
  statusOfTask,
  type Task,
} from '../../../ledger/task.ts'
import { bodyOf } from '../../../protocol/envelope.ts'
import { kindOf } from '../../../protocol/mail-ids.ts'
import { unseal } from '../../../protocol/unseal.ts'
import type { TaskDetails } from '../../../protocol/views.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { logsOf } from '../../../work/logs/logs.ts'
import { evidenceOfPlan } from '../../../work/reports/plan-report.ts'
import { notesInWords } from '../../../work/reports/shared.ts'
import { lastingRefusal } from '../../../work/model/merging.ts'
import { isResearch, statusOfPlan, tasksOf } from '../../../work/model/standing.ts'
import { publishingState, reportOn, worktreeState } from '../../../work/reports/report.ts'
import { currentMask } from '../../../util/mask.ts'
import { clipMiddle, isoTime } from '../../../util/text.ts'
import { dataForModel } from '../../../wording/data.ts'
import { ownPlans, ownTasks, requireSubject, workspaceOf } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'

type Parts = Pick<
  LeaderParts,
  'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'work' | 'changes'
>

const FINISHED_SHOWN = 30
const REPORTS_IN_A_LIST = 5
const BRIEF_CHARS = 4000

function reportStateOf({ post }: Parts, { state }: Task): 'pending' | 'delivered' | 'discarded' | undefined {
  if (state.kind === 'stopping' && state.by === 'person') return 'pending'
  if (state.kind !== 'ended' || !state.report) return undefined
  return post.find(state.report.id) ? 'pending' : state.report.discarded ? 'discarded' : 'delivered'
}

function rowOf(parts: Parts, task: Task): object {
  const { ledger, lines } = parts
  const finish = finishOf(task)
  return {
    id: task.id,
    title: task.title,
    status: statusOfTask(task),
    session_id: lines.current(task.worker),
    created: isoTime(task.createdAt),
    finished: finish && isoTime(finish.at),
    report_state: reportStateOf(parts, task),
    waiting_for_approval: (task.state.kind === 'blocked' && !awaitsDecision(task)) || undefined,
    plan_id: task.plan?.id,
    key: task.plan?.key,
    kind: task.kind,
    reviews: task.reviews,
    token_budget: task.budget,
    after: task.after.length > 0 ? task.after : undefined,
    worktree: worktreeState(ledger.data, task),
    note: reasonOfTask(task),
  }
}

function rowOfPlan({ ledger }: Parts, plan: Plan): object {
  const { id, title, target, budget, stuck } = plan
  const [merged, status] = [mergedAs(plan), statusOfPlan(ledger.data, plan)]
  const standing = merged
    ? `merged into ${target} as ${plan.publication?.mergedAs ?? merged}`
    : `${branchFor(id)}, ${publishingState(plan) ?? `not merged into ${target}`}`
  return {
    id,
    title,
    status,
    worktree: isResearch(ledger.data, plan) ? 'nothing to merge' : standing,
    token_budget: budget,
    cost_budget: plan.costBudget,
    note: stuck ?? (merged || status === 'cancelled' ? undefined : lastingRefusal(plan)),
  }
}

async function detailsOfPlan(parts: Parts, plan: Plan): Promise<object> {
  const tasks = tasksOf(parts.ledger.data, plan).map(task => rowOf(parts, task))
  const evidence = evidenceOfPlan(parts.ledger.data, parts.work.tasks, plan, await currentMask(parts.host))
  const notes = notesInWords(parts.ledger.data, plan, parts.settings().reportMaxChars)
  return { ...rowOfPlan(parts, plan), tasks, workers_notes: notes.length > 0 ? notes : undefined, evidence }
}

export async function detailsOf(parts: Parts, task: Task): Promise<TaskDetails & Record<string, unknown>> {
  const { host, lines, post } = parts
  const mask = await currentMask(host)
  const logs = await logsOf(parts, task)
  const { words, evidence } = await reportOn(parts, task, mask)
  const sent = task.briefs
    .filter(id => kindOf(id) === 'brief')
    .flatMap<{ text: string }>(id => post.find(id) ?? logs.flatMap(facts => facts.mail.get(id) ?? []))
  // A task that the person has added on the board begins with their own words.
  const [order, opening] = [orderOf(task), unseal(sent[0]?.text ?? '')]
  const said = order ? order.said : opening?.requests[0]?.text
  const brief = [said, ...(order ? [order.brief] : sent.map(mail => bodyOf(mail.text)))].filter(Boolean).join('\n\n')
  return {
    ...rowOf(parts, task),
    workspace: logs[0] && workspaceOf(parts, logs[0])?.title,
    worker_running: host.live(lines.current(task.worker))?.isRunning() ?? false,
    brief: clipMiddle(mask(brief), BRIEF_CHARS),
    report: words || null,
    report_missing: (!isOpen(task) && !words) || undefined,
    evidence,
  }
}

export function taskStatusTool(parts: Parts): Tool {
  return defineTool({
    name: 'task_status',
    description: 'List your tasks and plans, or give task_id for one with its brief, report and evidence.',
    input: v.strictObject({
      task_id: v.optional(identifier()),
      include_report: v.optional(
        v.pipe(v.boolean(), v.description(`In a list, also give the reports of the newest ${REPORTS_IN_A_LIST}`)),
        false,
      ),
    }),
    async run({ task_id, include_report }, caller) {
      const asked = task_id ? requireSubject(parts, caller, task_id) : undefined
      await parts.work.refresh(asked && !isPlan(asked) ? [asked] : ownTasks(parts, caller))
      const now = asked && requireSubject(parts, caller, asked.id)
      if (now) return dataForModel({ task: await (isPlan(now) ? detailsOfPlan(parts, now) : detailsOf(parts, now)) })

      // An open task is listed however old it is.
      const newestFirst = ownTasks(parts, caller).reverse()
      const shown = newestFirst.filter((task, index) => isOpen(task) || index < FINISHED_SHOWN)
      const rows = shown.map(async (task, index) =>
        include_report && index < REPORTS_IN_A_LIST
          ? { ...(await detailsOf(parts, task)), brief: undefined }
          : rowOf(parts, task),
      )
      const plans = ownPlans(parts, caller).filter(
        ({ id, branchAt }) => branchAt || shown.some(task => task.plan?.id === id),
      )
      return dataForModel({
        plans: plans.length > 0 ? plans.reverse().map(each => rowOfPlan(parts, each)) : undefined,
        tasks: await Promise.all(rows),
        omitted: newestFirst.length - shown.length,
      })
    },
  })
}
