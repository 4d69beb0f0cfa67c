/** Mail gives a worker what its plan shares in these fields of its data. The log reader and the page read them back. */
import * as v from 'valibot'

const Text = v.optional(v.string())

const SharedPlan = v.object({
  id: v.string(),
  title: v.string(),
  your_key: Text,
  context: Text,
  person_said_to_the_leader: Text,
  other_tasks: v.array(v.object({ key: v.string(), title: v.string() })),
})

/** A note names its `task` by title. With `person_answered`, the text is the person's answer to that question. */
const SharedNote = v.object({ id: v.string(), task: v.string(), person_answered: Text, text: v.string() })

export const Shared = v.object({
  plan: v.fallback(v.optional(SharedPlan), undefined),
  notes: v.fallback(v.optional(v.array(SharedNote)), undefined),
})

export type Shared = v.InferOutput<typeof Shared>
export type SharedNote = v.InferOutput<typeof SharedNote>
