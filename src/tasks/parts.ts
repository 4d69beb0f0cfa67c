import type { ClaimParts } from '../claims/parts.ts'
import type { Checkouts } from './checkouts/checkouts.ts'
import type { TaskStore } from './store.ts'

export interface TaskParts extends ClaimParts {
  readonly tasks: TaskStore
  readonly checkouts: Checkouts
}
