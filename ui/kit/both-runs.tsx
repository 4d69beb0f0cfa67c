import type { ReactNode } from 'react'
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { bothRunsIn } from '../../src/wording/old-failure.ts'
import { useCopy } from '../state/app.ts'
import { Labelled } from './labelled.tsx'
import { FullText } from './text.tsx'

/** Shows what a check printed with the work and without it, if the reason is about a check that fails both ways. */
export function BothRuns({ reason }: { reason: Reason | undefined }): ReactNode {
  const { oldFailure: copy } = useCopy()
  const runs = bothRunsIn(reason)
  return (
    runs && (
      <>
        <Labelled label={copy.withWork}>
          <FullText code>{runs.output || copy.noOutput}</FullText>
        </Labelled>
        <Labelled label={copy.withoutWork}>
          <FullText code>{runs.baseOutput || copy.noOutput}</FullText>
        </Labelled>
      </>
    )
  )
}
