import type { RuntimeParts } from '../../runtime/parts.ts'
import type { WorkService } from '../../work/service.ts'

export interface LeaderParts extends RuntimeParts {
  readonly work: WorkService
}
