import type { ReactNode } from 'react'
import * as v from 'valibot'
import type { QuestionView } from '../../src/protocol/views.ts'
import type { Question as Item, Reply } from '../host/port.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { WholeText, Words } from '../kit/text.tsx'
import { useSharing } from '../plans/notes.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useStore } from '../state/app.ts'
import { Refused } from '../state/call.ts'
import { NeedRow, OpenSession } from './need.tsx'

const Replies: v.GenericSchema<readonly Reply[]> = v.array(
  v.object({ id: v.string(), selected: v.array(v.string()), custom: v.exactOptional(v.string()) }),
)

interface FieldProps {
  readonly item: Item
  readonly reply: Reply
  readonly onChange: (reply: Reply) => void
  readonly onSubmit: () => void
}

/** As on DSH's own card, typed words replace the choice unless several answers are allowed. */
function Field({ item: { question, detail, options, multiSelect }, reply, onChange, onSubmit }: FieldProps): ReactNode {
  const { needs: copy } = useCopy()
  const { id, selected, custom = '' } = reply
  function toggle(label: string): void {
    const others = selected.filter(each => each !== label)
    if (multiSelect) onChange({ ...reply, selected: selected.includes(label) ? others : [...others, label] })
    else onChange({ id, selected: [label] })
  }
  return (
    <div className="cs-labelled" role="group" aria-label={question}>
      <WholeText>{[question, detail].filter(Boolean).join('\n')}</WholeText>
      {options.map(({ label, description }) => (
        <label key={label} className="cs-choice">
          <input
            type={multiSelect ? 'checkbox' : 'radio'}
            checked={selected.includes(label)}
            onChange={() => toggle(label)}
          />
          <span className="cs-row cs-wrap">
            <Words>{label}</Words>
            <span className="cs-faint">{description && <Words>{description}</Words>}</span>
          </span>
        </label>
      ))}
      <TextBox
        label={options.length > 0 ? copy.otherAnswer : copy.yourAnswer}
        value={custom}
        onChange={text => onChange({ id, selected: multiSelect ? selected : [], custom: text })}
        onSubmit={onSubmit}
      />
    </div>
  )
}

export function Question({ id, sessionId, questions }: QuestionView): ReactNode {
  const { needs: copy } = useCopy()
  const action = useAction()
  const offered = useStore(useApp().page.questions).get(sessionId)
  const unsent = useApp().memory.unsentCell(`replies ${sessionId} ${id}`, Replies, [])
  const typed = useStore(unsent)
  const { tick, share } = useSharing(sessionId, `${sessionId} ${id}`)
  // An answer must never go to questions other than those that this row is about.
  const asked = offered?.items.map(({ question }) => question).join('\n') === questions.join('\n') ? offered : undefined
  const subject = <SessionLink id={sessionId} />
  if (!asked) {
    return (
      <NeedRow kind={copy.question} subject={subject} actions={<OpenSession id={sessionId} />}>
        <WholeText>{questions.join('\n') || copy.plan}</WholeText>
      </NeedRow>
    )
  }

  const replyTo = (item: Item): Reply => typed.find(reply => reply.id === item.id) ?? { id: item.id, selected: [] }
  const replies = asked.items
    .map(replyTo)
    .map(({ custom, ...rest }): Reply => (custom?.trim() ? { ...rest, custom: custom.trim() } : rest))
  const isComplete = replies.every(({ selected, custom }) => selected.length > 0 || custom)
  function send(): void {
    if (!isComplete || action.busy) return
    action.attempt(async () => {
      if (!(await asked?.answer(replies))) throw new Refused({ error: copy.answerNotTaken })
      unsent.set([])
      const answers = replies.map(({ selected, custom }) => [...selected, custom].filter(Boolean).join(', '))
      await share(questions.join('\n'), answers.join('\n'))
    })
  }
  function change(reply: Reply): void {
    asked?.engage()
    unsent.set([...typed.filter(each => each.id !== reply.id), reply])
  }
  const sender = (
    <ActionButton variant="primary" disabled={!isComplete || action.busy} onClick={send}>
      {copy.answer}
    </ActionButton>
  )
  return (
    <NeedRow kind={copy.question} subject={subject} actions={sender} error={action.error}>
      {asked.items.map(item => (
        <Field key={item.id} item={item} reply={replyTo(item)} onChange={change} onSubmit={send} />
      ))}
      {tick}
    </NeedRow>
  )
}
