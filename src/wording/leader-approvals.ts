/** The approval cards for a new task, a merge and a new workspace, and the answer to `/merge`. */
import { canBeTakenIn } from '../protocol/reasons/findings.ts'
import type { Reason } from '../protocol/reasons/index.ts'
import { type Few, fewOf } from '../protocol/reasons/table.ts'
import type { Language, ProofLabel, ReviewerResult, TaskKind } from '../protocol/views.ts'
import { oneLine } from '../util/text.ts'
import { lines, messageLine, onOneLine, sentences, type TaskFacts, type Titled, titlesOf, tokens } from './cards.ts'
import { bothOutputs, bothRunsIn } from './old-failure.ts'
import { kindLine, reviewerLine, reviewLines } from './review.ts'
import { say } from './say.ts'
import { besidePlanLine, picturesLine, uncommittedLine } from './sharing.ts'
import { proofInWords, STATUS_IN_CHINESE } from './labels.ts'
import { chineseListOf, inEachLanguage, listOf, type Localized, untranslated } from './voices.ts'

export interface DispatchFacts {
  readonly title: string
  readonly brief: string
  readonly workspace: string
  /** The title of the session that gets the task, unless a new one is made. */
  readonly session: string | undefined
  readonly busy: boolean
  readonly steer: boolean
  readonly amends: string | undefined
  readonly paths: readonly string[] | undefined
  readonly after: readonly string[] | undefined
  readonly check: string | undefined
  /** The branch that the task's worktree starts from. */
  readonly branch: string | undefined
  readonly commitMessage?: string | undefined
  readonly setup: string | undefined
  readonly teardown?: string | undefined
  /** The ignored files that are copied into the worktree. */
  readonly included: readonly string[] | undefined
  readonly leftBehind?: readonly string[] | undefined
  readonly uncommitted?: readonly string[] | undefined
  readonly pictures?: readonly string[] | undefined
  /** The task waits for a task of this plan, and is not one itself. */
  readonly besidePlan?: string | undefined
  readonly budget: number | undefined
  readonly kind?: TaskKind | undefined
  /** This is the reviewer's model. */
  readonly reviewer?: string | undefined
  readonly model: string
  readonly retryModel?: string | undefined
  readonly permission: string
  /** The Leader's permission, where the worker's is wider. */
  readonly widerThan: string | undefined
}

export interface WorkspaceFacts {
  readonly path: string
  readonly exists: boolean
  readonly cloneUrl: string | undefined
  readonly gitInit: boolean
  readonly agentsMd: boolean
  readonly purpose: string
}

interface ChangeFacts {
  readonly names: readonly string[]
  readonly files: number
  readonly deletedFiles: number
  readonly addedLines: number
  readonly removedLines: number
  readonly leftOut: readonly { readonly path: string; readonly reason: Reason }[]
  readonly leftOutMore: number
}

/** A task has a status, and a plan has the lists of its tasks. */
export interface MergeFacts extends Titled, Partial<Pick<TaskFacts, 'status'>> {
  readonly landed?: readonly (Titled & {
    readonly changes: ChangeFacts | undefined
    readonly proof?: ProofLabel | undefined
    readonly message?: string | undefined
  })[]
  readonly message?: string | undefined
  readonly proof?: ProofLabel | undefined
  readonly review?: ReviewerResult | undefined
  readonly cancelled?: readonly Titled[]
  readonly checks: readonly string[]
  readonly setup: string | undefined
  readonly changes?: ChangeFacts | undefined
  readonly doubts: readonly Reason[]
  readonly landsAnyway?: boolean | undefined
  readonly repository: string
  readonly target: string
}

/** Names the `.env` files of the person's checkout that a worker's will lack. */
export function leftBehindLine(files: readonly string[] = []): Localized {
  if (files.length === 0) return untranslated('')
  const few = fewOf(files.map(file => oneLine(file, 200)))
  return {
    en: `Not copied, since .worktreeinclude does not name ${files.length === 1 ? 'it' : 'them'}: ${listOf(few)}.`,
    zh: `以下文件未列入 .worktreeinclude，因此不会复制：${chineseListOf(few)}。`,
  }
}

export function retryLine(model: string | undefined): Localized {
  if (!model) return untranslated('')
  return {
    en: `If a task fails its check twice, its session changes to ${model} for the last try.`,
    zh: `任务的检查失败两次后，其会话将改用 ${model} 做最后一次尝试。`,
  }
}

