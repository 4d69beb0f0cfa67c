/** These rows are for a session that stands still until the person acts in it. */
import type { ReactNode } from 'react'
import type { FailedTurnView, InterruptionView, TaskView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Words } from '../kit/text.tsx'
import { ContinueButtons } from '../resume/continue-buttons.tsx'
import { CutOff } from '../resume/cut-off.tsx'
import { QueuedPrompts } from '../resume/queued-prompts.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useSection } from '../state/app.ts'
import { NeedRow, OpenSession, Why } from './need.tsx'

export function Interruption(interruption: InterruptionView): ReactNode {
  const copy = useCopy()
  const action = useAction()
  const { sessionId } = interruption
  return (
    <NeedRow
      kind={copy.lineStatus.interrupted}
      subject={<SessionLink id={sessionId} />}
      actions={<ContinueButtons of={interruption} action={action} />}
      error={action.error}
    >
      <CutOff {...interruption} />
      <QueuedPrompts of={interruption} action={action} />
    </NeedRow>
  )
}

export function FailedTurn({ sessionId, turn, error }: FailedTurnView): ReactNode {
  const { needs: copy, lineStatus, dismiss } = useCopy()
  const action = useAction()
  const actions = (
    <>
      <ActionButton
        variant="ghost"
        disabled={action.busy}
        onClick={() => action.send('dismiss-failed-turn', { sessionId, turn })}
      >
        {dismiss}
      </ActionButton>
      <OpenSession id={sessionId} />
    </>
  )
  return (
    <NeedRow
      kind={lineStatus.failed}
      tone="error"
      subject={<SessionLink id={sessionId} />}
      actions={actions}
      error={action.error}
    >
      <p className="cs-soft">
        <Words>{error ?? copy.outputLimit}</Words>
      </p>
      <p className="cs-faint">{copy.writeThere}</p>
    </NeedRow>
  )
}

export function HeldTasks({ sessionId, tasks }: { sessionId: string; tasks: readonly TaskView[] }): ReactNode {
  const { needs: copy } = useCopy()
  const action = useAction()
  const interruption = useSection('interruptions')?.find(each => each.sessionId === sessionId)
  const actions = interruption ? <ContinueButtons of={interruption} action={action} /> : <OpenSession id={sessionId} />
  return (
    <NeedRow kind={copy.held} subject={<SessionLink id={sessionId} />} actions={actions} error={action.error}>
      <p>
        <Words>{copy.holdsUp(tasks.map(({ title }) => title))}</Words>
      </p>
      <Why reason={tasks[0]?.note} />
    </NeedRow>
  )
}
