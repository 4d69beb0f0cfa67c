/** The approval cards for a new plan, and for changing or ending a task or a plan. */
import type { DeliveryKind } from '../protocol/publishing.ts'
import type { BothRuns } from '../protocol/reasons/old-failure.ts'
import { type Few, fewOf } from '../protocol/reasons/table.ts'
import type { TaskKind } from '../protocol/views.ts'
import { counted, dollars } from '../util/text.ts'
import {
  barred,
  lines,
  messageLine,
  onOneLine,
  sentences,
  type TaskFacts,
  type Titled,
  titlesOf,
  tokens,
} from './cards.ts'
import { leftBehindLine, retryLine } from './leader-approvals.ts'
import { bothOutputs } from './old-failure.ts'
import { pullRequestLine } from './pull-request.ts'
import { kindLine, reviewerLine } from './review.ts'
import { picturesLine, type SharedFacts, sharedPart, uncommittedLine } from './sharing.ts'
import { STATUS_IN_CHINESE } from './labels.ts'
import { chineseListOf, listOf, type Localized } from './voices.ts'

export interface PlanFacts {
  readonly title: string
  /** The card is for more tasks of this plan, which has these already. */
  readonly joins?: { readonly id: string; readonly tasks: readonly (Titled & { readonly key: string | undefined })[] }
  readonly isPaused?: boolean | undefined
  readonly workspace: string
  readonly target: string
  readonly deliver?: DeliveryKind | undefined
  /** A pull request would go to this address. */
  readonly url?: string | undefined
  readonly setup: string | undefined
  readonly teardown?: string | undefined
  readonly check?: string | undefined
  readonly included: readonly string[]
  readonly leftBehind?: readonly string[]
  readonly uncommitted?: readonly string[]
  readonly shared?: SharedFacts | undefined
  readonly model: string
  readonly retryModel?: string | undefined
  /** This is the reviewer's model. */
  readonly reviewer?: string | undefined
  readonly permission: string
  readonly maxWorkers: number
  readonly budget?: number | undefined
  readonly costBudget?: number | undefined
  readonly taskBudget: number | undefined
  readonly tasks: readonly {
    readonly key: string
    readonly title: string
    readonly brief: string
    readonly commitMessage?: string | undefined
    readonly kind?: TaskKind | undefined
    readonly after: readonly string[]
    readonly check: string | undefined
    readonly model: string | undefined
    readonly pictures?: readonly string[] | undefined
  }[]
}

