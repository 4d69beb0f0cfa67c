/** The lines of a card that say what a worker gets beside its brief, and what it does not. */
import { type Few, fewOf } from '../protocol/reasons/table.ts'
import { oneLine } from '../util/text.ts'
import { barred, lines } from './cards.ts'
import { chineseListOf, listOf, type Localized, untranslated } from './voices.ts'

function aboutNames(names: readonly string[] | undefined, word: (few: Few) => Localized): Localized {
  return names?.length ? word(fewOf(names.map(name => oneLine(name, 200)))) : untranslated('')
}

export function uncommittedLine(files: readonly string[] | undefined): Localized {
  return aboutNames(files, few => ({
    en: `Workers will not see your uncommitted changes to: ${listOf(few)}.`,
    zh: `执行会话看不到以下文件中未提交的改动：${chineseListOf(few)}。`,
  }))
}

export function picturesLine(names: readonly string[] | undefined): Localized {
  return aboutNames(names, few => ({
    en: `It gets what you attached: ${listOf(few)}.`,
    zh: `它会收到你的附件：${chineseListOf(few)}。`,
  }))
}

export function besidePlanLine(plan: string | undefined): Localized {
  if (!plan) return untranslated('')
  return {
    en: `It will not join plan ${plan}, and starts only once that is merged.`,
    zh: `它不会加入计划 ${plan}，并且要等该计划合并后才开始。`,
  }
}

export interface SharedFacts {
  readonly context?: string | undefined
  readonly asked?: string | undefined
}

/** The part begins with an empty line, like the other parts of a plan's card. */
export function sharedPart({ context, asked }: SharedFacts = {}): Localized {
  return {
    en: lines(
      '\nEach worker also gets the keys and titles of the other tasks, and the notes that workers write to the plan.',
      context && `It gets this context from the Leader:\n${barred(context)}`,
      asked && `It gets your own words to the Leader:\n${barred(asked)}`,
    ),
    zh: lines(
      '\n每个执行会话还会收到其他任务的键名和标题，以及各执行会话写给计划的便笺。',
      context && `它会收到 Leader 提供的背景：\n${barred(context)}`,
      asked && `它会收到你对 Leader 说的原话：\n${barred(asked)}`,
    ),
  }
}
