import { type ReactNode, useState } from 'react'
import type { PlanView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useUnsentText } from '../state/app.ts'
import { call } from '../state/call.ts'

/** The person adds a task to a plan in their own words, with no turn of the Leader's. */
export function AddTask({ plan, onAdded }: { plan: PlanView; onAdded: () => void }): ReactNode {
  const [{ page }, { plans: copy }] = [useApp(), useCopy()]
  const action = useAction()
  const [words, setWords] = useUnsentText(`new task ${plan.id}`)
  const [startsAtOnce, setStartsAtOnce] = useState(false)
  const canAdd = !action.busy && words.trim() !== ''
  async function add(): Promise<void> {
    await call(page, 'add-task', { taskId: plan.id, words, startsAtOnce })
    setWords('')
    onAdded()
  }
  const submit = (): void => void (canAdd && action.attempt(add))
  return (
    <div className="cs-stack cs-plan-part" role="group" aria-label={copy.addTask}>
      <TextBox autoFocus label={copy.taskWords} value={words} onChange={setWords} onSubmit={submit} />
      <div className="cs-row cs-wrap">
        {plan.open && (
          <label className="cs-choice">
            <input type="checkbox" checked={startsAtOnce} onChange={() => setStartsAtOnce(!startsAtOnce)} />
            {copy.startsAtOnce}
          </label>
        )}
        <div className="cs-actions">
          <ActionButton variant="primary" disabled={!canAdd} onClick={submit}>
            {copy.add}
          </ActionButton>
        </div>
      </div>
      <ErrorNote error={action.error} />
    </div>
  )
}
