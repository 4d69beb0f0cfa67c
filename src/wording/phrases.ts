import type { OpenItem, PHRASES, StandardStep } from '../protocol/reasons/phrases.ts'
import { counted } from '../util/text.ts'
import type { Voices, Wording } from './voices.ts'

const OPEN_ITEMS: Record<OpenItem, Voices> = {
  stopped: { model: 'the person stopped the work', en: 'you stopped the work', zh: '你停止了这项工作' },
  'cut-short': { model: 'the last turn was cut short', zh: '上一轮没有做完' },
  background: {
    model: 'a restart cut off background work, which will not report',
    zh: '重启打断了后台工作，它不会再汇报',
  },
  'unknown-call': {
    model: 'a restart or the handoff cut off a call whose outcome is unknown, so check before repeating anything',
    zh: '重启或交接打断了一个调用，结果未知，重做之前需先核实',
  },
}

const STANDARD_STEPS: Record<StandardStep, Voices> = {
  wait: {
    model: 'Say briefly where things stand, and wait for the person.',
    en: 'The agent says briefly where things stand, and waits for you.',
    zh: '简要说明现状，然后等你指示。',
  },
  todo: { model: 'Take up the first open todo.', zh: '处理第一项未完成的待办。' },
  'carry-on': {
    model: 'Carry on with the latest request or task, which was not finished.',
    zh: '继续最近那项尚未完成的请求或任务。',
  },
  finish: {
    model: 'Finish any open task. Otherwise say briefly where things stand, and wait for the person.',
    en: 'The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.',
    zh: '完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。',
  },
}

export const PHRASE_WORDING: Wording<typeof PHRASES> = {
  'summary-state': () => ({ model: 'State, as the agent last put it: ', zh: '现状（智能体最后的说法）：' }),
  'summary-no-reply': () => ({ model: 'State: no reply yet.', zh: '现状：还没有回复。' }),
  'summary-open': ({ items, todos }) => {
    const open = items.map(item => OPEN_ITEMS[item])
    if (todos > 0) open.push({ model: counted(todos, 'todo'), zh: `${todos} 项待办` })
    if (open.length === 0) open.push({ model: 'nothing that the log shows', zh: '日志中没有' })
    return {
      model: `Open: ${open.map(({ model }) => model).join('; ')}.`,
      en: `Open: ${open.map(({ model, en = model }) => en).join('; ')}.`,
      zh: `未完成的事项：${open.map(({ zh }) => zh).join('；')}。`,
    }
  },
  'summary-next': ({ step }) => {
    const { model = '', en = model, zh = '' }: Partial<Voices> = step ? STANDARD_STEPS[step] : {}
    return { model: `Next step: ${model}`, en: `Next step: ${en}`, zh: `下一步：${zh}` }
  },
  'report-sent-back': () => ({
    model: '[The check failed after this, and the task went back to the worker.]',
    zh: '[此后检查未通过，任务退回给了执行会话。]',
  }),
}
