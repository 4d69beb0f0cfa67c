import type { ReactNode } from 'react'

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
  return (
    <section className="cs cs-strip" aria-label={title}>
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
