/** This file words a handoff's package for the person who asks for a preview. */
import * as v from 'valibot'
import { reasonsUnder } from '../protocol/codes.ts'
import { unseal } from '../protocol/unseal.ts'
import { barred, lines } from './cards.ts'
import { PACKAGE_LABELS } from './labels.ts'
import { reword, say } from './say.ts'
import { inEachLanguage, type Localized, untranslated } from './voices.ts'

const Items = v.fallback(
  v.array(
    v.union([
      v.string(),
      v.pipe(
        v.object({ title: v.string() }),
        v.transform(({ title }) => title),
      ),
    ]),
  ),
  [],
)

const WORDS = {
  en: { files: 'Changed files', exact: 'For the exact text that the new session gets, type /handoff-preview --exact.' },
  zh: { files: '改动的文件', exact: '要查看新会话将收到的完整原文，请输入 /handoff-preview --exact。' },
}

export function previewInWords(text: string): Localized {
  const mail = unseal(text)
  if (!mail) return untranslated(text)
  const { data } = mail
  const list = (items: unknown): string => lines(...v.parse(Items, items).map(item => `- ${item}`))
  const [firstLine = '', ...summary] = mail.body.split('\n')
  return inEachLanguage(language => {
    const [labels, [heading]] = [PACKAGE_LABELS[language], reasonsUnder('heading', data)]
    const parts: [string, string][] = [
      [
        heading ? say(heading, language) : firstLine,
        reword(summary.join('\n'), reasonsUnder('phrases', data), language),
      ],
      [labels.requests, mail.requests.map(each => lines(each.question, each.text)).join('\n\n')],
      [labels.task, mail.quoted],
      [labels.plan, mail.approvedPlan],
      [labels.goal, list([data.unfinished_goal])],
      [labels.todos, list(data.open_todos)],
      [labels.tasks, list(data.tasks_that_report_to_you)],
      [labels.reminders, list(data.reminders_that_are_now_yours)],
      [labels.stopped, list(data.stopped_by_the_handoff)],
      [WORDS[language].files, list(data.changed_files)],
    ]
    return lines(
      ...reasonsUnder('left_behind', data).map(reason => say(reason, language)),
      ...parts.map(([label, body]) => body && lines(label, barred(body))),
      'left_out' in data && labels.leftOut,
      WORDS[language].exact,
    )
  })
}
