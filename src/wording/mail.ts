import type { DISCARDS, HOLDS } from '../protocol/reasons/mail.ts'
import type { Wording } from './voices.ts'

export const MAIL_WORDING: Wording<typeof HOLDS & Omit<typeof DISCARDS, 'verbatim'>> = {
  'held-moving': () => ({
    model: 'The session is handing off. This goes to its successor.',
    zh: '该会话正在交接，任务将交给接手的会话。',
  }),
  'held-interrupted': () => ({
    model: 'The session was interrupted by a restart. This waits until the person continues it or writes there.',
    en: 'The session was interrupted by a restart. This waits until you continue it or write there.',
    zh: '该会话被重启打断。你继续它或在其中发消息后，任务才会开始。',
  }),
  'held-stopped': () => ({
    model: 'The person stopped the session. This waits until they write there.',
    en: 'You stopped the session. This waits until you write there.',
    zh: '你停止了该会话。你在其中发消息后，任务才会开始。',
  }),
  'held-refused': () => ({
    model: 'The session twice started a turn and did not take this. It waits until the person writes there.',
    en: 'The session twice started a turn and did not take this. It waits until you write there.',
    zh: '该会话两次都没有接收任务。你在其中发消息后，任务才会开始。',
  }),
  'held-archived': () => ({
    model: 'The session is archived. This waits until the person brings it back.',
    en: 'The session is archived. This waits until you bring it back.',
    zh: '该会话已归档。你取消归档后，任务才会开始。',
  }),
  'held-offline': () => ({
    model: 'The session is not loaded. This waits until the person opens it.',
    en: 'The session is not loaded. This waits until you open it.',
    zh: '该会话未加载。你打开它后，任务才会开始。',
  }),
  'held-idle': () => ({
    model: 'The session is idle, and inject does not wake it. This waits for its next turn.',
    zh: '该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。',
  }),
  'held-elsewhere': () => ({
    model: 'Another DSH process has the session open. This waits until the person stops that process.',
    en: 'Another DSH process has the session open. This waits until you stop that process.',
    zh: '该会话正被另一个 DSH 进程占用。你停止那个进程后，消息才会送达。',
  }),
  'held-budget': () => ({
    model: "The task's budget is spent. This waits until it is raised.",
    zh: '任务的预算已用完，调高预算后消息才会送达。',
  }),
  'held-paused': () => ({
    model: 'The person has paused the plan. This waits until they resume it.',
    en: 'You have paused the plan. This waits until you resume it.',
    zh: '你暂停了该计划，继续后消息才会送达。',
  }),
  'target-gone': () => ({ model: 'The session no longer exists.', zh: '该会话已不存在。' }),
  'target-archived': () => ({ model: 'The session was archived.', zh: '该会话已归档。' }),
  'removed-from-queue': () => ({
    model: 'The person removed it from the queue.',
    en: 'You removed it from the queue.',
    zh: '你从队列中移除了它。',
  }),
}
