import type { FINDINGS, LEFT_OUT_REASONS, MAIL_NOTES } from '../protocol/reasons/findings.ts'
import type { Few } from '../protocol/reasons/table.ts'
import { counted } from '../util/text.ts'
import { oldFailure } from './old-failure.ts'
import { chineseListOf, listOf, type Voices, type Wording } from './voices.ts'

export function teamStays(names: string): Voices {
  return {
    model: `This session's Agent Teams team (${names}) cannot move: its teammates stop, and its task list stays here.`,
    zh: `本会话的 Agent Teams 团队（${names}）无法交接：队友会停止，团队的任务列表留在原会话。`,
  }
}

function quoted({ names, more }: Few): Few {
  return { names: names.map(line => JSON.stringify(line)), more }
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
      model: `The checkout was ${damage}, and was made again from its saved work and the files that survived. ${loss}`,
      zh: `检出目录${DAMAGE_IN_CHINESE[damage]}，已根据保存的改动和幸存的文件重建。${lossInChinese}`,
    }
  },
  'dropped-but-merged': ({ task, title, target }) => ({
    model: `${task} “${title}” was dropped, but a pull request was merged with it, so its work has reached ${target}. Only a task that reverts it takes it out again.`,
    zh: `${task}“${title}”已被移出计划，但包含它的拉取请求已合并，因此它的改动已进入 ${target}。只有新增一个还原它的任务才能将其撤下。`,
  }),
  'task-in-doubt': ({ task, title, doubt }, voicesOf) => {
    const { model, en, zh } = voicesOf(doubt)
    return { model: `${task} “${title}”: ${model}`, en: `${task} “${title}”: ${en}`, zh: `${task}“${title}”：${zh}` }
  },
  'changed-nothing': () => ({ model: 'The task changed nothing.', zh: '该任务没有任何改动。' }),
  'old-failure': (runs, voicesOf) =>
    oldFailure(runs, voicesOf, {
      en: 'So the check does not vouch for the work.',
      zh: '因此该检查不能为这些改动作保。',
    }),
  'code-not-read': () => ({
    model: 'The check reads none of the code that the task changed: it passes even when that code cannot be loaded.',
    zh: '检查没有读取该任务改动的任何代码：即使这些代码无法加载，检查也能通过。',
  }),
  'test-dropped': ({ files }) => ({
    model: `A later task removed or replaced all that an earlier one had written in ${listOf(files)}, so that task's proof may no longer hold.`,
    zh: `后续任务删除或替换了先前任务在 ${chineseListOf(files)} 中写下的全部内容，因此先前任务的证明可能不再成立。`,
  }),
  'proof-not-run': ({ cause }, voicesOf) => ({
    model: `It is unknown whether the check reads the changed code, since the proof could not be run: ${voicesOf(cause).model}`,
    zh: `无法运行证明，因此不知道检查是否读取了改动的代码：${voicesOf(cause).zh}`,
  }),
  'findings-open': ({ count, paths: files }) => ({
    model: `${count === 1 ? 'A blocking finding' : `${count} blocking findings`} of the reviewer's ${count === 1 ? 'is' : 'are'} still open${files.names.length > 0 ? `, in ${listOf(files)}` : ''}.`,
    zh: `审查者提出的 ${count} 个阻断性问题仍未解决${files.names.length > 0 ? `，位于 ${chineseListOf(files)}` : ''}。`,
  }),
  'fails-as-it-was': ({ files, ended }, voicesOf) => ({
    model: `The task changed tests or what the check runs: ${listOf(files)}. With those as they were, the check fails (${voicesOf(ended).model}).`,
    zh: `该任务改动了测试或检查所运行的内容：${chineseListOf(files)}。将它们还原后，检查未通过（${voicesOf(ended).zh}）。`,
  }),
  'conflict-untouched': ({ files }) => ({
    model: `The worker left these conflicts as they were, so one side's change to each is dropped: ${listOf(files)}.`,
    zh: `执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${chineseListOf(files)}。`,
  }),
  'taken-out-is-back': ({ lines }) => ({
    model: `In resolving a conflict, the worker brought back lines that are not its own and had been discarded or removed: ${listOf(quoted(lines))}.`,
    zh: `执行会话在解决冲突时，带回了已被丢弃或删除、且不属于它自己改动的行：${chineseListOf(quoted(lines))}。`,
  }),
  'target-lines-dropped': ({ lines }) => ({
    model: `In resolving a conflict, the worker dropped what the other side had added: ${listOf(quoted(lines))}.`,
    zh: `执行会话在解决冲突时，去掉了另一方新增的内容：${chineseListOf(quoted(lines))}。`,
  }),
  'key-added': ({ files }) => ({
    model: `The task wrote what looks like a private key or a credential into ${listOf(files)}, and a merge puts that into the history.`,
    zh: `该任务向 ${chineseListOf(files)} 写入了像是私钥或凭据的内容，合并后它会进入提交历史。`,
  }),
  'bulk-added': ({ files }) => ({
    model: `The task added more than 5 MB to ${listOf(files)}, and a merge puts that into the history.`,
    zh: `该任务向 ${chineseListOf(files)} 写入了超过 5 MB 的内容，合并后它会进入提交历史。`,
  }),
  'submodule-changed': ({ files }) => ({
    model: `A part of the work is in the submodule ${listOf(files)}, and no merge takes that part. Its files need a task for its own folder, and only a person can add, remove or update it.`,
    zh: `部分改动位于子模块 ${chineseListOf(files)} 中，合并不会包含这部分。改动其中的文件需针对子模块自己的文件夹另派任务；添加、移除或更新子模块只能手动进行。`,
  }),
  'untracked-by-worker': ({ files }) => ({
    model: `The worker took ${listOf(files)} out of git's index without ignoring or deleting it, so the commit still has it.`,
    zh: `执行会话将 ${chineseListOf(files)} 移出了 git 索引，但既未忽略也未删除，因此提交中仍包含它。`,
  }),
  'markers-left': ({ files }) => ({
    model: `A conflict's markers are still in ${listOf(files)}.`,
    zh: `${chineseListOf(files)} 中仍有冲突标记。`,
  }),
  'left-in-stash': ({ files }) => ({
    model: `The worker stashed changes to ${listOf(files)} and never took them back, so the commit lacks them.`,
    zh: `执行会话贮藏（stash）了对 ${chineseListOf(files)} 的改动且没有取回，因此提交中不含这些改动。`,
  }),
  'left-on-other-commit': () => ({
    model:
      'The worker left its git on a commit that lacks the one it started from, so the task may take back earlier work.',
    zh: '执行会话的 git 停在一个不含起点提交的提交上，因此该任务可能撤销了之前的改动。',
  }),
  'needs-left-out': ({ files, ended }, voicesOf) => ({
    model: `The check fails (${voicesOf(ended).model}) on the commit alone, which lacks what the worker had in ${listOf(files)}.`,
    zh: `仅凭该提交无法通过检查（${voicesOf(ended).zh}），提交中不含执行会话在 ${chineseListOf(files)} 中的内容。`,
  }),
  'check-names-checkout': ({ path }) => ({
    model: `The check names ${path} in the main checkout, so it may have run that code in place of the task's. Give the check relative paths.`,
    zh: `检查命令指向主检出目录中的 ${path}，因此运行的可能是那里的代码，而非该任务的。请在检查命令中使用相对路径。`,
  }),
  'search-path-in-checkout': ({ variable, path }) => ({
    model: `${variable} leads to the ignored ${path} in the main checkout, which the task's checkout lacks, so the check may have used what was built there. Have the set-up make it, or list it in .worktreeinclude.`,
    zh: `${variable} 指向主检出目录中被忽略的 ${path}，而任务的检出目录中没有它，因此检查可能用到了那里的构建产物。请让准备命令生成它，或将其列入 .worktreeinclude。`,
  }),
  'link-into-checkout': ({ path }) => ({
    model: `The check ran in a copy of the checkout, in which ${path} still leads to the shared files, so other sessions' unfinished changes may have decided it.`,
    zh: `检查在检出目录的副本中运行，但其中的 ${path} 仍指向共享的文件，因此其他会话未完成的改动可能影响了结果。`,
  }),
  'imported-other-copy': ({ files }) => ({
    model: `The check imported ${listOf(files)} in place of the task's version. Where a script sets PYTHONPATH, have it keep what is there, as in PYTHONPATH=src:$PYTHONPATH. An installed copy needs a check that installs anew, into an environment in the checkout.`,
    zh: `检查导入的是 ${chineseListOf(files)}，而非该任务的版本。若脚本设置了 PYTHONPATH，请保留原有内容，例如 PYTHONPATH=src:$PYTHONPATH；若是已安装的副本，检查需先将其重新安装到检出目录内的环境中。`,
  }),
  'python-reads-checkout': () => ({
    model:
      "Python has the main checkout installed as editable, and the check was not seen to import the task's files in its place. It may run no Python, or one that ignores its environment, as with -I.",
    zh: 'Python 以可编辑方式安装了主检出目录，而未观察到检查改为导入该任务的文件。检查可能没有运行 Python，或运行的 Python 忽略了环境变量（如 -I）。',
  }),
  'hook-refused': ({ ended, output }, voicesOf) => ({
    model: `The repository's pre-commit hook refuses the commit (${voicesOf(ended).model}). ${output}`.trim(),
    zh: `仓库的 pre-commit 钩子拒绝了该提交（${voicesOf(ended).zh}）。${output}`,
  }),
  'pre-push-objects': ({ hasRun, ended, output }, voicesOf) => ({
    model:
      `The repository's pre-push hook ${hasRun ? 'refuses the push' : "could not run in DSH's sandbox"} (${voicesOf(ended).model}). ${output}`.trim(),
    zh: `仓库的 pre-push 钩子${hasRun ? '拒绝了此次推送' : '无法在 DSH 的沙箱中运行'}（${voicesOf(ended).zh}）。${output}`,
  }),
  'own-message-refused': ({ subject, output }) => ({
    model:
      `The repository's commit-msg hook refuses the message ${JSON.stringify(subject)}, which this update needs, and its other wordings too. ${output}`.trim(),
    zh: `仓库的 commit-msg 钩子拒绝了此次更新所需的提交说明 ${JSON.stringify(subject)}，换用其他写法也未通过。${output}`,
  }),
  'hook-not-run': ({ ended, output, hook = 'pre-commit' }, voicesOf) => ({
    model:
      `The repository's ${hook} hook could not run, so it has not judged the work (${voicesOf(ended).model}). Either DSH's sandbox cannot start it, or it needs a program that the task's checkout lacks. ${output}`.trim(),
    zh: `仓库的 ${hook} 钩子无法运行，因此没有检验这些改动（${voicesOf(ended).zh}）。可能是 DSH 的沙箱无法启动它，或它需要的程序在任务的检出目录中不存在。${output}`,
  }),
  'message-refused': ({ task, subject, ended, output }, voicesOf) => {
    const refusal = `The repository's commit-msg hook refuses the message ${JSON.stringify(subject)} (${voicesOf(ended).model}).`
    return {
      model: `${refusal} Give ${task} another with amend_task and commit_message. ${output}`.trim(),
      en: `${refusal} ${output}`.trim(),
      zh: `仓库的 commit-msg 钩子拒绝了提交说明 ${JSON.stringify(subject)}（${voicesOf(ended).zh}）。${output}`,
    }
  },
  'not-reviewed': ({ cause }, voicesOf) => ({
    model: `The work could not be tried with the earlier tests or the repository's hooks: ${voicesOf(cause).model}`,
    zh: `无法用原有测试或仓库的钩子检验这些改动：${voicesOf(cause).zh}`,
  }),

  'left-out-key': () => ({ model: 'looks like a key', zh: '像是密钥' }),
  'left-out-large': () => ({ model: 'over 5 MB', zh: '超过 5 MB' }),
  'left-out-link': () => ({ model: 'links out of the tree', zh: '链接到工作树之外' }),
  'left-out-ignored': () => ({ model: 'ignored by git', zh: '被 git 忽略' }),
  'left-out-cache': () => ({ model: "a tool's cache", zh: '工具的缓存' }),
  'left-out-repository': () => ({ model: 'a submodule or another repository', zh: '子模块或另一个仓库' }),
  'left-out-check': () => ({ model: 'written by the check', zh: '由检查写入' }),
  'left-out-setup': () => ({ model: 'written by the set-up', zh: '由准备命令写入' }),
  'left-out-research': () => ({ model: 'written by a research task', zh: '由调研任务写入' }),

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
    model: `The person sent the worker ${counted(messages, 'message')} during this task.`,
    en: `You sent the worker ${counted(messages, 'message')} during this task.`,
    zh: `任务期间，你向执行会话发送了 ${messages} 条消息。`,
  }),
  'team-stays': ({ names }) => teamStays(names),
  'summary-by-agent': () => ({ model: 'Summary, written by the previous agent', zh: '摘要（由上一个智能体撰写）' }),
  'summary-from-log': () => ({ model: 'Summary, built from the log', zh: '摘要（根据日志生成）' }),
}
