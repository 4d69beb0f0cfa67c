/** This file has what people and models read of the record of uncommitted changes. */
import type { CHANGE_REASONS } from '../protocol/reasons/changes.ts'
import type { Language } from '../protocol/views.ts'
import { counted } from '../util/text.ts'
import { chineseListOf, inEachLanguage, listOf, type Localized, type Wording } from './voices.ts'

const ONLY_NAMED = { en: 'Only the files that a call names have copies.', zh: '只有调用中指名的文件才有副本。' }

export const CHANGE_WORDING: Wording<typeof CHANGE_REASONS> = {
  'gap-no-git': () => ({
    model: 'Git cannot be run in this repository, so no file has a copy.',
    zh: '无法在此仓库中运行 git，因此所有文件都没有副本。',
  }),
  'gap-home': () => ({
    model: `This repository takes in the whole home folder. ${ONLY_NAMED.en}`,
    zh: `此仓库包含整个主目录。${ONLY_NAMED.zh}`,
  }),
  'gap-slow': () => ({
    model: `Git takes too long to look at this repository. ${ONLY_NAMED.en}`,
    zh: `git 检查此仓库耗时过长。${ONLY_NAMED.zh}`,
  }),
  'gap-crowded': ({ limit }) => ({
    model: `More than ${limit} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,
    zh: `未跟踪的文件超过 ${limit} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`,
  }),
  'gap-large': ({ files, megabytes }) => ({
    model: `These files are larger than ${megabytes} MB or cannot be read, and have no copy: ${listOf(files)}.`,
    zh: `以下文件大于 ${megabytes} MB 或无法读取，没有副本：${chineseListOf(files)}。`,
  }),
  'gap-left-out': ({ files }) => ({
    model: `There is no copy of ${counted(files, 'file')}, because too many files are uncommitted or their names are not UTF-8.`,
    zh: `有 ${files} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`,
  }),
  'gap-disk': ({ error }) => ({
    model: `Copies cannot be written to DSH's home (${error}).`,
    zh: `无法将副本写入 DSH 的主目录（${error}）。`,
  }),
  'gap-full': ({ files }) => ({
    model: `There is no copy of ${counted(files, 'file')}, because the store has reached keepMegabytes.`,
    zh: `有 ${files} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`,
  }),

  'undo-conflict': () => ({
    model: 'Others have since changed the same lines, or have deleted or replaced the file.',
    zh: '此后他人改动了相同的行，或删除、替换了该文件。',
  }),
  'undo-committed': () => ({
    model: 'The changes were committed, so they stay, also if that commit has been undone since.',
    zh: '这些改动曾被提交，因此会保留，即使该提交后来已被撤销。',
  }),
  'undo-partly-committed': () => ({
    model: 'Some of the changes are committed, and those stay.',
    zh: '部分改动已经提交，这些改动会保留。',
  }),
  'undo-in-commit': () => ({
    model: 'A commit has some or all of the changes, so the file stays as it is.',
    zh: '这些改动已部分或全部提交，因此该文件保持不变。',
  }),
  'undo-commit-unknown': () => ({
    model: 'It is not known what is committed, because the commit has just changed or git cannot be run.',
    zh: '当前提交刚刚发生变化，或无法运行 git，因此无法确定哪些内容已提交。',
  }),
  'undo-still-staged': () => ({
    model: "The file is undone, but git's index could not be written, so the change is still staged.",
    zh: '该文件已撤销，但无法写入 git 的索引，因此改动仍在暂存区中。',
  }),
  'undo-moved-here': () => ({
    model:
      'The file seems to have been moved here from a place that the undo cannot bring back, so it may be the only one.',
    zh: '该文件似乎是从撤销无法恢复的位置移来的，可能仅此一份。',
  }),
  'undo-taken-away': () => ({
    model:
      'Somebody else has since taken the changes out, or has moved the file. If they went into a stash or another file, or came back from there, they stay.',
    zh: '此后他人已去掉这些改动，或移动了该文件。如果改动进入了 stash 或其他文件，或又从那里放了回来，它们会保留。',
  }),
  'undo-forgotten': () => ({
    model: 'Some of the changes are no longer on record, because of keepDays or keepMegabytes.',
    zh: '受 keepDays 或 keepMegabytes 的限制，部分改动已不在记录中。',
  }),
  'undo-unrecorded': () => ({
    model: 'The record does not cover it, as with an ignored file, so whatever was done to it stays.',
    zh: '记录未覆盖它（例如被 git 忽略的文件），因此对它所做的改动会保留。',
  }),
  'undo-not-covered': ({ why }, voicesOf) => ({
    model: `Further changes in this folder may not be on record, and those stay. ${voicesOf(why).model}`,
    zh: `此文件夹中可能还有未记录的改动，这些改动会保留。${voicesOf(why).zh}`,
  }),
  'undo-no-copy': () => ({
    model: 'There is no copy of the earlier version, or none can be made of the present one.',
    zh: '较早的版本没有副本，或无法为当前版本保存副本。',
  }),
  'undo-blocked': () => ({
    model: 'The path is now a folder, or leads through a link or a file.',
    zh: '该路径现在是文件夹，或途经链接或文件。',
  }),
  'undo-moved-on': () => ({ model: 'The file has just changed again.', zh: '该文件刚刚又发生了变化。' }),
  'undo-unwritable': ({ error }) => ({
    model: `The file cannot be written (${error}).`,
    zh: `无法写入该文件（${error}）。`,
  }),

  'changes-off': () => ({
    model: 'No changes are recorded, because the setting keepChanges is off.',
    zh: '设置 keepChanges 已关闭，因此不记录任何改动。',
  }),
  'changes-own-checkout': () => ({
    model: "This session works in a task's own checkout, whose changes are saved on the task's branch.",
    zh: '此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。',
  }),
  'restore-needs-path': () => ({
    model: 'Name a file: /restore <path>. /changes lists what was lost.',
    zh: '请指定文件：/restore <路径>。/changes 会列出丢失的内容。',
  }),
  'nothing-to-restore': ({ path }) => ({
    model: `No version of ${path} that was overwritten or deleted is on record.`,
    zh: `记录中没有 ${path} 被覆盖或删除的版本。`,
  }),
  'version-unknown': ({ path, label }) => ({
    model: `No version ${label} of ${path} has a copy. /changes <path> lists those that have.`,
    zh: `${path} 的版本 ${label} 没有副本。/changes <路径> 会列出有副本的版本。`,
  }),
  'not-restored': ({ path, why }, voicesOf) => ({
    model: `${path} was not restored. ${voicesOf(why).model}`,
    zh: `${path} 未恢复。${voicesOf(why).zh}`,
  }),
  'restore-clash': ({ path, going: { names, more }, label }) => {
    const going = (heading: string, language: Language): string[] =>
      names.length > 0
        ? [heading, ...names.map(line => `- ${line}`), ...(more > 0 ? [LIST_WORDS[language].more(more)] : [])]
        : []
    return {
      model: [
        `${path} was not restored, because the earlier version cannot be merged with what the file holds now.`,
        ...going('These lines would go:', 'en'),
        label
          ? `/restore ${path} ${label} replaces the whole file anyway, and keeps a copy of the present version.`
          : 'The earlier version has no name that /restore takes, since it is a deletion or is in a commit.',
      ].join('\n'),
      zh: [
        `${path} 未恢复，因为较早的版本无法与文件的当前内容合并。`,
        ...going('以下各行将被去掉：', 'zh'),
        label
          ? `若仍要替换整个文件，可使用 /restore ${path} ${label}，当前版本会保留副本。`
          : '较早的版本是一次删除，或位于某个提交中，因此没有可供 /restore 使用的名称。',
      ].join('\n'),
    }
  },
  'loss-gone': () => ({ model: 'That version is no longer on record.', zh: '该版本已不在记录中。' }),
  'nothing-to-take-back': () => ({
    model: 'That is taken back already, or is no longer on record.',
    zh: '该操作已经还原，或已不在记录中。',
  }),
}

