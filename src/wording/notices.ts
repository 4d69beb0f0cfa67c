import type { NOTICE_SUMMARIES } from '../protocol/reasons/notices.ts'
import { counted } from '../util/text.ts'
import type { Wording } from './voices.ts'

export const NOTICE_WORDING: Wording<Omit<typeof NOTICE_SUMMARIES, 'verbatim'>> = {
  'notice-continuing': () => ({ model: 'Continuing after a restart', zh: '重启后继续' }),
  'notice-restart': () => ({ model: 'A restart cut this session off', zh: '重启打断了此会话' }),
  'notice-task-cancelled': ({ task }) => ({ model: `Task ${task} was cancelled`, zh: `任务 ${task} 已取消` }),
  'notice-task-merged': ({ task }) => ({
    model: `The person merged ${task}`,
    en: `You merged ${task}`,
    zh: `你合并了 ${task}`,
  }),
  'notice-task-published': ({ task }) => ({
    model: `The person published ${task}`,
    en: `You published ${task}`,
    zh: `你发布了 ${task}`,
  }),
  'notice-task-discarded': ({ task }) => ({
    model: `The person discarded ${task}`,
    en: `You discarded ${task}`,
    zh: `你丢弃了 ${task}`,
  }),
  'notice-task-amended': ({ task }) => ({
    model: `The person amended ${task}`,
    en: `You changed ${task}`,
    zh: `你修改了 ${task}`,
  }),
  'notice-model-gone': ({ task, model }) => ({
    model: `DSH no longer offers ${model}, so the last try of task ${task} runs on its own model`,
    zh: `DSH 已不再提供 ${model}，任务 ${task} 的最后一次尝试仍使用原模型`,
  }),
  'notice-retry': () => ({ model: "Trying again after the provider's failure", zh: '模型提供方故障后重试' }),
  'notice-budget-raised': () => ({ model: 'The budget was raised', zh: '预算已调高' }),
  'notice-plan-resumed': () => ({ model: 'The plan goes on', zh: '计划继续' }),
  'notice-task-goes-on': ({ task }) => ({ model: `Task ${task} goes on`, zh: `任务 ${task} 继续` }),
  'notice-dependency-edited': ({ paths }) => ({
    model: `A shared dependency was edited: ${paths}`,
    zh: `共用的依赖被修改：${paths}`,
  }),
  'notice-files-free': ({ paths }) => ({ model: `Free now: ${paths}`, zh: `已空出：${paths}` }),
  'notice-claim-ended': ({ paths }) => ({ model: `Claim ended: ${paths}`, zh: `认领已结束：${paths}` }),
  'notice-work-lost': ({ paths }) => ({ model: `Overwritten or deleted: ${paths}`, zh: `已被覆盖或删除：${paths}` }),
  'notice-work-changed': ({ paths }) => ({
    model: `Changed by more than one session: ${paths}`,
    zh: `多个会话都改动了：${paths}`,
  }),
  'notice-work-undone': ({ paths }) => ({ model: `Changes undone: ${paths}`, zh: `改动已撤销：${paths}` }),
  'notice-work-back': ({ paths }) => ({ model: `Changes are back: ${paths}`, zh: `改动已找回：${paths}` }),
  'notice-overwrote': ({ paths }) => ({
    model: `Overwrote or deleted another's work: ${paths}`,
    zh: `覆盖或删除了他人的改动：${paths}`,
  }),
  'notice-others-at-work': ({ sessions }) => ({
    model: `${counted(sessions, 'other session')} at work here`,
    zh: `另有 ${sessions} 个会话在此工作`,
  }),
  'notice-wrap-up': () => ({
    model: 'The context is filling up: wrap up and hand off',
    zh: '上下文即将用满：请收尾并交接',
  }),
  'notice-handed-off': ({ successor }) => ({ model: `Handed off to ${successor}`, zh: `已交接给 ${successor}` }),
}
