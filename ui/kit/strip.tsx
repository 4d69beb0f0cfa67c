import type { ReactNode } from 'react'
import { useSteadyControls } from './steady.ts'

interface Props {
  readonly icon: ReactNode
  readonly title: string
  /** The aside follows the title on the same line. */
  readonly aside?: ReactNode
  readonly actions?: ReactNode
  readonly children?: ReactNode
}

/** A strip is a notice above the input. */
export function Strip({ icon, title, aside, actions, children }: Props): ReactNode {
  const root = useSteadyControls()
  return (
    <section ref={root} className="cs cs-strip cs-steadied" aria-label={title}>
      <div className="cs-row cs-wrap cs-strip-head">
        <div className="cs-row cs-lead">
          {icon}
          <strong>{title}</strong>
          {aside}
        </div>
        {actions && <div className="cs-actions">{actions}</div>}
      </div>
      {children}
    </section>
  )
}
