import type { ReactNode } from 'react'

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="cs-labelled" role="group" aria-label={label}>
      <div className="cs-label" aria-hidden>
        {label}
      </div>
      {children}
    </div>
  )
}

export function LabelledList({ label, items }: { label: string; items: readonly ReactNode[] }): ReactNode {
  if (items.length === 0) return null
  return (
    <Labelled label={label}>
      <ul className="cs-list">
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </Labelled>
  )
}
