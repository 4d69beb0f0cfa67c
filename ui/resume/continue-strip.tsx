import type { ReactNode } from 'react'
import type { InterruptionView } from '../../src/protocol/views.ts'
import type { SessionProps } from '../host/port.ts'
import { ErrorNote } from '../kit/error-note.tsx'
import { Dot } from '../kit/status.tsx'
import { Strip } from '../kit/strip.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useSection } from '../state/app.ts'
import { ContinueButtons } from './continue-buttons.tsx'
import { CutOff } from './cut-off.tsx'
import { QueuedPrompts } from './queued-prompts.tsx'

function Interrupted({ interruption }: { interruption: InterruptionView }): ReactNode {
  const copy = useCopy()
  const action = useAction()
  return (
    <Strip
      icon={<Dot tone="warning" />}
      title={copy.resume.title}
      actions={<ContinueButtons of={interruption} action={action} />}
    >
      <CutOff {...interruption} />
      <QueuedPrompts of={interruption} action={action} />
      <ErrorNote error={action.error} />
    </Strip>
  )
}

/** After Dismiss, the strip stays for as long as a prompt is queued. */
export function ContinueStrip({ sessionId }: SessionProps): ReactNode {
  const interruption = useSection('interruptions')?.find(each => each.sessionId === sessionId)
  return (interruption?.cut ?? interruption?.prompts[0]) && interruption ? (
    <Interrupted interruption={interruption} />
  ) : null
}
