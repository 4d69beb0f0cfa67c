import type { ReactNode } from 'react'
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { WarningIcon } from '../host/primitives.ts'
import { useCopy } from '../state/app.ts'
import { Sentence } from './text.tsx'

/** Shows the warnings of a report or a handoff, which the person should not miss. */
export function Findings({ items }: { items: readonly Reason[] }): ReactNode {
  const { say } = useCopy()
  return items.map((finding, index) => (
    <p key={index} className="cs-finding">
      <WarningIcon />
      <Sentence>{say(finding)}</Sentence>
    </p>
  ))
}
