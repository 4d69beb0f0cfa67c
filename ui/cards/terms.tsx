import type { ReactNode } from 'react'
import { Labelled } from '../kit/labelled.tsx'
import { Code } from '../kit/text.tsx'

/** Shows a labelled row of paths, ids or commands. */
export function Terms({ label, items }: { label: string; items: readonly string[] }): ReactNode {
  const given = items.filter(Boolean)
  if (given.length === 0) return null
  return (
    <Labelled label={label}>
      <div className="cs-chips">
        {given.map((item, index) => (
          <Code key={index}>{item}</Code>
        ))}
      </div>
    </Labelled>
  )
}
