import type { REVIEWER_REASONS, TASK_REASONS } from '../protocol/reasons/tasks.ts'
import { dollars, isoTime, localTime } from '../util/text.ts'
import { chineseListOf, lackOf, listOf, type Wording } from './voices.ts'
import { oldFailure } from './old-failure.ts'

export const TASK_WORDING: Wording<typeof TASK_REASONS & typeof REVIEWER_REASONS> = {
  'reviewer-failed': ({ why }, voicesOf) => {
    const { model, en, zh } = voicesOf(why)
    const ofReviewer = (text: string): string => text.replace(/\bworker\b/, 'reviewer')
    return {
      model: `The reviewer did not finish. ${ofReviewer(model)}`,
      en: `The reviewer did not finish. ${ofReviewer(en)}`,
      zh: `审查者未能完成。${zh.replace('执行会话', '审查者')}`,
    }
  },
  'review-outdated': () => ({
    model: 'The files have changed since the reviewer read them.',
    zh: '审查者阅读之后，文件又有了改动。',
  }),
  'fell-back': () => ({
    model:
      "Its worker failed or was stopped while it answered the reviewer's findings, so the task has its earlier work again.",
    zh: '执行会话在处理审查者提出的问题时失败或被停止，因此任务恢复为之前的改动。',
  }),
  'awaits-task': ({ task, until }) => {
    const [is, has] = task.includes(',') ? ['are', 'have'] : ['is', 'has']
    return {
      model: `It starts when ${task} ${until === 'landed' ? `${has} landed on the plan's branch` : `${is} ${until}`}.`,
      zh: `${task} ${{ complete: '完成', merged: '合并', landed: '并入计划分支' }[until]}后开始。`,
    }
  },
  'awaits-repair': ({ task }) => ({
    model: `It waits for ${task}, which did not complete. amend_task puts that right, and cancel_task ends both.`,
    en: `It waits for ${task}, which did not complete, and goes on when that is put right.`,
    zh: `前置任务 ${task} 未完成，修复后本任务继续。`,
  }),
  'review-skipped': () => ({ model: 'The person skipped the review.', en: 'You skipped it.', zh: '你跳过了审查。' }),
  'review-not-submitted': () => ({
    model: 'The reviewer ended without submitting a review.',
    zh: '审查者结束时没有提交审查结果。',
  }),
  'plan-hindered': () => ({
    model: "It starts once the plan's set-up and checks can run.",
    zh: '等计划的准备命令和检查能够运行后再开始。',
  }),
  'provider-down': ({ name }) => ({
    model: `It starts when the provider ${name} answers again.`,
    zh: `模型提供方 ${name} 恢复响应后开始。`,
  }),
  'worker-awaits-decision': ({ task }) => ({
    model: `Its worker is still on ${task}, which waits for a decision. Give that with amend_task, or cancel ${task}.`,
    en: `Its worker is still on ${task}, which waits for a decision.`,
    zh: `执行会话仍在做 ${task}，该任务在等待决定。`,
  }),
  'worker-busy': ({ task }) => ({
    model: `The worker runs one task at a time, and is on ${task ?? "another Leader's"}.`,
    zh: `执行会话一次只做一个任务，当前在做${task ? ` ${task}` : '另一个 Leader 的任务'}。`,
  }),
  'leader-archived': () => ({
    model: 'It starts when the person brings its Leader back from the archive.',
    en: 'It starts when you bring its Leader back from the archive.',
    zh: '你取消归档它的 Leader 之后开始。',
  }),
  'leader-halted': () => ({
    model: 'It starts when the person continues its Leader.',
    en: 'It starts when you continue its Leader.',
    zh: '继续它的 Leader 之后开始。',
  }),
  'no-free-slot': ({ maxWorkers }) => ({
    model: `It starts when fewer than ${maxWorkers} tasks (maxWorkers) are under way.`,
    zh: `进行中的任务少于 ${maxWorkers} 个时开始。`,
  }),
  'claims-unavailable': ({ members }) => ({
    model: `It starts when its paths can be claimed. Claims are off, because ${lackOf(members).en}.`,
    zh: `它的路径可以认领后开始。认领功能已关闭，因为${lackOf(members).zh}。`,
  }),
  'paths-held': ({ path }) => ({
    model: `It starts when its paths are free: another session holds ${path}.`,
    zh: `路径空出后开始：${path} 正被其他会话持有。`,
  }),

  'awaits-approval': ({ tool }) => ({
    model: `The worker waits on the person for an approval for ${tool}.`,
    en: `The worker waits on you for an approval for ${tool}.`,
    zh: `执行会话在等你审批 ${tool}。`,
  }),
  'awaits-answer': () => ({
    model: 'The worker waits on the person for an answer to a question.',
    en: 'The worker waits on you for an answer to a question.',
    zh: '执行会话在等你回答问题。',
  }),
  'awaits-file': ({ path }) => ({
    model: `The worker waits for a file that another session holds${path ? `: ${path}` : ''}.`,
    zh: `执行会话在等待其他会话持有的文件${path ? `：${path}` : ''}。`,
  }),
  'awaits-reminder': ({ dueAt }) => ({
    model: `The worker waits for a reminder that it set, due at ${isoTime(dueAt)}.`,
    en: `The worker waits for a reminder that it set, due at ${localTime(dueAt)}.`,
    zh: `执行会话在等待它设置的提醒，时间为 ${localTime(dueAt)}。`,
  }),
  'cut-off-by-restart': () => ({
    model: 'DSH stopped while the worker was at work. It goes on when the person continues that session.',
    en: 'DSH stopped while the task was under way. It goes on when you continue that session.',
    zh: 'DSH 在任务进行中停止。继续该会话后，任务随之恢复。',
  }),
  'awaits-decision': ({ stated, doubt }) => {
    if (doubt === 'not-done')
      return {
        model: `The worker gives its status as "${stated}", which does not plainly say done, so the task waits for an answer.`,
        zh: `执行会话自述状态为“${stated}”，没有明确表示完成，因此任务在等待答复。`,
      }
    if (doubt === 'not-restated')
      return {
        model: `The worker has replied without a new status, so its "${stated}" stands and the task waits for an answer.`,
        zh: `执行会话回复时没有给出新的状态，仍按“${stated}”处理，任务在等待答复。`,
      }
    return {
      model: `The worker needs a decision, and gives its status as "${stated}".`,
      en: `The worker needs a decision, and gives its status as "${stated}". Answer in its session, or tell its Leader.`,
      zh: `执行会话需要一个决定，自述状态为“${stated}”。请在它的会话中回答，或告诉它的 Leader。`,
    }
  },
  'stopped-in-plan': () => ({
    model: 'The person stopped the worker. The task goes on when they write to it.',
    en: 'You stopped the worker. The task goes on when you write to it.',
    zh: '你停止了执行会话。在其中发消息后，任务继续。',
  }),
  'provider-failed': ({ provider, detail }) => ({
    model: `The provider ${provider} has an outage (${detail}). The plugin tries again by itself, for up to an hour.`,
    zh: `模型提供方 ${provider} 出现故障（${detail}）。插件会自动重试，最长一小时。`,
  }),
  'provider-given-up': ({ provider, detail }) => ({
    model: `The outage of the provider ${provider} lasts over an hour (${detail}). The task goes on when the person writes to any session that gets an answer.`,
    en: `The outage of the provider ${provider} lasts over an hour (${detail}). Write to the Leader or the worker to try again.`,
    zh: `模型提供方 ${provider} 的故障超过一小时（${detail}）。给 Leader 或执行会话发消息即可重试。`,
  }),
  'provider-refused': ({ provider, detail }) => ({
    model: `The provider ${provider} refuses the key or the account (${detail}). The person must put that right, and then write to you or to the worker.`,
    en: `The provider ${provider} refuses the key or the account (${detail}). Check your key and your balance, and then write to the Leader or the worker.`,
    zh: `模型提供方 ${provider} 拒绝了密钥或账户（${detail}）。请检查密钥和余额，然后给 Leader 或执行会话发消息。`,
  }),
  'going-in-circles': ({ call, rounds }) => ({
    model: `The worker went round in a circle: ${rounds} times the same calls and results, with no change on disk. The last was \`${call}\`.`,
    zh: `执行会话在原地打转：相同的调用和结果重复了 ${rounds} 次，磁盘上没有任何变化。最后一次是 \`${call}\`。`,
  }),
  'budget-spent': ({ of, budget, isCost, unpriced }) => {
    const amount = isCost ? dollars(budget) : budget.toLocaleString('en')
    if (unpriced)
      return {
        model: `${of} has used ${unpriced}, which has no known price, so its budget of ${amount} cannot be kept. It goes on when that budget is taken off.`,
        zh: `${of} 使用了价格未知的 ${unpriced}，因此无法遵守 ${amount} 的预算。取消该预算后继续。`,
      }
    return {
      model: `${of} has spent its budget of ${amount}${isCost ? ', by an estimate at list prices' : ' tokens'}. It goes on when that is raised.`,
      zh: `${of} 已用完 ${amount} ${isCost ? '的预算（按标价估算）' : '个 token 的预算'}，调高预算后继续。`,
    }
  },
  'plan-paused': () => ({
    model: 'The person has paused the plan. It goes on when they resume it on the board.',
    en: 'You have paused the plan.',
    zh: '你暂停了该计划。',
  }),
  silent: ({ since }) => ({
    model: `The worker has been silent since ${isoTime(since)}, with no command running.`,
    en: `The worker has been silent since ${localTime(since)}, with no command running.`,
    zh: `执行会话自 ${localTime(since)} 起没有动静，也没有命令在运行。`,
  }),

  'empty-reply': () => ({ model: 'The worker ended with an empty reply.', zh: '执行会话以空回复结束。' }),
  'stopped-short': ({ stated }) => ({
    model: `The worker stopped short and gives its status as "${stated}".`,
    zh: `执行会话未能完成，自述状态为“${stated}”。`,
  }),
  'output-limit': () => ({
    model: "The model reached its output token limit, so the worker's reply is cut off.",
    zh: '模型达到输出 token 上限，回复被截断。',
  }),
  'turn-error': ({ detail }) => ({
    model: `The worker's turn ended in an error: ${detail}`,
    zh: `执行会话出错：${detail}`,
  }),
  'turn-unknown': ({ kind }) => ({
    model: `The worker's turn ended as "${kind}".`,
    zh: `执行会话的本轮以“${kind}”结束。`,
  }),
  hindered: ({ cause }, voicesOf) => ({
    model: `The work waits, and no task has failed: ${voicesOf(cause).model}`,
    zh: `工作正在等待，任务并未因此失败：${voicesOf(cause).zh}`,
  }),
  'awaits-old-failure': (runs, voicesOf) =>
    oldFailure(runs, voicesOf, {
      en: 'The work waits for a decision, and no task has failed.',
      zh: '工作正在等待决定，任务并未因此失败。',
    }),
  'worker-not-started': ({ cause }, voicesOf) => ({
    model: `The worker could not be started: ${voicesOf(cause).model}`,
    zh: `无法启动执行会话：${voicesOf(cause).zh}`,
  }),
  'worker-gone': () => ({ model: "The worker's session no longer exists.", zh: '执行会话已不存在。' }),
  'brief-refused': () => ({
    model: "The worker's session refused to take the brief.",
    zh: '执行会话拒收了任务说明。',
  }),
  'not-committed': ({ cause }, voicesOf) => ({
    model: `Its work could not be committed: ${voicesOf(cause).model}`,
    zh: `无法提交它的改动：${voicesOf(cause).zh}`,
  }),
  'conflict-left': ({ files }) => ({
    model: `Its worker did not resolve the conflict with its target in ${listOf(files)}.`,
    zh: `执行会话没有解决与目标分支的冲突：${chineseListOf(files)}。`,
  }),
  'check-failed': ({ ended, run, runsAllowed }, voicesOf) => ({
    model: `Its check failed (${voicesOf(ended).model}), in run ${run} of at most ${runsAllowed}.`,
    zh: `第 ${run} 次检查未通过（${voicesOf(ended).zh}），最多检查 ${runsAllowed} 次。`,
  }),
  'not-landed': ({ why }, voicesOf) => ({
    model: `It could not land on the plan's branch. ${voicesOf(why).model}`,
    en: `It could not land on the plan's branch. ${voicesOf(why).en}`,
    zh: `无法并入计划分支。${voicesOf(why).zh}`,
  }),
  undone: ({ files }) => {
    const what = `undid its changes to ${files} ${files === 1 ? 'file' : 'files'} after it had completed.`
    return { model: `The person ${what}`, en: `You ${what}`, zh: `任务完成后，你撤销了它对 ${files} 个文件的改动。` }
  },

  discarded: () => ({ model: 'Its work was discarded.', zh: '它的改动已被丢弃。' }),
  'cancelled-by-leader': () => ({ model: 'Its Leader cancelled it.', zh: 'Leader 取消了该任务。' }),
  'cancelled-by-person': () => ({ model: 'The person cancelled it.', en: 'You cancelled it.', zh: '你取消了该任务。' }),
  'worker-stopped': () => ({
    model: 'The person stopped the worker.',
    en: 'You stopped the worker.',
    zh: '你停止了执行会话。',
  }),
  'worker-stopped-waiting': () => ({
    model: 'The person stopped or archived the worker while it waited.',
    en: 'You stopped or archived the worker while it waited.',
    zh: '执行会话等待期间，你停止或归档了它。',
  }),
  'worker-archived': () => ({
    model: 'The person archived the interrupted worker.',
    en: 'You archived the interrupted worker.',
    zh: '你归档了已中断的执行会话。',
  }),
  'turn-aborted': ({ detail }) => ({
    model: `A plugin stopped the worker's turn${detail ? `: ${detail}` : '.'}`,
    zh: `某个插件停止了执行会话。${detail ?? ''}`,
  }),
  'leader-gone': () => ({ model: "Its Leader's session no longer exists.", zh: '它的 Leader 会话已不存在。' }),
  'brief-lost': ({ why }, voicesOf) => {
    const { model = '', en = '', zh = '' } = why ? voicesOf(why) : {}
    return {
      model: `The brief never reached the worker. ${model}`.trim(),
      en: `The brief never reached the worker. ${en}`.trim(),
      zh: `任务说明未能送达执行会话。${zh}`,
    }
  },
  'predecessor-ended': ({ task, status }) => ({
    model: `It was to start after ${task}, which ended as ${status}.`,
    zh: `它的前置任务 ${task} ${status === 'failed' ? '失败了' : '已取消'}。`,
  }),
}
