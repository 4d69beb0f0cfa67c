/** A try-out is a checkout of a plan's work that the person has opened to try it. It is no part of that plan. */
import * as v from 'valibot'
import { Cause } from '../protocol/reasons/causes.ts'
import { TRYOUT_STATES } from '../protocol/tryouts.ts'
import { Id, type Stored } from './fields.ts'

export const Tryout = v.object({
  id: Id,
  /** The plan can be a lone one. A try-out that stays outlasts it. */
  plan: Id,
  title: v.string(),
  repository: Id,
  commit: Id,
  /** The id is recorded before the session is made, so that a crash leaves no orphan. */
  session: Id,
  preset: Id,
  state: v.picklist(TRYOUT_STATES),
  checkout: v.optional(v.object({ bay: Id, path: Id })),
  /** Why the checkout could not be made, or why its set-up failed. */
  problem: v.optional(Cause),
})

export type Tryout = Stored<typeof Tryout>