/** The plugin's facts come first, so that nothing in the brief can stand above them. */
export function dispatchCard(task: DispatchFacts): Localized {
  const { title, brief, workspace, session, busy, steer, amends, model, permission, widerThan } = task
  const { paths, after, branch, budget } = task
  const [check, setup, teardown] = [task.check, task.setup, task.teardown].map(onOneLine)
  const included = task.included?.length ? fewOf(task.included) : undefined
  const leftBehind = leftBehindLine(task.leftBehind)
  return {
    en: lines(
      sentences(
        session === undefined
          ? `New session in workspace “${workspace}”.`
          : `Existing session “${session}” in workspace “${workspace}”.`,
        session !== undefined &&
          (!busy
            ? 'It is idle.'
            : steer
              ? 'It is busy, and gets this at its next step.'
              : 'It is busy, so this waits its turn.'),
        amends && `This changes task ${amends}.`,
        `Model: ${model}. Permissions: ${permission}${widerThan ? `, WIDER than this Leader's (${widerThan})` : ''}.`,
      ),
      branch && `In a checkout of its own, from ${branch}.`,
      messageLine(task.commitMessage).en,
      included && `These ignored files are copied into it: ${listOf(included)}.`,
      leftBehind.en,
      uncommittedLine(task.uncommitted).en,
      setup && `First this set-up runs there with the worker's permissions: \`${setup}\`.`,
      teardown && `This teardown runs there before the checkout goes: \`${teardown}\`.`,
      after && `After ${after.join(', ')}.`,
      besidePlanLine(task.besidePlan).en,
      picturesLine(task.pictures).en,
      paths && `Claims: ${paths.join(', ')}.`,
      check && `When it ends, this check runs with the worker's permissions: \`${check}\`.`,
      retryLine(task.retryModel).en,
      budget !== undefined && `It pauses after ${tokens(budget)} tokens.`,
      kindLine(task.kind).en,
      reviewerLine(task.reviewer).en,
      `\nTask: “${title}”. Brief:\n${brief}`,
    ),
    zh: lines(
      sentences(
        session === undefined ? `在工作区“${workspace}”新建会话。` : `工作区“${workspace}”中的现有会话“${session}”。`,
        session !== undefined &&
          (!busy ? '它当前空闲。' : steer ? '它正忙，将在下一步收到。' : '它正忙，此任务将排队。'),
        amends && `这会修改任务 ${amends}。`,
        `模型：${model}。权限：${permission}${widerThan ? `，比本 Leader（${widerThan}）更宽` : ''}。`,
      ),
      branch && `在基于 ${branch} 的独立检出目录中进行。`,
      messageLine(task.commitMessage).zh,
      included && `这些被忽略的文件会复制进去：${chineseListOf(included)}。`,
      leftBehind.zh,
      uncommittedLine(task.uncommitted).zh,
      setup && `开始前将以该会话的权限在其中运行准备命令：\`${setup}\`。`,
      teardown && `检出目录删除前将在其中运行清理命令：\`${teardown}\`。`,
      after && `在 ${after.join('、')} 之后开始。`,
      besidePlanLine(task.besidePlan).zh,
      picturesLine(task.pictures).zh,
      paths && `认领：${paths.join('、')}。`,
      check && `结束后将以该会话的权限运行检查：\`${check}\`。`,
      retryLine(task.retryModel).zh,
      budget !== undefined && `用完 ${tokens(budget)} 个 token 后暂停。`,
      kindLine(task.kind).zh,
      reviewerLine(task.reviewer).zh,
      `\n任务：“${title}”。任务说明：\n${brief}`,
    ),
  }
}

function changeLines(id: string, changes: ChangeFacts | undefined): Localized {
  if (!changes) return untranslated('')
  const { files, deletedFiles, addedLines, removedLines, leftOut, leftOutMore } = changes
  const shown = fewOf(changes.names).names
  const names = { names: shown, more: files - shown.length }
  const counts = `+${addedLines} −${removedLines}`
  const left = (language: Language): Few => ({
    names: leftOut.map(({ path, reason }) => `${oneLine(path, 200)} (${say(reason, language)})`),
    more: leftOutMore,
  })
  const example = leftOut.find(({ reason }) => canBeTakenIn(reason.code))
  const offer = example && `\`/merge ${id} --include ${oneLine(example.path, 200)}\``
  return {
    en: lines(
      files > 0 &&
        `${files} ${files === 1 ? 'file' : 'files'} changed, ${deletedFiles} deleted (lines ${counts}): ${listOf(names)}.`,
      leftOut.length > 0 && `Left out: ${listOf(left('en'))}.${offer ? ` ${offer} takes that one in.` : ''}`,
    ),
    zh: lines(
      files > 0 && `改动 ${files} 个文件，其中删除 ${deletedFiles} 个（行数 ${counts}）：${chineseListOf(names)}。`,
      leftOut.length > 0 && `已排除：${chineseListOf(left('zh'))}。${offer ? `可用 ${offer} 纳入该文件。` : ''}`,
    ),
  }
}

export function doubtLines(doubts: readonly Reason[]): Localized {
  if (doubts.length === 0) return untranslated('')
  const doubted = (language: Language): string => doubts.map(doubt => oneLine(say(doubt, language), 1000)).join(' ')
  const runs = doubts.flatMap(doubt => bothRunsIn(doubt) ?? [])
  const outputs = inEachLanguage(language =>
    lines(...runs.map(each => lines(runs.length > 1 && `\`${onOneLine(each.command)}\``, bothOutputs(each)[language]))),
  )
  return { en: lines(`DOUBTFUL: ${doubted('en')}`, outputs.en), zh: lines(`结果存疑：${doubted('zh')}`, outputs.zh) }
}