/** The plugin's facts on all tasks come first, and the briefs after them. */
export function planCard(plan: PlanFacts): Localized {
  const { title, workspace, target, model, permission, maxWorkers, budget, costBudget, taskBudget, tasks, joins } = plan
  const [check, setup, teardown] = [plan.check, plan.setup, plan.teardown].map(onOneLine)
  const included = plan.included.length > 0 ? fewOf(plan.included) : undefined
  const leftBehind = leftBehindLine(plan.leftBehind)
  const ending = plan.deliver === 'pull_request' ? pullRequestLine(plan.url) : undefined
  const earlier = (name: string): string =>
    `“${joins?.tasks.find(({ id, key }) => key === name || id === name)?.title}”`
  const numbers = (keys: readonly string[]): (number | string)[] =>
    keys.map(key => tasks.findIndex(task => task.key === key) + 1 || earlier(key))
  const count = counted(tasks.length, 'task')
  const [uncommitted, shared] = [uncommittedLine(plan.uncommitted), sharedPart(plan.shared)]
  const own = (task: PlanFacts['tasks'][number]): string | undefined =>
    task.check === plan.check ? undefined : onOneLine(task.check)
  const start: Localized = plan.isPaused
    ? { en: 'starts when you resume the plan.', zh: '在你恢复计划后开始。' }
    : { en: 'starts at once.', zh: '立即开始。' }
  const briefs = tasks.map((task, index) => `\n${index + 1}. “${task.title}”\n${barred(task.brief)}`)
  return {
    en: lines(
      joins
        ? `Add ${count} to plan ${joins.id} “${title}”?`
        : `Plan “${title}”: ${count} in workspace “${workspace}”, at most ${maxWorkers} at once.`,
      `Each gets a new session in its own git checkout, from ${joins ? 'the work that has landed' : target}. Your branch changes only when you merge the plan.`,
      ending?.en,
      `Model: ${model}. Permissions: ${permission}.`,
      retryLine(plan.retryModel).en,
      sentences(
        budget ? `Budget: ${tokens(budget)} tokens in all.` : !taskBudget && !costBudget && 'No token budget.',
        costBudget !== undefined && `Budget: ${dollars(costBudget)} in all, by an estimate at list prices.`,
        taskBudget !== undefined && `Budget of each task: ${tokens(taskBudget)} tokens.`,
      ),
      included && `These ignored files are copied into each checkout: ${listOf(included)}.`,
      leftBehind.en,
      uncommitted.en,
      setup && `First this set-up runs there with the workers' permissions: \`${setup}\`.`,
      teardown && `This teardown runs there before a checkout goes: \`${teardown}\`.`,
      check && `This check runs for the whole, and for each task that names no other: \`${check}\`.`,
      reviewerLine(plan.reviewer).en || 'No reviewer reads the work.',
      '\nOrder:',
      ...tasks.map((task, index) =>
        sentences(
          `${index + 1}. “${task.title}”`,
          task.after.length > 0 ? `starts after ${numbers(task.after).join(', ')}.` : start.en,
          task.model && `Model: ${task.model}.`,
          kindLine(task.kind).en,
          picturesLine(task.pictures).en,
          messageLine(task.commitMessage).en,
          task.check === undefined ? task.kind !== 'research' && 'No check.' : own(task) && `Check: \`${own(task)}\`.`,
        ),
      ),
      shared.en,
      '\nBriefs:',
      ...briefs,
    ),
    zh: lines(
      joins
        ? `向计划 ${joins.id}“${title}”添加 ${tasks.length} 个任务？`
        : `计划“${title}”：在工作区“${workspace}”中执行 ${tasks.length} 个任务，最多同时进行 ${maxWorkers} 个。`,
      `每个任务都在基于${joins ? '已并入改动' : ` ${target} `}的独立 git 检出目录中新建会话。只有你合并计划时，你的分支才会改变。`,
      ending?.zh,
      `模型：${model}。权限：${permission}。`,
      retryLine(plan.retryModel).zh,
      sentences(
        budget ? `总预算：${tokens(budget)} 个 token。` : !taskBudget && !costBudget && '不限 token 预算。',
        costBudget !== undefined && `总预算：${dollars(costBudget)}（按标价估算）。`,
        taskBudget !== undefined && `每个任务的预算：${tokens(taskBudget)} 个 token。`,
      ),
      included && `这些被忽略的文件会复制到每个检出目录：${chineseListOf(included)}。`,
      leftBehind.zh,
      uncommitted.zh,
      setup && `开始前将以执行会话的权限在其中运行准备命令：\`${setup}\`。`,
      teardown && `每个检出目录删除前将在其中运行清理命令：\`${teardown}\`。`,
      check && `整个计划以及未另行指定检查的任务都将运行检查：\`${check}\`。`,
      reviewerLine(plan.reviewer).zh || '没有审查者阅读改动。',
      '\n顺序：',
      ...tasks.map((task, index) =>
        sentences(
          `${index + 1}. “${task.title}”${task.after.length > 0 ? `在 ${numbers(task.after).join('、')} 之后开始。` : start.zh}`,
          task.model && `模型：${task.model}。`,
          kindLine(task.kind).zh,
          picturesLine(task.pictures).zh,
          messageLine(task.commitMessage).zh,
          task.check === undefined
            ? task.kind !== 'research' && '没有检查命令。'
            : own(task) && `检查：\`${own(task)}\`。`,
        ),
      ),
      shared.zh,
      '\n任务说明：',
      ...briefs,
    ),
  }
}

