import type { ReactNode } from 'react'
import * as v from 'valibot'
import { reasonsUnder, restoreReasons } from '../../src/protocol/codes.ts'
import type { Unsealed } from '../../src/protocol/unseal.ts'
import { Findings } from '../kit/findings.tsx'
import { Fold } from '../kit/fold.tsx'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { FullText, Prose, Words } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { lenientList, lenientText } from './lenient.ts'
import { LoggedReason } from './logged-reason.ts'
import { Terms } from './terms.tsx'
import { WordedProse } from './worded-prose.tsx'

const Carried = v.object({
  open_todos: lenientList,
  changed_files: lenientList,
  stopped_by_the_handoff: lenientList,
  reminders_that_are_now_yours: lenientList,
  left_behind: v.fallback(v.array(LoggedReason), []),
  unfinished_goal: lenientText,
  tasks_that_report_to_you: v.fallback(v.array(v.object({ id: v.string(), title: v.string() })), []),
})

function words(items: readonly string[]): ReactNode[] {
  return items.map((item, index) => <Words key={index}>{item}</Words>)
}

export function HandoffPackage({ mail, text }: { mail: Unsealed; text: string }): ReactNode {
  const { cards, evidence } = useCopy()
  const say = useSay()
  const copy = cards.package
  const carried = v.parse(Carried, mail.data)
  const [firstLine = '', ...summary] = mail.body.split('\n')
  const { heading } = restoreReasons({ ...mail.data, heading: firstLine.replace(/:$/, '') })
  return (
    <>
      <Findings items={v.parse(Carried, restoreReasons(mail.data)).left_behind} />
      <Labelled label={say(v.parse(LoggedReason, heading))}>
        <WordedProse phrases={reasonsUnder('phrases', mail.data)}>{summary.join('\n')}</WordedProse>
      </Labelled>
      <LabelledList
        label={copy.requests}
        items={mail.requests.map(({ text: said, question }, index) => (
          <div key={index} className="cs-said">
            {question && (
              <p className="cs-faint">
                <Words>{question}</Words>
              </p>
            )}
            <Prose>{said}</Prose>
          </div>
        ))}
      />
      {mail.quoted && (
        <Labelled label={copy.task}>
          <Prose>{mail.quoted}</Prose>
        </Labelled>
      )}
      {mail.approvedPlan && (
        <Labelled label={copy.plan}>
          <Prose>{mail.approvedPlan}</Prose>
        </Labelled>
      )}
      <LabelledList label={copy.goal} items={words(carried.unfinished_goal ? [carried.unfinished_goal] : [])} />
      <LabelledList label={copy.todos} items={words(carried.open_todos)} />
      <LabelledList
        label={copy.tasks}
        items={words(carried.tasks_that_report_to_you.map(({ id, title }) => `${id} ${title}`))}
      />
      <LabelledList label={copy.reminders} items={words(carried.reminders_that_are_now_yours)} />
      <LabelledList label={copy.stopped} items={words(carried.stopped_by_the_handoff)} />
      <Terms label={evidence.files} items={carried.changed_files} />
      {'left_out' in mail.data && <p className="cs-faint">{copy.leftOut}</p>}
      <Fold label={copy.exact}>
        <FullText code>{text}</FullText>
      </Fold>
    </>
  )
}