function checkLines({ checks, setup: setupCommand, landsAnyway }: MergeFacts): Localized {
  const setup = onOneLine(setupCommand)
  const commands = checks.map(check => `\`${onOneLine(check)}\``)
  return {
    en: sentences(
      commands.length > 0
        ? `First ${commands.join(' and ')} must pass on the merged result${setup ? `, after the set-up \`${setup}\`` : ''}, unless that has passed within a day.`
        : 'It has no check, so the result is not tested.',
      landsAnyway &&
        'A check that fails on your branch too does not stop this merge, once a card has shown both outputs.',
      'Your uncommitted changes are not touched.',
    ),
    zh: sentences(
      commands.length > 0
        ? `合并结果须先${setup ? `运行准备命令 \`${setup}\`，再` : ''}通过 ${commands.join('、')}（同一结果在一天内已通过的除外）。`
        : '该任务没有检查命令，合并结果不会被测试。',
      landsAnyway && '若某个检查在你的分支上也未通过，且卡片已展示两份输出，则它不会阻止本次合并。',
      '你未提交的改动不会受影响。',
    ),
  }
}

export function mergeCard(facts: MergeFacts): Localized {
  const { id, title, repository, target, status, landed, cancelled = [] } = facts
  const [doubted, changed] = [doubtLines(facts.doubts), changeLines(id, facts.changes)]
  const checked = checkLines(facts)
  const [reviewed, proved] = [reviewLines(facts.review), facts.proof && proofInWords(facts.proof)]
  const rows = (language: Language): string[] =>
    (landed ?? []).map(({ changes, proof, message, ...task }) => {
      const counts = `+${changes?.addedLines ?? 0} −${changes?.removedLines ?? 0}`
      return `- ${titlesOf([task])} (${counts})${proof ? ` · ${proofInWords(proof)[language]}` : ''}${message ? ` · ${messageLine(message)[language]}` : ''}`
    })
  return {
    en: lines(
      `Merge ${status ? `task ${id} “${title}” (${status})` : `plan ${id} “${title}”`} into ${target} of ${repository}?`,
      doubted.en,
      landed && lines(`Its branch dsh/${id} has one commit for each task:`, ...rows('en')),
      cancelled.length > 0 && `Cancelled, and not in it: ${titlesOf(cancelled)}.`,
      messageLine(facts.message).en,
      changed.en,
      checked.en,
      proved && `Proof: ${proved.en}.`,
      reviewed.en,
    ),
    zh: lines(
      `将${status ? `任务 ${id}“${title}”（${STATUS_IN_CHINESE[status]}）` : `计划 ${id}“${title}”`}合并到 ${repository} 的 ${target} 分支？`,
      doubted.zh,
      landed && lines(`它的分支 dsh/${id} 中每个任务各有一个提交：`, ...rows('zh')),
      cancelled.length > 0 && `已取消，不在其中：${titlesOf(cancelled, '、')}。`,
      messageLine(facts.message).zh,
      changed.zh,
      checked.zh,
      proved && `证明：${proved.zh}。`,
      reviewed.zh,
    ),
  }
}

/** The answer to `/merge`. */
export function mergedByPerson(merge: {
  readonly id: string
  readonly target: string
  readonly commit: string
  readonly isEmpty: boolean
  readonly changes: ChangeFacts | undefined
  /** The merge went over these failures of its check. */
  readonly oldFailures?: readonly Reason[]
}): Localized {
  const { id, target, isEmpty, oldFailures = [] } = merge
  const [commit, changed] = [
    merge.commit.slice(0, 7),
    changeLines(id, isEmpty && merge.changes ? { ...merge.changes, files: 0 } : merge.changes),
  ]
  return {
    en: lines(
      isEmpty
        ? `${id} has no change that ${target} lacks in its history, so no commit was made.`
        : `${id} is merged into ${target} as ${commit}.`,
      changed.en,
      doubtLines(oldFailures).en,
    ),
    zh: lines(
      isEmpty
        ? `${id} 没有 ${target} 的历史中尚未包含的改动，因此没有创建提交。`
        : `${id} 已合并到 ${target}，提交为 ${commit}。`,
      changed.zh,
      doubtLines(oldFailures).zh,
    ),
  }
}

export function workspaceCard({ path, exists, cloneUrl, gitInit, agentsMd, purpose }: WorkspaceFacts): Localized {
  return {
    en: sentences(
      exists ? `Make the existing folder ${path} a workspace.` : `Create the workspace ${path}.`,
      cloneUrl && `Clone ${cloneUrl} into it.`,
      gitInit && 'Run git init.',
      agentsMd && 'Write the purpose to AGENTS.md, unless that exists.',
      `Purpose: ${purpose}`,
    ),
    zh: sentences(
      exists ? `将现有文件夹 ${path} 登记为工作区。` : `创建工作区 ${path}。`,
      cloneUrl && `将 ${cloneUrl} 克隆到其中。`,
      gitInit && '运行 git init。',
      agentsMd && '若没有 AGENTS.md，则将用途写入该文件。',
      `用途：${purpose}`,
    ),
  }
}