export const YOU: Localized = { en: 'you', zh: '你' }

export function sessionNamed(title: Localized): Localized {
  return { en: `session "${title.en}"`, zh: `会话“${title.zh}”` }
}

function joined(names: readonly Localized[]): Localized {
  return { en: names.map(({ en }) => en).join(', '), zh: names.map(({ zh }) => zh).join('、') }
}

export function oneOf(names: readonly Localized[]): Localized {
  const { en, zh } = joined(names)
  return names.length > 1 ? { en: `one of ${en}`, zh: `${zh}之一` } : { en, zh }
}

/** No call named the file, so the person may have changed it while a command of this author ran. */
export function orYou(author: Localized): Localized {
  return { en: `${author.en} (or you, during its command)`, zh: `${author.zh}（也可能是你在其命令运行期间所改）` }
}

/** Every text here is already masked and shortened. */
export interface ChangeList {
  readonly files: readonly {
    readonly path: string
    readonly isDeleted: boolean
    readonly authors: readonly Localized[]
  }[]
  readonly moreFiles: number
  readonly losses: readonly { readonly path: string; readonly owners: readonly Localized[]; readonly by: Localized }[]
  readonly moreLosses: number
  readonly gaps: readonly Localized[]
  readonly isRepository: boolean
}

const LIST_WORDS = {
  en: {
    none: 'No file has uncommitted changes.',
    file: (path: string, isDeleted: boolean, authors: string) => `${path}${isDeleted ? ' (deleted)' : ''} — ${authors}`,
    more: (count: number) => `and ${count} more`,
    lost: 'Lost work, which /restore <path> brings back:',
    loss: (path: string, owners: string, by: string) =>
      `${path} — ${owners === YOU.en ? 'your work' : `work of ${owners}`}, lost to ${by}`,
    gaps: 'Not covered:',
    outsideGit:
      'This folder is not in a git repository, so only the files that sessions wrote with file tools are followed.',
  },
  zh: {
    none: '没有文件存在未提交的改动。',
    file: (path: string, isDeleted: boolean, authors: string) => `${path}${isDeleted ? '（已删除）' : ''} — ${authors}`,
    more: (count: number) => `另有 ${count} 项`,
    lost: '丢失的改动，可用 /restore <路径> 恢复：',
    loss: (path: string, owners: string, by: string) => `${path} — ${owners}的改动，被${by}覆盖或删除`,
    gaps: '未覆盖的范围：',
    outsideGit: '此文件夹不在 git 仓库中，因此只跟踪会话用文件工具写入的文件。',
  },
}

