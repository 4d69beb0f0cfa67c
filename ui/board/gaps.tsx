import type { ReactNode } from 'react'
import { Fold } from '../kit/fold.tsx'
import { Code, Words } from '../kit/text.tsx'
import { useCopy, useFeed } from '../state/app.ts'
import { useSay } from '../state/say.ts'

/** Says which uncommitted work has no copy, so that the person does not count on one. */
export function Gaps(): ReactNode {
  const { losses: copy } = useCopy()
  const say = useSay()
  const gaps = useFeed(({ sections }) => sections.changes?.gaps) ?? []
  if (gaps.length === 0) return null
  return (
    <Fold label={copy.gaps(gaps.length)}>
      {gaps.map(({ root, gap }) => (
        <p key={`${root} ${gap.code}`} className="cs-soft">
          <Code>{root}</Code> <Words>{say(gap)}</Words>
        </p>
      ))}
    </Fold>
  )
}
