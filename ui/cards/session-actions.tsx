import type { ReactNode } from 'react'
import type { SessionProps } from '../host/port.ts'
import { LeftIcon, RightIcon } from '../host/primitives.ts'
import { CopyId, IconButton } from '../kit/icon-button.tsx'
import { useOpenSession } from '../kit/session-link.tsx'
import { useCanOpen, useCopy, useSection } from '../state/app.ts'

function Neighbour({ id, label, children }: { id: string; label: string; children: ReactNode }): ReactNode {
  const open = useOpenSession()
  return (
    <IconButton label={label} disabled={!useCanOpen(id)} onClick={() => open(id)}>
      {children}
    </IconButton>
  )
}

/** These buttons in a session's header open the sessions before and after it on its line of work, and copy its id. */
export function SessionActions({ sessionId }: SessionProps): ReactNode {
  const { handoff: copy } = useCopy()
  const handoffs = useSection('handoffs')
  const earlier = handoffs?.find(({ to }) => to === sessionId)?.from
  const later = handoffs?.findLast(({ from }) => from === sessionId)?.to
  return (
    <span className="cs cs-session-actions">
      {earlier && (
        <Neighbour id={earlier} label={copy.earlier}>
          <LeftIcon />
        </Neighbour>
      )}
      {later && (
        <Neighbour id={later} label={copy.later}>
          <RightIcon />
        </Neighbour>
      )}
      <CopyId id={sessionId} />
    </span>
  )
}
