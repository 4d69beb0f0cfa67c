import { type ReactNode, useState } from 'react'
import { RightIcon } from '../host/primitives.ts'

interface Props {
  readonly label: string
  readonly startsOpen?: boolean
  /** This shows in place of the content while the fold is closed. */
  readonly closed?: ReactNode
  readonly children: ReactNode
}

/** The content is not mounted while the fold is closed, so it asks the server nothing. */
export function Fold({ label, startsOpen = false, closed, children }: Props): ReactNode {
  const [open, setOpen] = useState(startsOpen)
  return (
    <div className="cs-fold">
      <button type="button" className="cs-more" aria-expanded={open} onClick={() => setOpen(!open)}>
        <RightIcon size={12} className="cs-chevron" />
        {label}
      </button>
      {open ? children : closed}
    </div>
  )
}
