import type { CAUSES, IncludeFlaw, Obstacle } from '../protocol/reasons/causes.ts'
import { chineseListOf, listOf, type Voices, type Wording } from './voices.ts'

function includeFlaw(flaw: IncludeFlaw, detail: string): Voices {
  return {
    'not-text': {
      model: 'it is not a plain UTF-8 text file of at most 20 kB',
      zh: '它不是 20 kB 以内的普通 UTF-8 文本文件',
    },
    pattern: {
      model: `the line \`${detail}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,
      zh: `\`${detail}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`,
    },
    'too-large': {
      model: `it names more than 200 MB or 5,000 files, among them ${detail}`,
      zh: `它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${detail}`,
    },
    link: {
      model: `it names ${detail}, which is a link out of the repository`,
      zh: `它指定的 ${detail} 是指向仓库之外的链接`,
    },
  }[flaw]
}

const OBSTACLES: Readonly<Record<Obstacle, Voices>> = {
  'not-started': {
    model:
      "DSH could not start it. If DSH's sandbox does not work on this machine, dispatch from a Leader with Full access",
    zh: 'DSH 无法启动它。如果 DSH 的沙箱在这台机器上不可用，请改由拥有完全访问权限的 Leader 派发',
  },
  sandbox: {
    model:
      "DSH's sandbox does not allow what it does. Choose a command that stays inside the checkout, or give the worker's session Full access, or dispatch from a Leader that has it",
    zh: 'DSH 的沙箱不允许它的操作。请换用只在检出目录内操作的命令，或给执行会话完全访问权限，或改由拥有该权限的 Leader 派发',
  },
  'read-only': {
    model:
      "the worker may only read, so the check has failed without it. Let the worker's session write, or dispatch from a Leader that may",
    zh: '执行会话只有只读权限，因此检查在缺少它的情况下失败了。请允许该会话写入，或改由有写入权限的 Leader 派发',
  },
  'not-installed': {
    model: "a program that it needs is not installed, or is not on DSH's PATH. Install that, or choose another command",
    zh: '它用到的程序没有安装，或不在 DSH 的 PATH 中。请安装该程序，或换用其他命令',
  },
  'disk-full': { model: 'the disk is full. Make room on it', zh: '磁盘已满。请先腾出空间' },
}

const NO_TERMINAL: Voices = {
  model: 'It has no terminal, so it must ask no question, and must not go on running like a server or a watcher. ',
  zh: '它没有终端，因此不能提问，也不能像服务器或监视进程那样一直运行。',
}