export function changeList({ files, moreFiles, losses, moreLosses, gaps, isRepository }: ChangeList): Localized {
  return inEachLanguage(language => {
    const words = LIST_WORDS[language]
    const more = (count: number): string[] => (count > 0 ? [words.more(count)] : [])
    const fileRows = files.map(({ path, isDeleted, authors }) => words.file(path, isDeleted, joined(authors)[language]))
    const lossRows = losses.map(({ path, owners, by }) => words.loss(path, joined(owners)[language], by[language]))
    const gapRows = [...gaps.map(gap => gap[language]), ...(isRepository ? [] : [words.outsideGit])]
    return [
      ...(files.length > 0 ? [...fileRows, ...more(moreFiles)] : [words.none]),
      ...(losses.length > 0 ? ['', words.lost, ...lossRows, ...more(moreLosses)] : []),
      ...(gapRows.length > 0 ? ['', words.gaps, ...gapRows] : []),
    ].join('\n')
  })
}

/** Every text here is already masked and shortened. */
export interface VersionRow {
  readonly label: string
  readonly time: string
  /** This is missing where it is not on record who made the version. */
  readonly author: Localized | undefined
  readonly bytes: number
  readonly isPresent: boolean
}

const VERSION_WORDS = {
  en: {
    none: (path: string) => `No version of ${path} has a copy.`,
    heading: (path: string) => `These versions of ${path} have a copy. /restore <path> <version> brings one back:`,
    bytes: (count: number) => `${count} B`,
    present: 'in the file now',
  },
  zh: {
    none: (path: string) => `${path} 没有任何版本存有副本。`,
    heading: (path: string) => `${path} 的以下版本存有副本，可用 /restore <路径> <版本> 恢复：`,
    bytes: (count: number) => `${count} 字节`,
    present: '当前版本',
  },
}

