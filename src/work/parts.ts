import type { Pool } from '../checkouts/pool.ts'
import type { ClaimParts } from '../claims/parts.ts'
import type { PlanStore } from './store/plans.ts'
import type { TaskStore } from './store/tasks.ts'
import type { Advance } from './workers/advance.ts'
import type { Outages } from './workers/outages.ts'
import type { Tracker } from './workers/tracker.ts'
import type { Worktrees } from './workers/worktrees.ts'

/** `service.ts` makes these objects. A function or a class of `work/` takes those that it names. */
export interface WorkParts extends ClaimParts {
  readonly tasks: TaskStore
  readonly plans: PlanStore
  readonly pool: Pool
  readonly worktrees: Worktrees
  readonly outages: Outages
  readonly advance: Advance
  readonly tracker: Tracker
}

export type Using<Name extends keyof WorkParts> = Pick<WorkParts, Name>
