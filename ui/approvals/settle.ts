/** A Leader's request to merge or to publish is answered for the person once they have decided on that work themselves. */
import type { Dispose } from '../host/port.ts'
import type { App } from '../state/app.ts'
import { asksToMerge } from '../state/needs.ts'

/**
 * After the person's own merge, the Leader's call changes nothing and only learns that the work is merged. A request to
 * publish is never allowed for them, since it could push what they have not seen.
 */
export function settleCard({ page, feed }: App, id: string, isMerged: boolean): void {
  for (const asked of feed.get().sections.approvals?.filter(each => asksToMerge(each, id)) ?? []) {
    const approval = page.approvals.get().get(asked.sessionId)
    if (approval?.tool === asked.tool && approval.callId === asked.callId)
      void approval.answer(isMerged && asked.tool === 'merge_task')
  }
}

/** A slow merge outlasts its request, and the person may have closed the review by its end. */
export function settleCardsAfterMerges(app: App): Dispose {
  let merging = new Set<string>()
  return app.feed.subscribe(() => {
    const { tasks = [], plans = [] } = app.feed.get().sections
    const [before, all] = [merging, [...tasks, ...plans]]
    merging = new Set(all.filter(({ merge }) => merge?.state === 'merging').map(({ id }) => id))
    for (const { id, merge } of all.filter(work => before.has(work.id))) {
      if (merge?.state === 'merged') settleCard(app, id, true)
      else if (merge?.state === 'unmerged' && merge.publication?.isCurrent) settleCard(app, id, false)
    }
  })
}
