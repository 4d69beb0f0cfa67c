/** The words for a proof and for a review, which the cards and the page share. */
import type { FindingView, ReviewerResult, TaskKind } from '../protocol/views.ts'
import { oneLine } from '../util/text.ts'
import { barred, lines } from './cards.ts'
import { say } from './say.ts'
import { chineseListOf, inEachLanguage, listOf, type Localized, untranslated } from './voices.ts'

const FINDINGS_ON_CARD = 8
const CHARS_ON_CARD = 400

const KIND_WORDS: Readonly<Record<TaskKind, Localized>> = {
  change: untranslated(''),
  refactor: { en: 'A refactoring: it needs no new test.', zh: '重构：不要求新的测试。' },
  research: { en: 'Research: it has no check and no commit.', zh: '调研：没有检查，也没有提交。' },
}

export function kindLine(kind: TaskKind = 'change'): Localized {
  return KIND_WORDS[kind]
}

/** This line is on the card of a dispatch. */
export function reviewerLine(model: string | undefined): Localized {
  if (!model) return untranslated('')
  return {
    en: `At the end, a reviewer reads the work against your messages, in a sandbox. Its model: ${model}.`,
    zh: `完成后，审查者会在沙箱中对照你的消息阅读改动。其模型：${model}。`,
  }
}

/** These lines are on the card of a merge. They list the findings that stand, and count the others. */
export function reviewLines(result: ReviewerResult | undefined): Localized {
  if (!result) return untranslated('')
  const { summary, findings, not_read: unread, missing } = result
  const rank = ({ severity }: FindingView): number => Number(severity === 'note')
  const open = findings.filter(({ fate }) => fate === 'open').sort((a, b) => rank(a) - rank(b))
  const [settled, more] = [findings.length - open.length, open.length - FINDINGS_ON_CARD]
  const listed = inEachLanguage(language => {
    const labels =
      language === 'en'
        ? { blocking: 'BLOCKING', note: 'Note', reply: 'The worker:' }
        : { blocking: '阻断', note: '备注', reply: '执行会话：' }
    const rows = open.slice(0, FINDINGS_ON_CARD).map(({ severity, path, line, text, reply }) => {
      const place = path ? ` ${oneLine(path, 200)}${line ? `:${line}` : ''}` : ''
      const answer = reply && barred(`${labels.reply} ${oneLine(reply, CHARS_ON_CARD)}`)
      return lines(`- ${labels[severity]}${place}: ${oneLine(text, CHARS_ON_CARD)}`, answer)
    })
    return lines(summary && barred(oneLine(summary, 2 * CHARS_ON_CARD)), ...rows)
  })
  return {
    en: lines(
      missing && `NO REVIEW${summary ? ' of the work as it is now' : ''}: ${say(missing, 'en')}`,
      summary && `The reviewer, which is a model and approves nothing, wrote:\n${listed.en}`,
      more > 0 && `${more} more are in the review.`,
      settled > 0 && `${settled} blocking ${settled === 1 ? 'finding was' : 'findings were'} settled with the workers.`,
      unread && `The reviewer was not shown: ${listOf(unread)}.`,
    ),
    zh: lines(
      missing && `${summary ? '当前改动' : ''}未经审查：${say(missing, 'zh')}`,
      summary && `审查者（它是模型，不作任何批准）写道：\n${listed.zh}`,
      more > 0 && `另有 ${more} 条，见审阅页面。`,
      settled > 0 && `${settled} 个阻断性问题已与执行会话处理完毕。`,
      unread && `未提供给审查者的文件：${chineseListOf(unread)}。`,
    ),
  }
}
