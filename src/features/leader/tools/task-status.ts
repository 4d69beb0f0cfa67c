import * as v from 'valibot'
import { finishOf, isOpen, orderOf, reasonOfTask, statusOfTask, type Task } from '../../../ledger/task.ts'
import type { MailParts } from '../../../mail/parts.ts'
import { bodyOf } from '../../../protocol/envelope.ts'
import { kindOf } from '../../../protocol/mail-ids.ts'
import type { TaskDetails } from '../../../protocol/views.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { worktreeState } from '../../../tasks/checkouts/owner.ts'
import { logsOf } from '../../../tasks/logs.ts'
import { reportOn } from '../../../tasks/report.ts'
import type { Tracker } from '../../../tasks/tracker.ts'
import { currentMask } from '../../../util/mask.ts'
import { clipMiddle, isoTime } from '../../../util/text.ts'
import { dataForModel } from '../../../wording/data.ts'
import { ownTasks, requireTask, workspaceOf } from '../lookup.ts'

type Parts = Pick<MailParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post'>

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
    waiting_for_approval: task.state.kind === 'blocked' || undefined,
    after: task.after.length > 0 ? task.after : undefined,
    worktree: worktreeState(ledger.data, task),
    note: reasonOfTask(task),
  }
}

export async function detailsOf(parts: Parts, task: Task): Promise<TaskDetails & Record<string, unknown>> {
  const { host, lines, post } = parts
  const mask = await currentMask(host)
  const logs = await logsOf(parts, task)
  const { words, evidence } = await reportOn(parts, task, mask)
  const sent = task.briefs
    .filter(id => kindOf(id) === 'brief')
    .flatMap<{ text: string }>(id => post.find(id) ?? logs.flatMap(facts => facts.mail.get(id) ?? []))
  const brief = orderOf(task)?.brief ?? sent.map(mail => bodyOf(mail.text)).join('\n\n')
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

export function taskStatusTool(parts: Parts, tracker: Tracker): Tool {
  return defineTool({
    name: 'task_status',
    description: "List your tasks, or give task_id for one with its brief, the worker's report and the evidence.",
    input: v.strictObject({
      task_id: v.optional(identifier()),
      include_report: v.optional(
        v.pipe(v.boolean(), v.description(`In a list, also give the reports of the newest ${REPORTS_IN_A_LIST}`)),
        false,
      ),
    }),
    async run({ task_id, include_report }, caller) {
      const asked = task_id ? [requireTask(parts, caller, task_id)] : ownTasks(parts, caller)
      await Promise.all(asked.filter(isOpen).map(task => tracker.refresh(task.worker)))
      if (task_id) return dataForModel({ task: await detailsOf(parts, requireTask(parts, caller, task_id)) })

      // An open task is listed however old it is.
      const newestFirst = ownTasks(parts, caller).reverse()
      const shown = newestFirst.filter((task, index) => isOpen(task) || index < FINISHED_SHOWN)
      const rows = shown.map(async (task, index) =>
        include_report && index < REPORTS_IN_A_LIST
          ? { ...(await detailsOf(parts, task)), brief: undefined }
          : rowOf(parts, task),
      )
      return dataForModel({ tasks: await Promise.all(rows), omitted: newestFirst.length - shown.length })
    },
  })
}
