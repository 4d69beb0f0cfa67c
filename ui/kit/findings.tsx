import { Fragment, type ReactNode } from 'react'
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { WarningIcon } from '../host/primitives.ts'
import { useSay } from '../state/say.ts'
import { BothRuns } from './both-runs.tsx'
import { Sentence } from './text.tsx'

/** Shows the warnings of a report or a handoff, which the person should not miss. */
export function Findings({ items }: { items: readonly Reason[] }): ReactNode {
  const say = useSay()
  return items.map((finding, index) => (
    <Fragment key={index}>
      <p className="cs-finding">
        <WarningIcon />
        <Sentence>{say(finding)}</Sentence>
      </p>
      <BothRuns reason={finding} />
    </Fragment>
  ))
}
