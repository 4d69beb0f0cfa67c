import type { RuntimeParts } from '../../runtime/parts.ts'
import type { ApprovedSetups } from '../../work/store/setups.ts'
import type { Merger } from '../../work/delivery/merger.ts'
import type { Outages } from '../../work/workers/outages.ts'
import type { PlanMerger } from '../../work/delivery/plan-merger.ts'
import type { PlanStore } from '../../work/store/plans.ts'
import type { Tracker } from '../../work/workers/tracker.ts'

/** The objects that the leader feature adds to those of the runtime. Each of its modules picks the ones it uses. */
export interface LeaderParts extends RuntimeParts {
  readonly plans: PlanStore
  readonly outages: Outages
  readonly setups: ApprovedSetups
  readonly tracker: Tracker
  readonly merger: Merger
  readonly planMerger: PlanMerger
}