interface AmendmentFacts {
  readonly setup?: string | undefined
  readonly text?: string | undefined
  readonly check?: string | undefined
  readonly after?: readonly string[] | undefined
  readonly budget?: number | undefined
  readonly costBudget?: number | undefined
}

interface AmendmentContext {
  readonly commitMessage?: string | undefined
  readonly reopens?: boolean
  readonly pictures?: readonly string[] | undefined
  readonly widerPermission?: string | undefined
  readonly model?: string | undefined
  /** The amendment lets work land although this check fails. */
  readonly landsOver?: BothRuns | undefined
}

export function amendCard(
  { id, title, status }: TaskFacts,
  { text, after, budget, costBudget, ...terms }: AmendmentFacts,
  { reopens, pictures, commitMessage, widerPermission, model, landsOver }: AmendmentContext = {},
): Localized {
  const [check, setup] = [terms.check, terms.setup].map(onOneLine)
  return {
    en: lines(
      `${reopens ? 'Take up again' : 'Change'} ${id} “${title}” (${status})?`,
      widerPermission && `Its worker's permissions are ${widerPermission}, WIDER than this Leader's.`,
      check && `Its check becomes \`${check}\`, which runs with the worker's permissions.`,
      setup !== undefined &&
        (setup ? `Its set-up becomes \`${setup}\`, which runs with the workers' permissions.` : 'It gets no set-up.'),
      after && (after.length > 0 ? `It starts after ${after.join(', ')}.` : 'It waits for no other task.'),
      budget !== undefined &&
        (budget > 0 ? `Its budget becomes ${tokens(budget)} tokens.` : 'It gets no token budget.'),
      messageLine(commitMessage).en,
      costBudget !== undefined &&
        (costBudget > 0
          ? `Its budget becomes ${dollars(costBudget)}, by an estimate at list prices.`
          : 'It gets no budget in money.'),
      picturesLine(pictures).en,
      model && `Its worker goes on with the model ${model}, also for its last try.`,
      landsOver &&
        `Work whose check fails with it and without it, as \`${onOneLine(landsOver.command)}\` does, goes on as DOUBTFUL. Only you can merge it.`,
      landsOver && bothOutputs(landsOver).en,
      text && `\nMessage to its worker:\n${text}`,
    ),
    zh: lines(
      `${reopens ? '重新开始' : '修改'} ${id}“${title}”（${STATUS_IN_CHINESE[status]}）？`,
      widerPermission && `执行会话的权限为 ${widerPermission}，比本 Leader 更宽。`,
      check && `检查命令改为 \`${check}\`，以执行会话的权限运行。`,
      setup !== undefined && (setup ? `准备命令改为 \`${setup}\`，以执行会话的权限运行。` : '不再运行准备命令。'),
      after && (after.length > 0 ? `在 ${after.join('、')} 之后开始。` : '不再等待其他任务。'),
      budget !== undefined && (budget > 0 ? `预算改为 ${tokens(budget)} 个 token。` : '不再限制 token 预算。'),
      messageLine(commitMessage).zh,
      costBudget !== undefined &&
        (costBudget > 0 ? `预算改为 ${dollars(costBudget)}（按标价估算）。` : '不再限制金额预算。'),
      picturesLine(pictures).zh,
      model && `执行会话改用模型 ${model}，最后一次尝试也使用该模型。`,
      landsOver &&
        `若检查在包含和不含改动时都未通过（如 \`${onOneLine(landsOver.command)}\`），改动将按存疑继续处理，且只有你能合并。`,
      landsOver && bothOutputs(landsOver).zh,
      text && `\n发给执行会话的消息：\n${text}`,
    ),
  }
}

function endsToo(dependents: readonly Titled[]): Localized {
  if (dependents.length === 0) return { en: '', zh: '' }
  return {
    en: `These depend on it, and are cancelled with it: ${titlesOf(dependents)}.`,
    zh: `以下任务依赖它，将一并取消：${titlesOf(dependents, '、')}。`,
  }
}

