/** This file has what the person reads of the slash commands and of the Leader preset. */
import { UNTITLED } from './titles.ts'
import type { Localized } from './voices.ts'

export const LEADER_PRESET_LABELS = {
  name: { en: 'Leader', zh: 'Leader 模式' },
  description: {
    en: 'Asks what you want, delegates it to worker sessions and relays their reports.',
    zh: '问清你的需求，把工作派给执行会话，并向你转达它们的报告。',
  },
} satisfies Record<string, Localized>

export const COMMAND_LABELS = {
  claims: { description: { en: "List this workspace's claims", zh: '列出此工作区中已认领的文件' } },
  release: {
    description: { en: 'End the claim on a path, whoever holds it', zh: '结束对某个路径的认领，无论由谁持有' },
    hint: { en: '<path>', zh: '<路径>' },
  },
  changes: {
    description: { en: 'List the uncommitted files, and who changed each', zh: '列出未提交的文件及其改动者' },
    hint: { en: '[<path>]', zh: '[<路径>]' },
  },
  restore: {
    description: { en: 'Bring back a file that a session overwrote or deleted', zh: '恢复被会话覆盖或删除的文件' },
    hint: { en: '<path> [<version>]', zh: '<路径> [<版本>]' },
  },
  merge: {
    description: { en: 'Merge a plan or a task on your own word', zh: '由你亲自合并一个计划或任务' },
    hint: { en: '<task or plan> [--include <path>]', zh: '<任务或计划> [--include <路径>]' },
  },
  publish: {
    description: {
      en: 'Publish a plan or a task as a pull request',
      zh: '将一个计划或任务发布为拉取请求',
    },
    hint: { en: '<task or plan> [<branch>]', zh: '<任务或计划> [<分支>]' },
  },
  continue: { description: { en: 'Continue the work that a restart cut off', zh: '继续被重启打断的工作' } },
  handoff: {
    description: { en: 'Move this work to a fresh session', zh: '将这项工作交接给一个新会话' },
    hint: { en: '[what to do next]', zh: '[下一步做什么]' },
  },
  'handoff-preview': {
    description: {
      en: 'Show what a handoff would carry, and change nothing',
      zh: '预览交接会带走的内容，不做任何更改',
    },
  },
  'coordination-doctor': {
    description: {
      en: 'Check the coordination plugin, and print a report that is safe to share',
      zh: '检查多会话协作插件，并输出一份可以放心分享的报告',
    },
  },
} satisfies Record<string, { description: Localized; hint?: Localized }>

export const CONTINUING: Localized = {
  en: 'Continuing from where the restart cut the work off.',
  zh: '正从被重启打断的地方继续。',
}

export function handedOff(title: string | undefined, sessionId: string): Localized {
  return {
    en: `Handed off. The work goes on in "${title ?? UNTITLED.en}" (${sessionId}).`,
    zh: `已交接。工作在“${title ?? UNTITLED.zh}”（${sessionId}）中继续。`,
  }
}
