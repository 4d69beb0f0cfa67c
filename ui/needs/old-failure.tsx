import type { ReactNode } from 'react'
import type { PlanView, TaskView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { BothRuns } from '../kit/both-runs.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { Sentence, Words } from '../kit/text.tsx'
import { WorkName } from '../kit/work.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useSection, useUnsentText } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { call } from '../state/call.ts'
import { NeedRow } from './need.tsx'

/** This row is the one decision for all the tasks whose check fails without their work too. */
export function OldFailure({ work }: { work: TaskView | PlanView }): ReactNode {
  const { page } = useApp()
  const { oldFailure: copy, needs } = useCopy()
  const say = useSay()
  const action = useAction()
  const drawn = { taskId: work.id, version: work.version }
  const [check, setCheck] = useUnsentText(`check ${work.id}`)
  const waiting = (useSection('tasks') ?? []).filter(
    ({ id, plan, note }) => (id === work.id || plan === work.id) && note?.code === 'awaits-old-failure',
  )
  const [first] = waiting
  function retry(): void {
    const terms = check.trim() ? { check } : {}
    if (!action.busy) action.attempt(() => call(page, 'retry', { ...drawn, ...terms }).then(() => setCheck('')))
  }
  const mend = ({ id: taskId, version }: TaskView): void =>
    action.send('carry-on', { taskId, version, words: copy.mendWords })
  const actions = (
    <>
      <ActionButton disabled={action.busy} onClick={() => action.send('land-anyway', drawn)}>
        {copy.landAnyway}
      </ActionButton>
      {first && (
        <ActionButton disabled={action.busy} onClick={() => mend(first)}>
          {copy.mend}
        </ActionButton>
      )}
      <ActionButton variant="primary" disabled={action.busy} onClick={retry}>
        {check.trim() ? copy.useCheck : needs.retry}
      </ActionButton>
    </>
  )
  return (
    <NeedRow kind={copy.title} subject={<WorkName {...work} />} actions={actions} error={action.error}>
      <p className="cs-soft">{work.note && <Sentence>{say(work.note)}</Sentence>}</p>
      {first && first.id !== work.id && (
        <p>
          <Words>{needs.holdsUp(waiting.map(({ title }) => title))}</Words>
        </p>
      )}
      <BothRuns reason={work.note} />
      <TextBox label={copy.otherCheck} value={check} spellCheck={false} onChange={setCheck} onSubmit={retry} />
      <p className="cs-faint">{copy.hint}</p>
    </NeedRow>
  )
}
