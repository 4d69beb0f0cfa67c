import type { RuntimeParts } from '../../runtime/parts.ts'
import type { ApprovedSetups } from '../../tasks/checkouts/approved-setups.ts'
import type { Merger } from '../../tasks/merge/merger.ts'
import type { Outages } from '../../tasks/pauses/outages.ts'
import type { PlanMerger } from '../../tasks/plans/merger.ts'
import type { PlanStore } from '../../tasks/plans/store.ts'
import type { Tracker } from '../../tasks/tracker.ts'

/** The objects that the leader feature adds to those of the runtime. Each of its modules picks the ones it uses. */
export interface LeaderParts extends RuntimeParts {
  readonly plans: PlanStore
  readonly outages: Outages
  readonly setups: ApprovedSetups
  readonly tracker: Tracker
  readonly merger: Merger
  readonly planMerger: PlanMerger
}
