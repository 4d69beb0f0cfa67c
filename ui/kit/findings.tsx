import type { ReactNode } from 'react'
import { WarningIcon } from '../host/primitives.ts'
import { useCopy } from '../state/app.ts'
import { Sentence } from './text.tsx'

/** Sentences of the server's that the person should not miss. */
export function Findings({ items }: { items: readonly string[] }): ReactNode {
  const { phrase } = useCopy()
  return items.map(finding => (
    <p key={finding} className="cs-finding">
      <WarningIcon />
      <Sentence>{phrase(finding)}</Sentence>
    </p>
  ))
}
