import type { COMMAND_ENDINGS } from '../protocol/reasons/endings.ts'
import type { Wording } from './voices.ts'

export const ENDING_WORDING: Wording<typeof COMMAND_ENDINGS> = {
  exited: ({ exitCode }) => ({ model: `exit ${exitCode}`, zh: `退出码 ${exitCode}` }),
  'timed-out': () => ({ model: 'timed out', zh: '超时' }),
  'timed-out-after': ({ seconds }) => ({ model: `timed out after ${seconds} s`, zh: `${seconds} 秒后超时` }),
  killed: () => ({ model: 'killed', zh: '被终止' }),
  stopped: () => ({ model: 'stopped', zh: '已停止' }),
  interrupted: () => ({ model: 'interrupted', zh: '被重启打断' }),
  'in-background': () => ({ model: 'running in the background', zh: '后台运行中' }),
  'did-not-run': () => ({ model: 'did not run', zh: '未运行' }),
  unknown: () => ({ model: 'unknown', zh: '结果未知' }),
}