export const CAUSE_WORDING: Wording<typeof CAUSES> = {
  verbatim: ({ text }) => ({ model: text, zh: text }),
  'git-failed': ({ command, timedOut, output }) => ({
    model: `git ${command} ${timedOut ? 'timed out' : 'failed'}: ${output}`,
    zh: `git ${command} ${timedOut ? '超时' : '失败'}：${output}`,
  }),
  'repository-gone': ({ path }) => ({
    model: `${path} is no longer a git repository`,
    zh: `${path} 已不再是 git 仓库`,
  }),
  'branch-gone': ({ branch }) => ({
    model: `the target branch ${branch} was renamed or deleted, or never made here, and must be there under that name`,
    zh: `目标分支 ${branch} 已被重命名或删除，或尚未在本地创建，需要存在该名称的分支`,
  }),
  'branch-changed': ({ branch }) => ({
    model: `somebody else has committed to the branch ${branch}, which must be renamed so that those commits are not lost`,
    zh: `有人向分支 ${branch} 提交过，需要先重命名该分支，以免丢失这些提交`,
  }),
  'branch-checked-out': ({ branch, path }) => ({
    model: `the branch ${branch} is checked out in ${path}, which must switch to another branch`,
    zh: `分支 ${branch} 正在 ${path} 中被检出，需要先切换到其他分支`,
  }),
  'worktree-gone': ({ branch, path }) => ({
    model: `git has ${branch} checked out in ${path}, which is gone, and needs \`git worktree repair\` in its new place or else \`git worktree prune\``,
    zh: `git 记录 ${branch} 检出在 ${path}，但该目录已不存在，请在它的新位置运行 \`git worktree repair\`，或运行 \`git worktree prune\``,
  }),
  'branch-in-the-way': ({ path }) => ({
    model: `${path} has a branch named dsh, beside which git cannot make the plugin's branches dsh/<id>, so it must be renamed, as with \`git branch --move dsh dsh-old\``,
    zh: `${path} 中有名为 dsh 的分支，git 因此无法创建插件的 dsh/<id> 分支，需要先重命名，例如 \`git branch --move dsh dsh-old\``,
  }),
  'folder-not-committed': ({ folder, target }) => ({
    model: `${folder} is not a committed folder of ${target}, so a task's checkout does not have it.`,
    zh: `${folder} 不是 ${target} 中已提交的文件夹，因此任务的检出目录中没有它。`,
  }),
  'include-unusable': ({ flaw, detail }) => ({
    model: `.worktreeinclude cannot be used: ${includeFlaw(flaw, detail).model}`,
    zh: `无法使用 .worktreeinclude：${includeFlaw(flaw, detail).zh}`,
  }),
  'setup-failed': ({ command, ended, output, log }, voicesOf) => {
    const hint = ended.code === 'timed-out-after' ? NO_TERMINAL : { model: '', zh: '' }
    return {
      model: `the set-up \`${command}\` failed (${voicesOf(ended).model}). ${hint.model}${log ? `All of its output is in ${log}. ` : ''}It printed${output ? `:\n${output}` : ' nothing.'}`,
      zh: `准备命令 \`${command}\` 失败（${voicesOf(ended).zh}）。${hint.zh}${log ? `完整输出见 ${log}。` : ''}${output ? `它的输出：\n${output}` : '它没有任何输出。'}`,
    }
  },
  'cannot-run': ({ what, command, why, output }) => ({
    model: `the ${what === 'setup' ? 'set-up' : 'check'} \`${command}\` cannot run here: ${OBSTACLES[why].model}. The error is:\n${output}`,
    zh: `${what === 'setup' ? '准备命令' : '检查命令'} \`${command}\` 无法在这里运行：${OBSTACLES[why].zh}。错误信息：\n${output}`,
  }),
  'signing-failed': ({ output }) => ({
    model: `the commits could not be signed, and nothing goes out unsigned: ${output}`,
    zh: `无法为提交签名，而未签名的提交不会交付：${output}`,
  }),
  'own-program': ({ keys }) => ({
    model: `the repository's own git configuration names a program in ${listOf(keys)}. A session can write that file, so the program is not run outside the sandbox. The setting belongs in the global git configuration`,
    zh: `仓库自己的 git 配置在 ${chineseListOf(keys)} 中指定了程序。会话可以改写该文件，因此不会在沙箱之外运行它。请将该设置移到 git 的全局配置中`,
  }),
  'disk-full': () => ({
    model: "the disk that holds DSH's home or the repository is full. Make room on it.",
    zh: 'DSH 主目录或仓库所在的磁盘已满。请先腾出空间。',
  }),
  'name-unreadable': ({ path }) => ({
    model: `the name of ${path} is not UTF-8, and must be changed`,
    zh: `${path} 的文件名不是 UTF-8，需要重命名`,
  }),
  'conflict-unresolved': ({ files }) => ({
    model: `conflict markers are left in ${listOf(files)}`,
    zh: `${chineseListOf(files)} 中仍有冲突标记`,
  }),
  'model-not-offered': ({ model, setting }) => ({
    model: `DSH does not offer the model ${model}. Another must be chosen${setting ? ` in the setting ${setting}` : ''}.`,
    zh: `DSH 未提供模型 ${model}。${setting ? `请在设置 ${setting} 中另选一个，或将其清空` : '请另选一个'}。`,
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
