/**
 * This file words the report of `/coordination-doctor`. The report holds counts, versions and these words, but no title
 * and no path.
 */
import { counted } from '../util/text.ts'
import { FEATURES_IN_CHINESE } from './refusals.ts'
import { lackOf, type Localized } from './voices.ts'

/** Each key is the English name of a check, and its value is the Chinese name. */
const CHECK_NAMES = {
  ...FEATURES_IN_CHINESE,
  settings: '设置',
  ledger: '账本',
  copies: '副本',
  'earlier plugins': '旧插件',
  'recent problems': '最近的问题',
  'DSH release': 'DSH 版本',
  'session list': '会话列表',
  'session log': '会话日志',
  'session events': '会话事件',
  'session loading': '会话加载',
  'session state': '会话状态',
  'context size': '上下文大小',
  'token usage': 'token 用量',
  tools: '工具',
  models: '模型',
  workspaces: '工作区',
  'permission presets': '权限预设',
  'Leader preset': 'Leader 预设',
  shell: 'shell',
  git: 'git',
  checkouts: '检出目录',
  reminders: '提醒',
  credentials: '凭据',
  'optional members': '可选成员',
}

export type CheckName = keyof typeof CHECK_NAMES

const both = (en: string, zh: string): Localized => ({ en, zh })

/** The trial of worktrees has these steps. */
const TRIAL_STEPS = {
  checkout: both('making a checkout', '创建检出目录'),
  save: both('saving the work', '保存改动'),
  check: both('running a check', '运行检查'),
  move: both('moving the branch', '移动分支'),
}

export type TrialStep = keyof typeof TRIAL_STEPS

export function checkLine(status: string, name: CheckName, detail: Localized): Localized {
  const mark = status.padEnd(4)
  return both(`${mark}  ${name}: ${detail.en}`, `${mark}  ${CHECK_NAMES[name]}：${detail.zh}`)
}

export function doctorVerdict(failed: number, all: number): Localized {
  if (failed === 0) return both('No check failed.', '所有检查均未失败。')
  return both(`${failed} of ${all} checks failed.`, `${all} 项检查中有 ${failed} 项失败。`)
}

/** The checks of the plugin's own state give these details. */
export const PLUGIN_DETAILS = {
  on: both('on', '已开启'),
  turnedOff: both('turned off', '已关闭'),
  withoutLedger: both('does nothing without the ledger', '没有账本，无法工作'),
  unavailable: (members: readonly string[]) =>
    both(`off, because ${lackOf(members).en}`, `已关闭，因为${lackOf(members).zh}`),

  understood: both('understood', '有效'),
  noMapping: both('not a mapping, so all have their defaults', '不是键值映射，因此全部使用默认值'),
  wrongSettings: (keys: readonly string[], unknown: number) =>
    both(
      `wrong values: ${keys.join(', ') || 'none'}; unknown keys: ${unknown}`,
      `值有误：${keys.join('、') || '无'}；未知的键：${unknown} 个`,
    ),

  copiesSound: (folders: number, megabytes: string, lost: number) =>
    both(
      `${counted(folders, 'folder')}, ${megabytes} MB, ${counted(lost, 'lost version')} to restore`,
      `${folders} 个文件夹，${megabytes} MB，${lost} 个丢失的版本待恢复`,
    ),
  copiesLacking: (state: Localized, gaps: readonly Localized[]) =>
    both(`${state.en}. ${gaps.map(({ en }) => en).join(' ')}`, `${state.zh}。${gaps.map(({ zh }) => zh).join('')}`),
  largeFiles: (files: number, megabytes: number) =>
    both(
      `There is no copy of ${counted(files, 'file')} that ${files === 1 ? 'is' : 'are'} larger than ${megabytes} MB or cannot be read.`,
      `有 ${files} 个文件大于 ${megabytes} MB 或无法读取，没有副本。`,
    ),

  ledgerNotOpened: both('not opened, and left as it is', '未打开，保持原样'),
  ledgerHeld: both(
    'another DSH process holds it; use that one, or stop it and restart this one',
    '被另一个 DSH 进程持有；请改用那个进程，或停止它后重启本进程',
  ),
  ledgerDamaged: both(
    'damaged, and left as it is; repair it or move it away, then restart DSH',
    '已损坏，保持原样；请修复或移走它，然后重启 DSH',
  ),
  ledgerNewer: both(
    'written by a newer release, and left as it is; update the plugin and restart DSH',
    '由更新的版本写入，保持原样；请升级插件，然后重启 DSH',
  ),
  ledgerUnopenable: (code: string | undefined) =>
    both(`cannot be opened (${code ?? 'no code'})`, `无法打开（${code ?? '无错误码'}）`),
  ledgerUnwritable: (code: string | undefined) =>
    both(`cannot be written (${code ?? 'no code'})`, `无法写入（${code ?? '无错误码'}）`),
  ledgerReadOnly: both('cannot be written (read-only)', '无法写入（只读）'),
  ledgerSound: ({
    format,
    bytes,
    tasks,
    mail,
    claims,
  }: Record<'format' | 'bytes' | 'tasks' | 'mail' | 'claims', number>) =>
    both(
      `format ${format}, ${bytes} bytes, writable; open tasks: ${tasks}, undelivered messages: ${mail}, claims: ${claims}`,
      `格式 ${format}，${bytes} 字节，可写；未结束的任务：${tasks}，未送达的消息：${mail}，认领：${claims}`,
    ),

  noneInstalled: both('none installed', '未安装'),
  earlierPlugins(plugins: readonly { readonly name: string; readonly enabled: boolean }[]): Localized {
    const names = (mark: string): string[] => plugins.map(({ name, enabled }) => (enabled ? name : name + mark))
    return both(
      `${names(' (disabled)').join(', ')}; remove with: dsh plugin --profile web remove <name>`,
      `${names('（已禁用）').join('、')}；移除命令：dsh plugin --profile web remove <名称>`,
    )
  },
  noProblems: both('none', '无'),
  problems: (count: number) => both(`${count}, shown on the settings card`, `${count} 个，显示在设置卡片上`),
}

