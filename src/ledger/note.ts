/** The record of a note to a whole plan. `src/work/model/notes.ts` says whom a note reaches. */
import * as v from 'valibot'
import { Id, Permission, type Stored, Time } from './fields.ts'

const Author = v.variant('kind', [
  v.object({
    kind: v.literal('worker'),
    permission: Permission,
    /** These lines have wider permissions, and the person has allowed the note to reach them. */
    cleared: v.array(Id),
    /** `allowedPairs` was in force, and let the note reach only these lines. */
    only: v.optional(v.array(Id)),
  }),
  /** The note is the person's answer to this question of the task's worker. */
  v.object({ kind: v.literal('person'), question: v.string() }),
])

export const Note = v.object({ id: Id, plan: Id, task: Id, at: Time, author: Author, text: v.string() })

export type Note = Stored<typeof Note>
