/** Shows where work was published, and lets the person look whether it has been merged there. */
import { type ReactNode, useState } from 'react'
import type { WorkView } from '../../src/protocol/views.ts'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy } from '../state/app.ts'
import { call } from '../state/call.ts'
import { ActionButton } from './action-button.tsx'
import { ErrorNote } from './error-note.tsx'
import { Findings } from './findings.tsx'
import { visible, Words } from './text.tsx'

export function Publication({ work: { id: taskId, merge } }: { work: WorkView }): ReactNode {
  const { page } = useApp()
  const copy = useCopy().delivery.publish
  const action = useAction()
  const [isUnmerged, setUnmerged] = useState(false)
  if (!merge?.publication) return null
  const { remote, branch, link, isOpened, isClosed, isMerged, unopened } = merge.publication
  const isOver = isMerged || merge.state === 'merged' || merge.state === 'discarded'
  function look(): void {
    setUnmerged(false)
    action.attempt(() => call(page, 'look-if-merged', { taskId }).then(({ merged }) => setUnmerged(!merged)))
  }
  return (
    <div className="cs-stack cs-publication">
      <div className="cs-row cs-wrap">
        {link && /^https?:\/\//i.test(link) && (isOpened || !isOver) && (
          <a className="cs-link" href={link} title={visible(link)} target="_blank" rel="noopener noreferrer">
            {isOpened ? copy.link : copy.linkToOpen} ↗
          </a>
        )}
        <span className="cs-faint cs-name">
          <Words>{copy.pushedAs(remote, branch)}</Words>
        </span>
        {!isOver && (
          <ActionButton variant="ghost" disabled={action.busy || merge.state === 'merging'} onClick={look}>
            {copy.look}
          </ActionButton>
        )}
        <span className="cs-faint" role="status">
          {action.busy ? copy.looking : isUnmerged && !isOver && !isClosed && copy.notMerged}
        </span>
      </div>
      {isMerged && merge.state !== 'merged' && <p className="cs-soft">{copy.mergedEarlier}</p>}
      {unopened && !isOver && <Findings items={[unopened]} />}
      <ErrorNote error={action.error} />
    </div>
  )
}