/** The checks of DSH give these details. */
export const HOST_DETAILS = {
  noAnswer: (seconds: number) => both(`no answer in ${seconds} s`, `${seconds} 秒内没有响应`),
  threw: (label: string) => both(`${label}; DSH's terminal has the whole message`, `${label}；完整信息见 DSH 的终端`),
  lacking: (members: readonly string[]) => both(`no usable ${members.join(', ')}`, `没有可用的 ${members.join('、')}`),
  listed: (count: number) => both(`${count} listed`, `共 ${count} 个`),

  tested: both('tested', '已测试'),
  untested: (releases: readonly string[]) =>
    both(
      `this one was never tested; the tests ran on ${releases.join(', ')}`,
      `此版本未经测试；测试过的版本：${releases.join('、')}`,
    ),

  sessions: (stored: number, loaded: number) =>
    both(`${stored} stored, ${loaded} loaded`, `已存储 ${stored} 个，已加载 ${loaded} 个`),
  logUnreadable: both('this session was saved, but cannot be read back', '本会话已保存，但无法读回'),
  logOfNobody: both('DSH has a log for an id that no session has', 'DSH 为不存在的会话 id 返回了日志'),
  logRead: (events: number) => both(`${events} events read back`, `读回了 ${events} 个事件`),
  eventsMissed: both('the plugin has missed some', '插件漏掉了部分事件'),
  eventsFollowed: (turns: number) => both(`all followed; turns: ${turns}`, `全部已跟踪；轮数：${turns}`),
  answers: both('answers', '有响应'),
  sessionState: (queued: number, background: number, on: { goal: boolean; planMode: boolean }) =>
    both(
      `${queued} queued, ${background} in the background, goal ${on.goal ? 'on' : 'off'}, plan mode ${on.planMode ? 'on' : 'off'}`,
      `排队 ${queued} 条，后台 ${background} 项，目标${on.goal ? '开启' : '关闭'}，计划模式${on.planMode ? '开启' : '关闭'}`,
    ),
  tokens: (count: number) => both(`${count} tokens`, `${count} 个 token`),
  contextUnknown: both('unknown, so no handoff is offered', '未知，因此不会建议交接'),
  usage: (requests: number, { input, cached, output }: Record<'input' | 'cached' | 'output', number>) =>
    both(
      `requests: ${requests}, input: ${input}, cached: ${cached}, output: ${output}`,
      `请求：${requests}，输入：${input}，缓存命中：${cached}，输出：${output}`,
    ),
  usageUnknown: (unmeasured: number, requests: number) =>
    both(`unknown for ${unmeasured} of ${requests} requests`, `${requests} 次请求中有 ${unmeasured} 次未知`),
  toolAdded: both('one was added and taken away', '已试添加并移除一个'),
  modelUnlisted: (count: number) =>
    both(`${count} listed, and this session's is not among them`, `共 ${count} 个，其中没有本会话的模型`),

  presetListed: both('listed by DSH', 'DSH 已列出'),
  presetUnlisted: both('DSH does not list it, or lists it as broken', 'DSH 未列出它，或将其标为损坏'),
  presetRowsLeftOut: (rows: readonly string[]) =>
    both(
      `works without these rows, which DSH cannot load: ${rows.join(', ')}`,
      `可用，但缺少以下 DSH 无法加载的行：${rows.join('、')}`,
    ),
  ending: (exitCode: number | null, timedOut: boolean) =>
    timedOut ? both('timed out', '超时') : both(`exit code ${exitCode}`, `退出码 ${exitCode}`),
  shellRuns: both('runs a command in the sandbox', '可以在沙箱中运行命令'),
  shellFails: (command: string, ending: Localized) =>
    both(`"${command}" gave: ${ending.en}`, `“${command}”的结果：${ending.zh}`),
  gitFails: (ending: Localized) =>
    both(
      `does not run (${ending.en}); checkouts, merges, git_init and git_clone_url need it`,
      `无法运行（${ending.zh}）；检出目录、合并、git_init 和 git_clone_url 都需要它`,
    ),
  sandboxFails: both(
    "DSH's sandbox cannot start a command; Full access needs no sandbox, and DSH's terminal has the whole message",
    'DSH 的沙箱无法启动命令；完全访问权限不需要沙箱，完整信息见 DSH 的终端',
  ),
  trialPassed: both(
    'a save, a check and a move work in a scratch repository',
    '在临时仓库中，保存、检查和移动分支均正常',
  ),
  trialFailed: (step: TrialStep, cause: Localized) =>
    both(`${TRIAL_STEPS[step].en} failed: ${cause.en}`, `${TRIAL_STEPS[step].zh}失败：${cause.zh}`),
  reminders: (count: number) => both(`${count} set`, `已设置 ${count} 个`),
  credentials: (count: number) => both(`${count} known to the mask`, `${count} 个会被遮蔽`),
  allThere: both('all there', '齐全'),
  missing: (members: readonly string[]) => both(`missing: ${members.join(', ')}`, `缺少：${members.join('、')}`),
}
