import type { AdvanceParts } from '../advance.ts'
import type { TaskParts } from '../parts.ts'
import type { PlanStore } from './store.ts'

export type PlanParts = AdvanceParts &
  Pick<TaskParts, 'problems' | 'post' | 'checkouts'> & { readonly plans: PlanStore }
