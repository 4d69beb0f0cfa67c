/** The words for a review's story, its rounds and its diff, in both languages. They are loaded with the review. */
import type { Few } from '../../src/protocol/reasons/table.ts'
import type { ThreadView } from '../../src/protocol/story.ts'
import { chineseListOf, listOf } from '../../src/wording/voices.ts'
import { useApp, useStore } from '../state/app.ts'

const counted = (count: number, one: string): string => `${count.toLocaleString('en')} ${one}${count === 1 ? '' : 's'}`

const en = {
  asked: 'What you asked',
  tasks: 'Tasks',
  summary: 'The worker’s summary',
  dropped: 'Dropped',
  drop: 'Drop…',
  dropHint: 'Its work is taken out of the plan, which is then checked again. It can be brought back for some days.',
  confirmDrop: 'Drop the task',
  itsChanges: 'Its changes',
  toChanges: 'Go to the changes',
  changes: 'Changes',
  whole: 'All changes',
  news: (files: number): string => `New since you last read it (${counted(files, 'file')})`,
  nothingNew: 'No file has changed since you last read this.',
  asLastRead: 'The workers are at it again. These are the changes as you last read them.',
  sideBySide: 'Side by side',
  readCount: (read: number, all: number): string => `${read.toLocaleString('en')} of ${all.toLocaleString('en')} read`,
  keys: 'J and K move between files, and N and P between findings and comments. Shift-click a line’s number to comment on a range.',
  read: 'Read',
  generated: 'Generated',
  resolved: 'Conflict resolved',
  resolving: (files: Few): string =>
    `Its work conflicts with newer commits in ${listOf(files)}. Its worker is resolving that, and the review then marks the result.`,
  resolvedHint: 'A worker resolved a conflict in this file. Check that it kept what both sides meant.',
  before: 'Before',
  after: 'After',
  noPicture: 'This picture cannot be shown.',
  showLines: (count: number): string => `Show ${counted(count, 'line')}`,
  showAbove: (count: number): string => `Show the ${count} lines above`,
  showBelow: 'Show the lines below',
  range: (from: number, to: number): string => `Lines ${from} to ${to}`,
  goesTo: (title: string): string => `Goes to “${title}”`,
  comments: 'Your comments',
  you: 'You',
  onWhole: 'On the whole',
  replyOf: (title: string): string => `The worker of “${title}” replied`,
  noReply: 'No reply yet.',
  wordless: 'The worker finished without a reply.',
  changed: {
    lines: 'This code has changed',
    file: 'These lines are unchanged, the file has changed',
    nothing: 'This code has not changed',
  } satisfies Record<NonNullable<ThreadView['changed']>, string>,
  fileChanged: 'The file has changed',
  moved: (target: string, commits: number): string =>
    `${target} has ${counted(commits, 'newer commit')}. The work will be put on top, and checked again.`,
  overlap: (files: Few): string => `Both have changed ${listOf(files)}, and a conflict would go back to its worker.`,
  inTheWay: (files: Few): string =>
    `Your uncommitted changes to ${listOf(files)} are in the way of a merge. Commit or stash them first.`,
  unsent: (count: number): string => `You have ${counted(count, 'unsent comment')}, which no worker will get.`,
  unsentSend: 'Send them first',
  unsentGoOn: 'Go on without them',
}

const zh: typeof en = {
  asked: '你的要求',
  tasks: '任务',
  summary: '执行会话的总结',
  dropped: '已放弃',
  drop: '放弃…',
  dropHint: '它的改动将从计划中移除，计划随后会重新检查。几天之内可以恢复。',
  confirmDrop: '放弃该任务',
  itsChanges: '查看改动',
  toChanges: '跳到改动',
  changes: '改动',
  whole: '全部改动',
  news: files => `上次阅读之后的改动（${files} 个文件）`,
  nothingNew: '自你上次阅读以来，没有文件发生变化。',
  asLastRead: '执行会话正在继续处理。以下是你上次阅读时的改动。',
  sideBySide: '左右对照',
  readCount: (read, all) => `已读 ${read}/${all}`,
  keys: '按 J、K 在文件之间移动，按 N、P 在问题和评论之间移动。按住 Shift 点击行号可评论多行。',
  read: '已读',
  generated: '生成的文件',
  resolved: '已解决冲突',
  resolving: files =>
    `它的改动与更新的提交在 ${chineseListOf(files)} 中冲突。执行会话正在解决，完成后审阅页会标出结果。`,
  resolvedHint: '执行会话解决了此文件中的冲突。请确认双方的意图都得到了保留。',
  before: '修改前',
  after: '修改后',
  noPicture: '无法显示这张图片。',
  showLines: count => `显示 ${count} 行`,
  showAbove: count => `显示上方 ${count} 行`,
  showBelow: '显示下方的行',
  range: (from, to) => `第 ${from} 至 ${to} 行`,
  goesTo: title => `将发给“${title}”`,
  comments: '你的评论',
  you: '你',
  onWhole: '针对整体',
  replyOf: title => `“${title}”的执行会话回复`,
  noReply: '尚无回复。',
  wordless: '执行会话已完成，没有留下回复。',
  changed: { lines: '这段代码已修改', file: '这几行未变，文件有其他改动', nothing: '这段代码没有变化' },
  fileChanged: '文件已修改',
  moved: (target, commits) => `${target} 上有 ${commits} 个更新的提交。合并时会把改动放到其上并重新检查。`,
  overlap: files => `双方都改动了 ${chineseListOf(files)}，如有冲突将交回执行会话处理。`,
  inTheWay: files => `你对 ${chineseListOf(files)} 的未提交改动会阻止合并，请先提交或暂存（stash）。`,
  unsent: count => `你有 ${count} 条未发送的评论，执行会话不会收到它们。`,
  unsentSend: '先发送',
  unsentGoOn: '不发送，继续',
}

export function useReviewCopy(): typeof en {
  return { en, zh }[useStore(useApp().page.language)]
}
