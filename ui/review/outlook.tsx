import type { ReactNode } from 'react'
import { useReviewCopy } from '../copy/review.ts'
import { useNow } from '../kit/amounts.tsx'
import { Words } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'

/** The person commits and edits elsewhere while they read, and nothing tells the page of that. */
const LOOK_MS = 5000

/** Says before Merge is pressed that the target has moved, and which of the person's files are in the way. */
export function Outlook({ taskId, target, version }: { taskId: string; target: string; version: string }): ReactNode {
  const copy = useReviewCopy()
  const now = useNow(LOOK_MS)
  const { value } = useQuery('outlook', { taskId }, [version, target, document.hidden || now])
  if (!value) return null
  const { newer, overlap, inTheWay } = value
  return (
    <>
      {newer > 0 && (
        <p className="cs-soft cs-outlook">
          <Words>{`${copy.moved(target, newer)} ${overlap.names.length > 0 ? copy.overlap(overlap) : ''}`}</Words>
        </p>
      )}
      {inTheWay.names.length > 0 && (
        <p className="cs-outlook" data-tone="warning">
          <Words>{copy.inTheWay(inTheWay)}</Words>
        </p>
      )}
    </>
  )
}
