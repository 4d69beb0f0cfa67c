/** The wording of a code that starts with `kept-` completes "The worktree stays: …". */
import type { MERGE_REASONS } from '../protocol/reasons/merges.ts'
import { chineseListOf, listOf, type Wording } from './voices.ts'

export const MERGE_WORDING: Wording<typeof MERGE_REASONS> = {
  'merge-impossible': ({ cause }, voicesOf) => ({
    model: `It cannot be merged: ${voicesOf(cause).model}. Dispatch a new worktree task to make the change again.`,
    zh: `无法合并：${voicesOf(cause).zh}。需要派发新的 worktree 任务来重做这项改动。`,
  }),
  'merge-worktree-in-use': () => ({
    model: 'A session is at work in its worktree. Merge when it has finished.',
    zh: '有会话正在它的 worktree 中工作，请等其结束后再合并。',
  }),
  'merge-not-committed': ({ cause }, voicesOf) => ({
    model: `Its work could not be committed: ${voicesOf(cause).model}.`,
    zh: `无法提交它的改动：${voicesOf(cause).zh}。`,
  }),
  'merge-conflict': ({ target, files }) => ({
    model:
      `It conflicts with ${target} in ${listOf(files)}. ` +
      'Dispatch a new worktree task, which starts from the target as it is now, to make the change again.',
    zh: `与 ${target} 存在冲突：${chineseListOf(files)}。目标分支未改动。`,
  }),
  'merge-check-failed': ({ ended, files }, voicesOf) => ({
    model: `The check failed on the merged result (${voicesOf(ended).model}). The task changed ${listOf(files)}.`,
    zh: `合并结果未通过检查（${voicesOf(ended).zh}）。目标分支未改动。`,
  }),
  'merge-checkout-dirty': ({ files }) => ({
    model: `The main checkout has uncommitted changes in ${listOf(files)}. The person must commit them or put them aside.`,
    en: `The main checkout has uncommitted changes in ${listOf(files)}. You must commit them or put them aside.`,
    zh: `${chineseListOf(files)} 有未提交的改动，请先提交或暂存。目标分支未改动。`,
  }),
  'merge-files-claimed': ({ files }) => ({
    model: `Another session has claimed ${listOf(files)}. Merge when it has finished.`,
    zh: `${chineseListOf(files)} 已被其他会话认领。目标分支未改动。`,
  }),
  'merge-target-moved': ({ target }) => ({
    model: `${target} moved while the merge was checked. Call merge_task again.`,
    zh: `检查期间 ${target} 有了新提交，需要重新合并。目标分支未改动。`,
  }),

  'kept-in-use': () => ({ model: 'a session is still at work in it', zh: '仍有会话在其中工作' }),
  'kept-uncommitted': ({ files }) => ({
    model: `it holds files that are not committed: ${listOf(files)}`,
    zh: `其中有未提交的文件：${chineseListOf(files)}`,
  }),
  'kept-submodule': ({ files }) => ({
    model: `it holds files in a submodule, which are not committed here: ${listOf(files)}`,
    zh: `其中的子模块有未在此处提交的文件：${chineseListOf(files)}`,
  }),
  'kept-unmerged': ({ target }) => ({
    model: `it holds commits that are not in ${target}`,
    zh: `其中有不在 ${target} 中的提交`,
  }),
  'kept-stray-commit': ({ commit }) => ({
    model: `it holds a commit that is on no branch: ${commit}`,
    zh: `其中有不属于任何分支的提交：${commit}`,
  }),
}
