import type { CAUSES } from '../protocol/reasons/causes.ts'
import type { Wording } from './voices.ts'

const DAMAGE_IN_CHINESE = {
  gone: '已不存在',
  'half made': '只创建了一半',
  'half removed': '只删除了一半',
  emptied: '已被清空',
}

export const CAUSE_WORDING: Wording<typeof CAUSES> = {
  verbatim: ({ text }) => ({ model: text, zh: text }),
  'git-failed': ({ command, timedOut, output }) => ({
    model: `git ${command} ${timedOut ? 'timed out' : 'failed'}: ${output}`,
    zh: `git ${command} ${timedOut ? '超时' : '失败'}：${output}`,
  }),
  'worktree-damaged': ({ damage }) => ({
    model: `the worktree is ${damage}, and its missing files would count as deleted`,
    zh: `worktree ${DAMAGE_IN_CHINESE[damage]}，缺失的文件会被当作已删除`,
  }),
  'worktree-off-branch': ({ branch }) => ({
    model: `the worktree is no longer on its branch ${branch}`,
    zh: `worktree 已不在它的分支 ${branch} 上`,
  }),
  'worktrees-folder-is-link': ({ folder }) => ({
    model: `${folder} is a link. Remove it, so that worktrees stay in the repository.`,
    zh: `${folder} 是一个链接。请删除它，使 worktree 留在仓库内。`,
  }),
  'folder-not-committed': ({ folder, target }) => ({
    model: `${folder} is not a committed folder of ${target}, so a worktree does not have it.`,
    zh: `${folder} 不是 ${target} 中已提交的文件夹，因此 worktree 中没有它。`,
  }),
  'no-preset-for-worker': () => ({
    model: "No permission preset is as narrow as this Leader's, so no worker can be made for it.",
    zh: '没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。',
  }),
  'no-preset-for-successor': () => ({
    model: "no permission preset is as narrow as this session's",
    zh: '没有哪个权限预设与本会话的权限同样严格',
  }),
  'no-folder-for-successor': () => ({ model: 'this session has no working directory', zh: '本会话没有工作目录' }),
}
