import type { ReactNode } from 'react'
import type { CutOffView, InterruptionView } from '../../src/protocol/views.ts'
import type { SessionProps } from '../host/port.ts'
import { ErrorNote } from '../kit/error-note.tsx'
import { Dot } from '../kit/status.tsx'
import { Strip } from '../kit/strip.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useSection } from '../state/app.ts'
import { ContinueButtons } from './continue-buttons.tsx'
import { CutOff } from './cut-off.tsx'

function Interrupted({ interruption, cut }: { interruption: InterruptionView; cut: CutOffView }): ReactNode {
  const copy = useCopy()
  const action = useAction()
  return (
    <Strip
      icon={<Dot tone="warning" />}
      title={copy.resume.title}
      actions={<ContinueButtons of={interruption} action={action} />}
    >
      <CutOff cut={cut} waiting={interruption.waiting} />
      <ErrorNote error={action.error} />
    </Strip>
  )
}

export function ContinueStrip({ sessionId }: SessionProps): ReactNode {
  const interruption = useSection('interruptions')?.find(each => each.sessionId === sessionId)
  return interruption?.cut ? <Interrupted interruption={interruption} cut={interruption.cut} /> : null
}
