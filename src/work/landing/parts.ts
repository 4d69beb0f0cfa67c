import type { AdvanceParts } from '../workers/advance.ts'
import type { TaskParts } from '../parts.ts'
import type { PlanStore } from '../store/plans.ts'

export type PlanParts = AdvanceParts &
  Pick<TaskParts, 'problems' | 'post' | 'checkouts'> & { readonly plans: PlanStore }
