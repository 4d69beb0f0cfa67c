/** This file reads the questions of agents that DSH's page can answer. */
import * as v from 'valibot'
import { contained } from './contained.ts'
import type { Questions } from './port.ts'

const text = v.optional(v.string())
const Pending = v.object({
  kind: v.literal('question'),
  questions: v.array(
    v.object({
      id: v.string(),
      question: v.string(),
      detail: text,
      options: v.optional(v.array(v.object({ label: v.string(), description: text })), []),
      multiSelect: v.optional(v.boolean(), false),
    }),
  ),
  answer: v.function(),
  engage: v.optional(v.function()),
})

export function questionsOf(interaction: unknown): Questions | undefined {
  const parsed = v.safeParse(Pending, interaction)
  if (!parsed.success) return undefined
  const { questions, answer, engage } = parsed.output
  return {
    items: questions,
    engage: () => void contained('Stopping a countdown', () => engage?.call(interaction)),
    async answer(answers) {
      try {
        await answer.call(interaction, { answers })
        return true
      } catch {
        return false
      }
    },
  }
}
