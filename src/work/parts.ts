import type { ClaimParts } from '../claims/parts.ts'
import type { Checkouts } from './workers/worktrees.ts'
import type { TaskStore } from './store/tasks.ts'

export interface TaskParts extends ClaimParts {
  readonly tasks: TaskStore
  readonly checkouts: Checkouts
}
