/** The wording of a code that starts with `kept-` completes "The checkout stays: …". */
import type { MERGE_REASONS } from '../protocol/reasons/merges.ts'
import { PUBLISH_WORDING } from './publishing.ts'
import { chineseListOf, listOf, type Reader, type Wording } from './voices.ts'

export const MERGE_WORDING: Wording<typeof MERGE_REASONS> = {
  'merge-impossible': ({ cause }, voicesOf) => ({
    model: `It cannot be merged now: ${voicesOf(cause).model}.`,
    zh: `现在无法合并：${voicesOf(cause).zh}。`,
  }),
  'merge-worktree-in-use': () => ({
    model: 'A session is at work in its checkout. Merge when it has finished.',
    zh: '有会话正在它的检出目录中工作，请等其结束后再合并。',
  }),
  'merge-cut-off': ({ cause }, voicesOf) => ({
    model: `The merge stopped while the main checkout's files were being replaced: ${voicesOf(cause).model}. Merging again finishes it.`,
    zh: `替换主检出目录的文件时合并中断：${voicesOf(cause).zh}。再次合并即可完成。`,
  }),
  'merge-doubtful': ({ task, doubts }, voicesOf) => {
    const all = (reader: Reader): string => doubts.map(doubt => voicesOf(doubt)[reader]).join(' ')
    return {
      model: `It is doubtful. ${all('model')} Only the person can merge it, by typing /merge ${task}.`,
      en: `It is doubtful. ${all('en')} To merge it anyway, type /merge ${task}.`,
      zh: `结果存疑。${all('zh')}如仍要合并，请输入 /merge ${task}。`,
    }
  },
  'merge-changed-since-card': () => ({
    model: 'Its work or the doubts about it have changed meanwhile. Look at it again, and call merge_task anew.',
    en: 'Its work or the doubts about it have changed meanwhile. Look at it again, and merge anew.',
    zh: '它的改动或存疑之处在此期间有了变化，请重新查看后再合并。',
  }),
  'merge-conflict-sent-back': ({ target, files }) => ({
    model: `It conflicts with ${target} in ${listOf(files)}. Its worker is resolving that now. Merge again when its next report has come.`,
    zh: `与 ${target} 存在冲突：${chineseListOf(files)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`,
  }),
  'merge-conflict': ({ target, files }) => ({
    model:
      `It conflicts with ${target} in ${listOf(files)}. ` +
      'Its worker has had all the conflicts that a task may, or cannot be reached. Put the task right with amend_task, or dispatch the change anew.',
    zh: `与 ${target} 存在冲突：${chineseListOf(files)}。目标分支未改动。`,
  }),
  'merge-check-failed': ({ ended, files }, voicesOf) => ({
    model: `The check failed on the merged result (${voicesOf(ended).model}). The task changed ${listOf(files)}.`,
    zh: `合并结果未通过检查（${voicesOf(ended).zh}）。目标分支未改动。`,
  }),
  'merge-checkout-dirty': ({ files, checkout }) => ({
    model: `${checkout ?? 'The main checkout'} has uncommitted changes in ${listOf(files)}. The person must commit them or put them aside.`,
    en: `${checkout ?? 'The main checkout'} has uncommitted changes in ${listOf(files)}. You must commit them or put them aside.`,
    zh: `${checkout ? `${checkout} 中的 ` : ''}${chineseListOf(files)} 有未提交的改动，请先提交或贮藏（git stash）。目标分支未改动。`,
  }),
  'merge-checkout-busy': () => ({
    model: 'A merge, a rebase, a conflict or another operation of git is unfinished on the target branch.',
    zh: '目标分支上有未完成的 merge、rebase、冲突或其他 git 操作。',
  }),
  'merge-checkout-locked': ({ file }) => ({
    model: `Another git is at work in the main checkout, or has left its lock there: ${file}.`,
    zh: `另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${file}。`,
  }),
  'merge-checkout-switched': ({ target }) => ({
    model: `The main checkout was switched to or from ${target} just as the merge began. Call merge_task again.`,
    en: `The main checkout was switched to or from ${target} just as the merge began. Merge again.`,
    zh: `合并开始时，主检出目录恰好切换到或切离了 ${target}，需要重新合并。`,
  }),
  'merge-files-claimed': ({ files }) => ({
    model: `Another session has claimed ${listOf(files)}. Merge when it has finished.`,
    zh: `${chineseListOf(files)} 已被其他会话认领。目标分支未改动。`,
  }),
  'merge-target-moved': ({ target }) => ({
    model: `${target} moved while the merge was checked. Call merge_task again.`,
    en: `${target} moved while the merge was checked. Merge again.`,
    zh: `检查期间 ${target} 有了新提交，需要重新合并。目标分支未改动。`,
  }),
  'plan-unfinished': ({ tasks }) => ({
    model: `The plan still has ${listOf(tasks)} to finish. Wait for its report, or cancel what is not needed.`,
    zh: `计划中的 ${chineseListOf(tasks)} 尚未完成。请等待计划的报告，或取消不需要的任务。`,
  }),
  'merge-awaits-reviewer': () => ({
    model:
      'The reviewer has not finished. The report follows when it has, and task_status says if it stands still. The person can skip the review on the board.',
    en: 'The reviewer has not finished. The board shows how it stands, and lets you skip the review.',
    zh: '审查者尚未完成。看板上可以查看它的状态，也可以跳过审查。',
  }),
  'plan-conflict': ({ target }) => ({
    model: `The plan conflicts with what ${target} has gained. Its workers are resolving that now. Merge again when its next report has come.`,
    zh: `计划与 ${target} 的新提交存在冲突。执行会话正在解决，请在收到计划的下一份报告后再次合并。`,
  }),
  'plan-check-failed': ({ ended, output }, voicesOf) => ({
    model: `Its check keeps failing in a fresh checkout of the plan's work (${voicesOf(ended).model}):\n${output}`,
    zh: `在计划改动的全新检出目录中，它的检查始终未通过（${voicesOf(ended).zh}）：\n${output}`,
  }),
  'plan-stuck': ({ cause }, voicesOf) => ({
    model: `Finished tasks cannot land on the plan's branch: ${voicesOf(cause).model}.`,
    zh: `已完成的任务无法并入计划分支：${voicesOf(cause).zh}。`,
  }),

  'kept-in-use': () => ({ model: 'a session is still at work in it', zh: '仍有会话在其中工作' }),

  ...PUBLISH_WORDING,
}