export function versionList(path: string, rows: readonly VersionRow[], more: number): Localized {
  return inEachLanguage(language => {
    const words = VERSION_WORDS[language]
    const lines = rows.map(({ label, time, author, bytes, isPresent }) =>
      [label, time, words.bytes(bytes), author?.[language], isPresent && words.present].filter(Boolean).join(' — '),
    )
    if (more > 0) lines.push(LIST_WORDS[language].more(more))
    return rows.length > 0 ? [words.heading(path), ...lines].join('\n') : words.none(path)
  })
}

/** `time` says when the version was made, where that is on record. */
export function restored(path: string, time: string | undefined, isMerged: boolean): Localized {
  const [en, zh] = isMerged
    ? [`the lost work in ${path}, and kept the other edits there`, `${path} 中丢失的改动，并保留了其中的其他修改`]
    : [`${path}${time ? ` as it was at ${time}` : ''}`, `${path}${time ? ` 在 ${time} 的版本` : ''}`]
  return {
    en: `Restored ${en}. The version that it replaced is kept too, and /changes <path> lists all versions.`,
    zh: `已恢复 ${zh}。被替换的版本也已保留，/changes <路径> 会列出所有版本。`,
  }
}

export function deletedAgain(path: string): Localized {
  return {
    en: `Deleted ${path}, since the work that came back was its deletion. /changes <path> lists the versions that are kept.`,
    zh: `已删除 ${path}，因为恢复的改动就是删除该文件。/changes <路径> 会列出保留的版本。`,
  }
}

export function alreadyThere(path: string): Localized {
  return {
    en: `${path} already holds that work, so nothing was changed.`,
    zh: `${path} 已包含这些改动，因此未作修改。`,
  }
}

/** Names the uncommitted files of one author that a git command would reach. */
export function workOf(author: Localized, files: Localized): Localized {
  return { en: `${author.en} changed ${files.en}`, zh: `${author.zh}改动了 ${files.zh}` }
}

export function sweepOfWork(command: string, does: 'discard' | 'commit', work: readonly Localized[]): Localized {
  const [en, zh] = [work.map(each => each.en).join('; '), work.map(each => each.zh).join('；')]
  return {
    en: `${command} would ${does === 'discard' ? 'discard or move away' : 'stage or commit'} another session's uncommitted work: ${en}.`,
    zh: `${command} 会${does === 'discard' ? '丢弃或移走' : '暂存或提交'}另一个会话未提交的改动：${zh}。`,
  }
}

export function sweepOfUncopied(command: string, files: Localized): Localized {
  return {
    en: `${command} can discard, replace or move away files that have no copy, as ignored ones never do, also any that appear before it runs. At present they are: ${files.en}.`,
    zh: `${command} 可能丢弃、替换或移走没有副本的文件（被 git 忽略的文件从不保存副本），包括在它运行前新出现的此类文件。目前有：${files.zh}。`,
  }
}

const RUN_IT: Localized = { en: 'Run it anyway?', zh: '仍要运行吗？' }

export function sweepCard(risks: readonly Localized[], question = RUN_IT): Localized {
  const all = [...risks, question]
  return { en: all.map(({ en }) => en).join(' '), zh: all.map(({ zh }) => zh).join('') }
}
