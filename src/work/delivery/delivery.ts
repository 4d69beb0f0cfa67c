import type { Repository } from '../../disk/git/repository.ts'
import type { Plan, Verdict } from '../../ledger/plan.ts'
import type { Obstacle } from '../model/merging.ts'

/** A delivery is one way in which judged work reaches the person. Its plan lies on top of the base that it gave. */
export interface Delivery {
  /** Gives the commit that the work must follow. */
  baseFor(plan: Plan, repository: Repository): Promise<string>
  /** A check can take long, so what would refuse the delivery anyway is looked for first. */
  obstacleTo(plan: Plan, repository: Repository): Promise<Obstacle | undefined>
  /** Records its intent before it acts, so that the next start can finish what a kill cut off. */
  deliver(plan: Plan, repository: Repository, verdict: Verdict): Promise<Obstacle | undefined>
}
