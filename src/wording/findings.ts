import type { FINDINGS, LEFT_OUT_REASONS, MAIL_NOTES } from '../protocol/reasons/findings.ts'
import { chineseListOf, listOf, type Voices, type Wording } from './voices.ts'

export function teamStays(names: string): Voices {
  return {
    model: `This session's Agent Teams team (${names}) cannot move: its teammates stop, and its task list stays here.`,
    zh: `本会话的 Agent Teams 团队（${names}）无法交接：队友会停止，团队的任务列表留在原会话。`,
  }
}

const DAMAGE_IN_CHINESE = { gone: '已不存在', incomplete: '不完整', emptied: '已被清空' }

export const FINDING_WORDING: Wording<typeof FINDINGS & typeof LEFT_OUT_REASONS & typeof MAIL_NOTES> = {
  'checkout-remade': ({ damage, hadUnsavedWork, lost }) => {
    const isNamed = lost.names.length > 0
    const [loss, lossInChinese] = hadUnsavedWork
      ? [
          `Unsaved deletions were undone, and other unsaved work may be lost${isNamed ? `, as that in ${listOf(lost)} is` : ''}.`,
          `未保存的删除已撤销，其他未保存的改动可能已丢失${isNamed ? `，已知丢失的有 ${chineseListOf(lost)}` : ''}。`,
        ]
      : ['Nothing was lost.', '没有丢失任何内容。']
    return {
      model: `The worktree was ${damage}, and was made again from its saved work and the files that survived. ${loss}`,
      zh: `worktree ${DAMAGE_IN_CHINESE[damage]}，已根据保存的改动和幸存的文件重建。${lossInChinese}`,
    }
  },
  'task-in-doubt': ({ task, title, doubt }, voicesOf) => {
    const { model, en, zh } = voicesOf(doubt)
    return { model: `${task} “${title}”: ${model}`, en: `${task} “${title}”: ${en}`, zh: `${task}“${title}”：${zh}` }
  },
  'changed-nothing': () => ({ model: 'The task changed nothing.', zh: '该任务没有任何改动。' }),
  'fails-as-it-was': ({ files, ended }, voicesOf) => ({
    model: `The task changed tests or what the check runs: ${listOf(files)}. With those as they were, the check fails (${voicesOf(ended).model}).`,
    zh: `该任务改动了测试或检查所运行的内容：${chineseListOf(files)}。将它们还原后，检查未通过（${voicesOf(ended).zh}）。`,
  }),
  'conflict-untouched': ({ files }) => ({
    model: `The worker left these conflicts as they were, so one side's change to each is dropped: ${listOf(files)}.`,
    zh: `执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${chineseListOf(files)}。`,
  }),
  'hook-refused': ({ ended, output }, voicesOf) => ({
    model: `The repository's pre-commit hook refuses the commit (${voicesOf(ended).model}). ${output}`.trim(),
    zh: `仓库的 pre-commit 钩子拒绝了该提交（${voicesOf(ended).zh}）。${output}`,
  }),
  'not-reviewed': ({ cause }, voicesOf) => ({
    model: `The work could not be tried with the earlier tests or the pre-commit hook: ${voicesOf(cause).model}`,
    zh: `无法用原有测试或 pre-commit 钩子检验这些改动：${voicesOf(cause).zh}`,
  }),

  'left-out-key': () => ({ model: 'looks like a key', zh: '像是密钥' }),
  'left-out-large': () => ({ model: 'over 5 MB', zh: '超过 5 MB' }),
  'left-out-link': () => ({ model: 'links out of the tree', zh: '链接到工作树之外' }),
  'left-out-cache': () => ({ model: "a tool's cache", zh: '工具的缓存' }),
  'left-out-repository': () => ({ model: 'a submodule or another repository', zh: '子模块或另一个仓库' }),
  'left-out-check': () => ({ model: 'written by the check', zh: '由检查写入' }),
  'left-out-setup': () => ({ model: 'written by the set-up', zh: '由准备命令写入' }),

  'checked-apart': () => ({
    model:
      "The check ran in a copy of the checkout that lacks other sessions' unfinished changes, so it has not seen the two together.",
    zh: '检查是在检出目录的副本中运行的，其中不含其他会话未完成的改动，因此未验证两者合在一起的结果。',
  }),
  'edits-mixed': ({ files }) => ({
    model: `Another session's edits could not be taken out of these files for the check: ${listOf(files)}.`,
    zh: `检查时无法从以下文件中分离出其他会话的改动：${chineseListOf(files)}。`,
  }),
  'checked-among-others': ({ cause }, voicesOf) => ({
    model: `Other sessions' unfinished changes may have decided the check, since no copy without them could be made: ${voicesOf(cause).model}`,
    zh: `无法创建不含其他会话未完成改动的副本，因此这些改动可能影响了检查结果：${voicesOf(cause).zh}`,
  }),
  'nothing-ran': () => ({
    model: 'Nothing ran: the worker executed no command, so it ran no test.',
    zh: '没有运行任何命令，因此也没有运行测试。',
  }),
  'unread-powershell': () => ({
    model: 'Some commands are PowerShell that is not read, so what they ran and changed is unknown.',
    zh: '部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。',
  }),
  'no-test-run': () => ({
    model: "None of the worker's commands looks like a test run.",
    zh: '运行过的命令中，没有一条像是测试。',
  }),
  'last-run-unknown': ({ command }) => ({
    model: `The last run of \`${command}\` has no ending that is known, so it does not count as passed.`,
    zh: `\`${command}\` 的最后一次运行结果未知，不能算作通过。`,
  }),
  'last-run-failed': ({ command, ended }, voicesOf) => ({
    model: `The last run of \`${command}\` failed (${voicesOf(ended).model}).`,
    zh: `\`${command}\` 的最后一次运行失败（${voicesOf(ended).zh}）。`,
  }),
  'last-run-unfinished': ({ command, ended }, voicesOf) => ({
    model: `The last run of \`${command}\` did not get to its end (${voicesOf(ended).model}).`,
    zh: `\`${command}\` 的最后一次运行没有跑完（${voicesOf(ended).zh}）。`,
  }),
  'exit-of-later-part': ({ command }) => ({
    model: `The exit 0 of \`${command}\` is that of a later part of the line, not of the tests.`,
    zh: `\`${command}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`,
  }),
  'changed-after-run': ({ files }) => ({
    model: `Files changed after the last run: ${files}.`,
    zh: `最后一次运行之后又改动了：${files}。`,
  }),
  'still-in-background': ({ command }) => ({
    model: `\`${command}\` is still running in the background, as far as the log shows.`,
    zh: `据日志所示，\`${command}\` 仍在后台运行。`,
  }),
  'worked-elsewhere': ({ folder }) => ({
    model: `The worker also worked in ${folder}, which is no part of the task's folder.`,
    zh: `执行会话还在 ${folder} 中工作过，该位置不属于任务的文件夹。`,
  }),

  'person-steered': ({ messages }) => ({
    model: `The person sent the worker ${messages} message(s) during this task.`,
    en: `You sent the worker ${messages} ${messages === 1 ? 'message' : 'messages'} during this task.`,
    zh: `任务期间，你向执行会话发送了 ${messages} 条消息。`,
  }),
  'team-stays': ({ names }) => teamStays(names),
  'summary-by-agent': () => ({ model: 'Summary, written by the previous agent', zh: '摘要（由上一个智能体撰写）' }),
  'summary-from-log': () => ({ model: 'Summary, built from the log', zh: '摘要（根据日志生成）' }),
}
