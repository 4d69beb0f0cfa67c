import type { PUBLISH_REASONS, RemoteFailure } from '../protocol/reasons/publishing.ts'
import { chineseListOf, listOf, type Reader, type Voices, type Wording } from './voices.ts'

function remoteFailure(why: RemoteFailure, url: string): Voices {
  return {
    unreachable: { model: `${url} cannot be reached.`, zh: `无法连接到 ${url}。` },
    silent: { model: `${url} did not answer in time.`, zh: `${url} 没有及时响应。` },
    'asks-login': {
      model: `${url} asks for a login, and nothing can be typed here. Git needs a credential helper or an ssh agent that has it.`,
      zh: `${url} 要求登录，而这里无法输入。git 需要存有该登录信息的凭据助手或 ssh agent。`,
    },
    'refuses-login': { model: `${url} refused the login.`, zh: `${url} 拒绝了登录。` },
    rejects: { model: `${url} rejected the push.`, zh: `${url} 拒绝了推送。` },
    other: { model: `Git failed at ${url}.`, zh: `git 访问 ${url} 时失败。` },
  }[why]
}

export const PUBLISH_WORDING: Wording<typeof PUBLISH_REASONS> = {
  'publish-usage': () => ({
    model: 'Usage: /publish <task or plan> [<branch>] [--remote <name>] [--draft] [--take-in]',
    zh: '用法：/publish <任务或计划> [<分支>] [--remote <名称>] [--draft] [--take-in]',
  }),
  'publish-impossible': ({ cause }, voicesOf) => ({
    model: `It cannot be published now: ${voicesOf(cause).model}.`,
    zh: `现在无法发布：${voicesOf(cause).zh}。`,
  }),
  'publish-no-remote': ({ asked, remotes }) => {
    if (remotes.names.length === 0)
      return {
        model: 'The repository has no remote. `git remote add` adds one.',
        zh: '该仓库没有远程仓库，可用 `git remote add` 添加。',
      }
    return {
      model: `The repository has no remote ${asked ?? 'origin'}. Name one of these: ${listOf(remotes)}.`,
      zh: `该仓库没有远程仓库 ${asked ?? 'origin'}。请指定以下之一：${chineseListOf(remotes)}。`,
    }
  },
  'publish-url-unfit': ({ remote, url }) => ({
    model: `The remote ${remote} is ${url}. Work is published only over https or ssh, or over http to this machine.`,
    zh: `远程仓库 ${remote} 的地址是 ${url}。只能通过 https、ssh 或指向本机的 http 发布。`,
  }),
  'publish-url-unseen': ({ task, remote, url }) => ({
    model: `The person has not yet seen that ${remote} is ${url}, so nothing was sent. They can type /publish ${task}.`,
    en: `This would push to ${url} (${remote}), which is new for this repository. Nothing was sent. If the address is right, type the same /publish ${task} command again.`,
    zh: `这将推送到 ${url}（${remote}），该地址对此仓库而言是新的。尚未发送任何内容。若地址无误，请再次输入同一条 /publish ${task} 命令。`,
  }),
  'publish-bad-branch': ({ branch }) => ({
    model: `“${branch}” cannot be the name of a branch.`,
    zh: `“${branch}”不能用作分支名。`,
  }),
  'publish-to-target': ({ target }) => ({
    model: `${target} is the target, which is never pushed to. Name another branch.`,
    zh: `${target} 是目标分支，不会向它推送。请指定其他分支。`,
  }),
  'publish-elsewhere': ({ remote, branch, url }) => ({
    model: `It is published as ${branch} on ${remote} (${url}), and further work can only go there.`,
    zh: `它已作为 ${branch} 发布到 ${remote}（${url}），后续改动只能推送到那里。`,
  }),
  'publish-no-target': ({ url, target }) => ({
    model: `${url} has no branch ${target} to open a pull request against. Push that branch first, or choose another as the review's Target branch.`,
    zh: `${url} 上没有分支 ${target}，无法向它发起拉取请求。请先推送该分支，或在审阅页的“目标分支”中另选一个。`,
  }),
  'publish-branch-exists': ({ task, branch }) => ({
    model: `The remote has a branch ${branch} already, which stays as it is. Give another branch.`,
    en: `The remote has a branch ${branch} already, which stays as it is. Name another, as in /publish ${task} <branch>.`,
    zh: `远程仓库已有分支 ${branch}，它保持不变。请另取一个名称，例如 /publish ${task} <分支>。`,
  }),
  'publish-needs-unpushed': ({ target, commits }) => ({
    model: `The work does not fit or pass on the remote's ${target} without these commits of the person's, which are not pushed: ${listOf(commits)}. They must get there first.`,
    en: `The work does not fit or pass on the remote's ${target} without these commits of yours, which are not pushed: ${listOf(commits)}. They must get there first.`,
    zh: `缺少你尚未推送的以下提交时，改动无法应用到远程的 ${target} 上或无法通过检查：${chineseListOf(commits)}。需要先让它们进入该分支。`,
  }),
  'publish-others-pushed': ({ task, branch, commits }) => ({
    model: `Others have pushed to ${branch}: ${listOf(commits)}. Call publish_task again, whose card asks the person about them.`,
    en: `Others have pushed to ${branch}: ${listOf(commits)}. To take those commits in and run the checks on their code, publish from the review, or type /publish ${task} --take-in.`,
    zh: `其他人向 ${branch} 推送了提交：${chineseListOf(commits)}。如要纳入这些提交并对其代码运行检查，请在审阅页中发布，或输入 /publish ${task} --take-in。`,
  }),
  'publish-conflict': ({ branch }) => ({
    model: `It conflicts with what the remote's ${branch} has gained. That is being resolved now. Publish again when its next report has come.`,
    zh: `与远程分支 ${branch} 的新提交存在冲突。执行会话正在解决，请在收到下一份报告后再次发布。`,
  }),
  'publish-conflict-stays': ({ branch, files }) => ({
    model: `It conflicts with the remote's ${branch} in ${listOf(files)}, and no worker could be given that. Put the task right with amend_task.`,
    en: `It conflicts with the remote's ${branch} in ${listOf(files)}, and no worker could be given that. Request changes to put it right.`,
    zh: `与远程分支 ${branch} 存在冲突：${chineseListOf(files)}，且无法交给执行会话处理。请通过“请求修改”来解决。`,
  }),
  'publish-doubtful': ({ task, doubts }, voicesOf) => {
    const all = (reader: Reader): string => doubts.map(doubt => voicesOf(doubt)[reader]).join(' ')
    return {
      model: `It is doubtful. ${all('model')} The person can publish it anyway, by typing /publish ${task}.`,
      en: `It is doubtful. ${all('en')} To publish it anyway, publish again from the review, or type /publish ${task}.`,
      zh: `结果存疑。${all('zh')}如仍要发布，请在审阅页中再次发布，或输入 /publish ${task}。`,
    }
  },
  'publish-changed': () => ({
    model:
      'Its work, its doubts or its remote are not what the approval card showed. Call publish_task again, for a new card.',
    en: 'Its work, its doubts or its remote have changed meanwhile. Look at it again, and publish anew.',
    zh: '它的改动、存疑之处或远程仓库在此期间有了变化，请重新查看后再发布。',
  }),
  'publish-in-use': () => ({
    model: 'A session is at work in its checkout. Publish when it has finished.',
    zh: '有会话正在它的检出目录中工作，请等其结束后再发布。',
  }),
  'publish-merged': ({ target }) => ({
    model: `${target} has all of the work already, so there is nothing to publish.`,
    zh: `${target} 已包含全部改动，没有可发布的内容。`,
  }),
  'publish-request-merged': () => ({
    model: 'Its pull request has been merged meanwhile. Publishing again puts the later work into a new one.',
    zh: '它的拉取请求在此期间已被合并。再次发布会把之后的改动放入新的拉取请求。',
  }),
  'merge-published': ({ task, branch, target }) => ({
    model: `${task} is published as ${branch}, and merging it here as well would put its work into ${target} twice. It is to be merged on the forge, and then pulled. It can be merged here once “See if it is merged” has found its pull request closed.`,
    zh: `${task} 已作为 ${branch} 发布，再在本地合并会使其改动两次进入 ${target}。请在代码托管平台上合并后再拉取。若“查看是否已合并”发现其拉取请求已关闭，则可以在本地合并。`,
  }),
  'merge-pull-first': ({ target }) => ({
    model: `Its pull request is merged, and the local ${target} does not have that yet, so merging here would bring the same work twice. Publish the rest, or pull first.`,
    zh: `它的拉取请求已合并，但本地的 ${target} 还没有这次合并，此时在本地合并会使相同的改动进入两次。请发布其余改动，或先拉取。`,
  }),
  'publish-not-published': () => ({ model: 'It has not been published.', zh: '它尚未发布。' }),
  'publish-lfs-elsewhere': () => ({
    model:
      'The work has Git LFS files, and the repository names a server of its own for those, to which the plugin sends nothing. The branch has to be pushed by hand.',
    zh: '改动中含有 Git LFS 文件，而仓库为其另行指定了服务器，插件不会向那里发送任何内容。需要手动推送该分支。',
  }),
  'publish-request-closed': () => ({
    model: 'Its pull request is no longer open. Publishing again opens a new one.',
    zh: '它的拉取请求已不再开放。再次发布会新建一个。',
  }),
  'publish-not-opened': ({ program, output }) => ({
    model: `${program} failed at the pull request, and publishing again tries that anew: ${output}`,
    zh: `${program} 处理拉取请求时失败，再次发布会重试：${output}`,
  }),
  'remote-failed': ({ why, url, output }) => {
    const [{ model, zh }, said] = [remoteFailure(why, url), output && `\n${output}`]
    return { model: model + said, zh: zh + said }
  },
}
