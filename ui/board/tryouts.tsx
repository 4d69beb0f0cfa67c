/** Lists the checkouts in which the person tries work, and those that have stayed because they were changed. */
import { type ReactNode, useState } from 'react'
import type { TryoutView } from '../../src/protocol/tryouts.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { Code, literal } from '../kit/text.tsx'
import { WorkName } from '../kit/work.tsx'
import { NeedRow, OpenSession, Why } from '../needs/need.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useSection } from '../state/app.ts'
import { Capped } from './lists.tsx'

const SHOWN = 5
const TONES = { preparing: 'ongoing', ready: 'done', failed: 'error', stays: 'warning', removing: 'quiet' } as const

function Tryout({ id, title, commit, state, sessionId, path, problem }: TryoutView): ReactNode {
  const copy = useCopy().delivery.tryout
  const action = useAction()
  const [confirming, setConfirming] = useState(false)
  const isAtRest = state !== 'preparing' && state !== 'removing'
  const actions = isAtRest && (
    <>
      <ActionButton variant="ghost" disabled={action.busy} onClick={() => setConfirming(!confirming)}>
        {confirming ? copy.keep : copy.remove}
      </ActionButton>
      {state !== 'failed' && <OpenSession id={sessionId} variant="outline" />}
    </>
  )
  const subject = <WorkName title={title} id={commit.slice(0, 7)} />
  return (
    <NeedRow kind={copy.states[state]} tone={TONES[state]} subject={subject} actions={actions} error={action.error}>
      {state !== 'failed' && <p className="cs-soft">{state === 'stays' ? copy.stays : copy.apart}</p>}
      {path && state !== 'failed' && (
        <p>
          <Code>{literal(path)}</Code>
        </p>
      )}
      <Why reason={problem} />
      {confirming && isAtRest && (
        <div className="cs-row cs-wrap cs-confirm">
          <p className="cs-lead">{copy.confirm}</p>
          <ActionButton variant="primary" disabled={action.busy} onClick={() => action.send('remove-tryout', { id })}>
            {copy.confirmRemove}
          </ActionButton>
        </div>
      )}
    </NeedRow>
  )
}

export function Tryouts(): ReactNode {
  const copy = useCopy().delivery.tryout
  const tryouts = useSection('tryouts') ?? []
  if (tryouts.length === 0) return null
  return (
    <section className="cs-stack" aria-label={copy.title}>
      <header className="cs-row cs-section-head">
        <h3>{copy.title}</h3>
      </header>
      <div className="cs-panel">
        <Capped first={SHOWN}>
          {tryouts.toReversed().map(tryout => (
            <Tryout key={tryout.id} {...tryout} />
          ))}
        </Capped>
      </div>
    </section>
  )
}
