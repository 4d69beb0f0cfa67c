import type { ReactNode } from 'react'
import type { InterruptionView } from '../../src/protocol/views.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { Labelled } from '../kit/labelled.tsx'
import { visible } from '../kit/text.tsx'
import type { Action } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'

/** Shows the prompts that the person had queued before a restart. They would run ahead of anything new. */
export function QueuedPrompts({
  of: { sessionId, prompts },
  action,
}: {
  of: InterruptionView
  action: Action
}): ReactNode {
  const { resume: copy } = useCopy()
  if (prompts.length === 0) return null
  return (
    <Labelled label={copy.queued}>
      <ul className="cs-list cs-cut-off">
        {prompts.map(({ id, text }) => (
          <li key={id} className="cs-row">
            <span className="cs-grow cs-said cs-text">{visible(text) || copy.attachmentOnly}</span>
            <ActionButton
              disabled={action.busy}
              onClick={() => action.send('drop-prompt', { sessionId, promptId: id })}
            >
              {copy.drop}
            </ActionButton>
          </li>
        ))}
      </ul>
    </Labelled>
  )
}
