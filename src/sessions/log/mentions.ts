/** This part of the fold notes which task or plan each part of a turn is about, so that a plan can count its Leader's requests. */
import * as v from 'valibot'
import type { Turn } from './facts.ts'

const Id = v.pipe(v.string(), v.trim(), v.regex(/^[TP]-[\da-f]{6}$/i))
const Naming = v.union([
  v.pipe(
    v.object({ plan_id: Id }),
    v.transform(({ plan_id: id }) => id),
  ),
  v.pipe(
    v.object({ task_id: Id }),
    v.transform(({ task_id: id }) => id),
  ),
])

/** Gives the id in a call's arguments, or in the result of a dispatch. */
export function workNamedIn(value: unknown): string | undefined {
  const named = v.safeParse(Naming, value)
  return named.success ? named.output : undefined
}

export function noteMention(turn: Turn | undefined, seq: number, id: string | undefined): void {
  if (turn && id) turn.mentions = [...(turn.mentions ?? []), { seq, id: id.toLowerCase() }]
}
