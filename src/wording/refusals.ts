import type { REFUSALS } from '../protocol/reasons/refusals.ts'
import { teamStays } from './findings.ts'
import type { Language } from '../protocol/views.ts'
import { dollars } from '../util/text.ts'
import { bothOutputs, OLD_FAILURE_OFFER } from './old-failure.ts'
import { lackOf, type Voices, type Wording, untranslated } from './voices.ts'

export const FEATURES_IN_CHINESE = { peers: '同伴', leader: 'Leader', resume: '继续', handoff: '交接' }

const PATH_FLAWS = {
  empty: { model: 'is empty, or has a control character in it', zh: '为空，或含有控制字符' },
  unclosed: { model: 'is a malformed glob: a brace or a bracket is not closed', zh: '不是有效的 glob：括号没有闭合' },
  unsupported: {
    model: 'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',
    zh: '不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”',
  },
  alternatives: {
    model: 'has too many {a,b} alternatives, or has them after a $',
    zh: '的 {a,b} 选项过多，或紧跟在 $ 之后',
  },
}

function offInThisProcess({ model, zh }: Voices): Voices {
  return { model: `Coordination is off in this DSH process. ${model}`, zh: `此 DSH 进程中的协作功能已关闭。${zh}` }
}

export const REFUSAL_WORDING: Wording<typeof REFUSALS> = {
  'host-unusable': ({ members }) => ({
    model: `Coordination is off, because ${lackOf(members).en}.`,
    zh: `协作功能已关闭，因为${lackOf(members).zh}。`,
  }),
  'second-host': ({ file }) =>
    offInThisProcess({
      model:
        `Another DSH process holds ${file}, and only one process can coordinate a home's sessions. ` +
        'Use that process, or stop it and restart this one.',
      zh: `另一个 DSH 进程正持有 ${file}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`,
    }),
  'ledger-damaged': ({ path, place }) =>
    offInThisProcess({
      model:
        `The ledger ${path} is damaged (${place ? `at ${place}` : 'it is not a JSON object'}). ` +
        'It was left as it is. Repair it or move it away, then restart DSH.',
      zh: `账本 ${path} 已损坏（${place ? `位置：${place}` : '不是 JSON 对象'}），文件保持原样。请修复或移走该文件，然后重启 DSH。`,
    }),
  'ledger-newer': ({ path, format }) =>
    offInThisProcess({
      model:
        `The ledger ${path} has format ${format}, from a newer release of this plugin. ` +
        'It was left as it is. Update the plugin and restart DSH.',
      zh: `账本 ${path} 的格式为 ${format}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`,
    }),
  'ledger-unopenable': ({ path, detail }) =>
    offInThisProcess({
      model: `The ledger ${path} cannot be opened: ${detail}`,
      zh: `无法打开账本 ${path}：${detail}`,
    }),
  'ledger-unwritable': ({ path, detail }) => {
    const model = `The ledger ${path} cannot be written (${detail}). Nothing was changed.`
    return {
      model,
      en: `${model} Check the disk's free space and the folder's permissions.`,
      zh: `账本 ${path} 无法写入（${detail}），未做任何更改。请检查磁盘空间和文件夹权限。`,
    }
  },
  'shutting-down': () => ({
    model: 'Coordination is shutting down or restarting. Nothing was changed.',
    zh: '协作功能正在关闭或重启，未做任何更改。',
  }),
  'member-missing': ({ member }) => ({
    model: `This DSH has no usable ${member}. Run /coordination-doctor.`,
    zh: `此 DSH 没有可用的 ${member}。请运行 /coordination-doctor。`,
  }),
  'member-changed': ({ member }) => ({
    model: `DSH's ${member} answered in a shape that this plugin does not know. Run /coordination-doctor.`,
    zh: `DSH 的 ${member} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`,
  }),
  'sandbox-failed': ({ detail }) => ({
    model: `DSH's sandbox could not start the command: ${detail}`,
    zh: `DSH 的沙箱无法启动该命令：${detail}`,
  }),
  'feature-off': ({ feature }) => ({
    model: `The ${feature} feature is off. Turn it on under Plugins > Coordination.`,
    zh: `“${FEATURES_IN_CHINESE[feature]}”功能已关闭。可在“插件 > 多会话协作”中开启。`,
  }),
  'feature-unavailable': ({ feature, members }) => ({
    model: `The ${feature} feature is off, because ${lackOf(members).en}.`,
    zh: `“${FEATURES_IN_CHINESE[feature]}”功能已关闭，因为${lackOf(members).zh}。`,
  }),
  'no-action': () => ({
    model: 'There is no such action, or its feature is off.',
    en: 'This feature is turned off.',
    zh: '该功能已关闭。',
  }),
  'request-malformed': ({ place }) => ({
    model: `The request is malformed at ${place ?? 'its top level'}.`,
    zh: `请求格式有误，位置：${place ?? '顶层'}。`,
  }),

  'no-session': () => ({
    model: 'There is no such session.',
    en: 'This session no longer exists.',
    zh: '该会话已不存在。',
  }),
  'no-task': () => ({ model: 'There is no such task.', en: 'This task no longer exists.', zh: '该任务已不存在。' }),
  'no-price': ({ model }) => ({
    model: `No price is known for ${model ?? 'what this plan has used so far'}, so a budget in money cannot be kept. Use a budget in tokens, or another model.`,
    zh: `${model ?? '该计划此前的用量'} 的价格未知，因此无法遵守金额预算。请改用 token 预算，或换一个模型。`,
  }),
  'budget-too-low': ({ spent, isCost }) => ({
    model: `It has spent ${isCost ? dollars(spent) : `${spent.toLocaleString('en')} tokens`} already, so it would stay paused. Give a budget above that, or 0 for none.`,
    zh: `已用掉 ${isCost ? dollars(spent) : `${spent.toLocaleString('en')} 个 token`}，按此预算仍会暂停。请给出更高的预算，或用 0 表示不限。`,
  }),
  'changed-since-shown': () => ({
    model: 'This has changed since it was shown, so nothing was done. Look at it again.',
    zh: '内容在显示之后已有变化，因此未执行任何操作。请重新查看。',
  }),
  'not-in-diff': () => ({ model: 'That file is not among these changes.', zh: '该文件不在这些改动之中。' }),
  'undo-while-at-work': () => ({
    model: 'This work is still under way, and could write the files again. Stop it first.',
    zh: '这项工作仍在进行，可能再次写入这些文件。请先停止它。',
  }),
  'session-archived': () => ({ model: 'This session is archived.', zh: '该会话已归档。' }),
  'no-working-directory': () => ({ model: 'This session has no working directory.', zh: '该会话没有工作目录。' }),
  'handed-off': () => ({
    model: 'This session has handed off. Its work goes on in its successor.',
    zh: '该会话已交接，工作在后继会话中继续。',
  }),
  'not-interrupted': () => ({
    model: 'There is nothing to continue: no restart has cut this session off.',
    en: 'There is nothing to continue: no restart has cut this session off, or it has already gone on.',
    zh: '无需继续：该会话没有被重启打断，或已经恢复。',
  }),

  'already-handed-off': ({ successor }) => ({
    model: `This session has already handed off. Its work goes on in ${successor}.`,
    zh: `该会话已交接，工作在 ${successor} 中继续。`,
  }),
  'handoff-not-due': () => ({ model: 'No handoff is due in this session.', zh: '该会话目前不需要交接。' }),
  'handoff-of-nothing': () => ({
    model: 'There is nothing to hand off: this session is empty.',
    zh: '没有可交接的内容：该会话是空的。',
  }),
  'handoff-of-reviewer': () => ({
    model: 'A reviewer does not hand off, since a successor would take the briefs for its own work.',
    zh: '审查者不能交接，否则接手的会话会把任务说明当成自己要做的工作。',
  }),
  'handoff-unread': () => ({
    model: 'This session has not yet read the handoff that made it. Hand off after its next turn.',
    zh: '该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。',
  }),
  'handoff-leaves-team': ({ names }) => ({
    model: `Not handed off yet. ${teamStays(names).model} Ask for the handoff again to go on without it.`,
    zh: `尚未交接。${teamStays(names).zh}再次交接即可不带团队继续。`,
  }),
  'next-too-long': ({ length, limit }) => ({
    model: `What to do next is ${length} characters long; the limit is ${limit} (handoffMaxChars).`,
    en:
      `What to do next is ${length} characters long; the limit is ${limit} (handoffMaxChars). ` +
      "Shorten it, or raise the summary's length in the settings.",
    zh: `“下一步做什么”有 ${length} 个字符，上限为 ${limit}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`,
  }),
  'successor-not-made': ({ cause }, voicesOf) => ({
    model: `The successor could not be made, so this session goes on as it was: ${voicesOf(cause).model}`,
    zh: `无法创建后继会话，本会话保持原样：${voicesOf(cause).zh}`,
  }),

  'merge-usage': () => ({
    model:
      'Give the id of one task or plan, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.',
    zh: '请给出一个任务或计划的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。',
  }),
  'no-worktree': ({ task }) => ({
    model: `${task} has no checkout of its own: its changes are in the workspace already.`,
    zh: `${task} 没有自己的检出目录，它的改动已经在工作区中。`,
  }),
  'task-still-open': ({ task, status }) => ({
    model: `${task} is still ${status} in that checkout. Merge once its report has come.`,
    zh: `${task} 在该检出目录中尚未结束，请在收到它的报告后再合并。`,
  }),
  'task-never-started': ({ task }) => ({
    model: `${task} never started, so there is nothing to merge.`,
    zh: `${task} 从未开始，没有可合并的内容。`,
  }),
  'task-in-plan': ({ task, plan }) => ({
    model: `${task} lands on its plan's branch by itself. Merge the plan, ${plan}.`,
    zh: `${task} 会自动并入所属计划的分支。请合并计划 ${plan}。`,
  }),
  'is-reviewer': ({ task, plan }) => ({
    model: `${task} is the reviewer of ${plan}, and has no work of its own. Name ${plan} or one of its tasks.`,
    zh: `${task} 是 ${plan} 的审查者，没有自己的改动。请指定 ${plan} 或其中的任务。`,
  }),
  'task-discarded': ({ task }) => ({
    model: `${task} was cancelled or discarded, and has no work to merge. An amendment brings a task back.`,
    zh: `${task} 已被取消或丢弃，没有可合并的改动。修改任务即可将其恢复。`,
  }),
  'add-to-merged': ({ plan }) => ({
    model: `${plan} is merged, so it takes no more tasks. Dispatch a new plan.`,
    en: `${plan} is merged, so it takes no more tasks. Ask its Leader for a new plan.`,
    zh: `${plan} 已合并，不能再添加任务。请让 Leader 新建一个计划。`,
  }),
  'plan-full': ({ open, limit }) => ({
    model: `A plan can have ${limit} open tasks, and this one has ${open}. Add more when some have ended.`,
    zh: `一个计划最多有 ${limit} 个未结束的任务，该计划已有 ${open} 个。请等部分任务结束后再添加。`,
  }),
  'amend-merged': ({ task }) => ({
    model: `${task} is merged, so it can no longer be changed. Further work needs a new task.`,
    zh: `${task} 已合并，无法再修改。后续工作请新建任务。`,
  }),
  'amend-not-kept': ({ task }) => ({
    model: `The work or the brief of ${task} is no longer kept, so it has to be dispatched anew.`,
    zh: `${task} 的改动或任务说明已不再保留，需要重新派发。`,
  }),
  'amend-archived': ({ task }) => ({
    model: `The worker of ${task} is archived. The person must bring it back first.`,
    en: `The worker of ${task} is archived. Bring it back first.`,
    zh: `${task} 的执行会话已归档，请先取消归档。`,
  }),
  'amend-owner-first': ({ task }) => ({
    model: `Its checkout was discarded with ${task}. Take that task up again first.`,
    zh: `它的检出目录已随 ${task} 一起丢弃，请先恢复那个任务。`,
  }),
  'discard-merged': ({ task }) => ({
    model: `${task} is merged, so it cannot be discarded. A new task can revert it.`,
    zh: `${task} 已合并，无法丢弃。可以新建任务来撤销它。`,
  }),
  'not-left-out': ({ task, path }) => ({
    model: `${task} has no left-out file ${path} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,
    zh: `${task} 没有可以纳入的被排除文件 ${path}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`,
  }),
  'no-commit': ({ task }) => ({
    model: `The plugin makes no commit for ${task}, so it has no commit message. Only a task with a checkout of its own has one, unless it is research.`,
    zh: `插件不会为 ${task} 创建提交，因此它没有提交说明。只有带独立检出目录的非调研任务才有。`,
  }),
  'message-not-taken': ({ output }) => ({
    model: `The repository's commit-msg hook refuses that message, so nothing was changed. ${output}`.trim(),
    zh: `仓库的 commit-msg 钩子拒绝了这条提交说明，因此未作任何更改。${output}`,
  }),
  'no-old-failure': () => ({
    model: 'No check of this work is known to fail without the work too, so there is nothing to land over.',
    zh: '没有发现哪个检查在不含这些改动时也未通过，因此无需按存疑处理。',
  }),
  'merge-refused': ({ why, output, log, baseOutput, isPublishing }, voicesOf) => {
    const outputs = baseOutput === undefined ? untranslated(output) : bothOutputs({ output, baseOutput })
    const offer = baseOutput !== undefined && why.code === 'merge-check-failed' ? OLD_FAILURE_OFFER : untranslated('')
    const text = (sentence: string, rest: string, language: Language = 'en'): string =>
      [sentence, outputs[language], log && rest + log, offer[language]].filter(Boolean).join('\n')
    const { model, en, zh } = voicesOf(why)
    return {
      model: text(model, 'All output: '),
      en: text(`Not ${isPublishing ? 'published' : 'merged'}. ${en}`, 'All output: '),
      zh: text(`未${isPublishing ? '发布' : '合并'}。${zh}`, '完整输出：', 'zh'),
    }
  },

  'release-needs-path': () => ({
    model: 'Give a path: /release <path>. /claims lists them.',
    zh: '请给出路径：/release <路径>。可用 /claims 查看。',
  }),
  'nobody-holds': ({ path }) => ({
    model: `Nobody holds ${path}. /claims lists what is held.`,
    zh: `没有会话持有 ${path}。可用 /claims 查看已认领的文件。`,
  }),
  'path-unusable': ({ path, flaw }) => ({
    model: `"${path}" ${PATH_FLAWS[flaw].model}. Nothing was changed.`,
    zh: `“${path}”${PATH_FLAWS[flaw].zh}。未做任何更改。`,
  }),
  'path-outside': ({ path, workspace }) => ({
    model: `"${path}" is outside the workspace ${workspace}. Nothing was changed.`,
    zh: `“${path}”不在工作区 ${workspace} 内。未做任何更改。`,
  }),
}