export function cancelCard({ id, title, status }: TaskFacts, dependents: readonly Titled[]): Localized {
  return {
    en: lines(
      `Cancel task ${id} “${title}” (${status})? The worker's other work goes on, and files that it has changed stay changed.`,
      endsToo(dependents).en,
    ),
    zh: lines(
      `取消任务 ${id}“${title}”（${STATUS_IN_CHINESE[status]}）？该会话的其他工作不受影响，已修改的文件保持原样。`,
      endsToo(dependents).zh,
    ),
  }
}

export function cancelPlanCard({ id, title }: Titled, open: readonly Titled[]): Localized {
  return {
    en: `Cancel the rest of plan ${id} “${title}”? This ends ${titlesOf(open)}. What has landed on the plan's branch stays there.`,
    zh: `取消计划 ${id}“${title}”的剩余部分？这会结束 ${titlesOf(open, '、')}。已并入计划分支的改动保持不变。`,
  }
}

interface DiscardFacts {
  readonly work: readonly (Titled & { readonly files: number | undefined })[]
  readonly cancelled: readonly Titled[]
  readonly keepDays: number
}

export function discardCard({ id, title }: Titled, { work, cancelled, keepDays }: DiscardFacts): Localized {
  return {
    en: lines(
      `Discard ${id} “${title}”? The work of these tasks goes, with their checkouts:`,
      ...work.map(
        task =>
          `- ${titlesOf([task])}${task.files ? `, ${task.files} changed ${task.files === 1 ? 'file' : 'files'}` : ''}`,
      ),
      endsToo(cancelled).en,
      `Your own checkout is not touched. The work can be brought back for ${keepDays} days.`,
    ),
    zh: lines(
      `丢弃 ${id}“${title}”？以下任务的改动及其检出目录将被移除：`,
      ...work.map(task => `- ${titlesOf([task])}${task.files ? `，改动了 ${task.files} 个文件` : ''}`),
      endsToo(cancelled).zh,
      `你自己的检出目录不受影响。${keepDays} 天内可以恢复这些改动。`,
    ),
  }
}

/** The card for a task in a shared checkout. Its `doubtful` and its `blocked` files stay as they are. */
export function undoCard(
  { id, title }: Titled,
  { undone, doubtful, blocked }: Readonly<Record<'undone' | 'doubtful' | 'blocked', Few>>,
  { cancelled, keepDays, isAtWork }: DiscardFacts & { readonly isAtWork: boolean },
): Localized {
  const about = (files: Few, sentence: string): string[] => (files.names.length > 0 ? [sentence] : [])
  return {
    en: lines(
      `Discard ${id} “${title}”? It worked in your own checkout.`,
      undone.names.length > 0
        ? `Its changes to these files are undone, and others' edits stay: ${listOf(undone)}.`
        : `No file is changed back${isAtWork ? ' so far' : ''}.`,
      ...(isAtWork ? ['It has not ended, so what it changes before you answer is undone too.'] : []),
      ...about(doubtful, `These stay, since their changes may be yours or another session's: ${listOf(doubtful)}.`),
      ...about(blocked, `In these, changes stay that are committed or cannot be undone cleanly: ${listOf(blocked)}.`),
      endsToo(cancelled).en,
      `The work can be brought back for ${keepDays} days.`,
    ),
    zh: lines(
      `丢弃 ${id}“${title}”？该任务是在你自己的检出目录中进行的。`,
      undone.names.length > 0
        ? `它对以下文件的改动将被撤销，他人的改动会保留：${chineseListOf(undone)}。`
        : `${isAtWork ? '目前' : ''}不会还原任何文件。`,
      ...(isAtWork ? ['该任务尚未结束，它在你答复之前所做的改动也会一并撤销。'] : []),
      ...about(doubtful, `以下文件的改动可能出自你或其他会话，因此保持不变：${chineseListOf(doubtful)}。`),
      ...about(blocked, `以下文件中已提交或无法干净地撤销的改动会保留：${chineseListOf(blocked)}。`),
      endsToo(cancelled).zh,
      `${keepDays} 天内可以恢复这些改动。`,
    ),
  }
}
