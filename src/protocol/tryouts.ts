/** These types describe what the page reads and calls when the person tries a plan's work. */
import type { Reason } from './reasons/index.ts'

/** A try-out `stays` where its plan is over, or has a newer one, and the person has changed it. */
export const TRYOUT_STATES = ['preparing', 'ready', 'failed', 'stays', 'removing'] as const

export interface TryoutView {
  readonly id: string
  readonly title: string
  readonly commit: string
  readonly state: (typeof TRYOUT_STATES)[number]
  readonly sessionId: string
  readonly path: string | undefined
  readonly problem: Reason | undefined
}

export interface TryoutActions {
  /** Gives the id of a try-out of the work as it is now. The feed tells when that is ready. */
  'try-it'(input: { taskId: string }): string
  'remove-tryout'(input: { id: string }): void
}
