/** These short labels are on every page, so they are apart from the wording of reasons, which the page loads later. */
import type { FindingView, ProofLabel, TaskStatus } from '../protocol/views.ts'
import type { Localized } from './voices.ts'

export const STATUS_IN_CHINESE: Readonly<Record<TaskStatus, string>> = {
  blocked: '等你处理',
  interrupted: '已中断',
  paused: '已暂停',
  failed: '失败',
  running: '运行中',
  queued: '排队中',
  waiting: '等待中',
  completed: '已完成',
  cancelled: '已取消',
}

const PROOF_WORDS: Readonly<Record<ProofLabel, Localized>> = {
  proved: { en: 'the check fails without this change', zh: '去掉这项改动后检查不通过' },
  exercised: { en: 'the check reads this code', zh: '检查会读取这些代码' },
  none: { en: 'the check does not load this code', zh: '检查不会加载这些代码' },
  'not-needed': { en: 'no code changed', zh: '没有改动代码' },
}

export const FATE_WORDS: Readonly<Record<FindingView['fate'], Localized>> = {
  open: { en: 'open', zh: '未解决' },
  sent: { en: 'with its worker', zh: '已交给执行会话' },
  mended: { en: 'changed, and not raised again', zh: '已修改，未再提出' },
  withdrawn: { en: "withdrawn after the worker's reply", zh: '执行会话答复后已撤回' },
}

export function proofInWords(label: ProofLabel): Localized {
  return PROOF_WORDS[label]
}

/** These name the parts of a handoff's package, on its card and in its preview. */
export const PACKAGE_LABELS = {
  en: {
    requests: 'Your own words, carried over',
    task: 'Open task',
    plan: 'The plan that you approved',
    goal: 'Unfinished goal',
    todos: 'Open todos',
    tasks: 'Tasks that report here',
    stopped: 'Stopped by the handoff',
    reminders: 'Reminders that moved here',
    leftOut: 'Not everything fitted. The agent can read the rest with read_handoff.',
    exact: 'Exact text',
  },
  zh: {
    requests: '你的原话',
    task: '未完成的任务',
    plan: '你批准的计划',
    goal: '未完成的目标',
    todos: '未完成的待办',
    tasks: '向此会话报告的任务',
    stopped: '因交接而停止',
    reminders: '已转到此会话的提醒',
    leftOut: '部分内容未能放入，智能体可用 read_handoff 读取。',
    exact: '完整原文',
  },
}
