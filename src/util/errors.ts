/** An expected "no". Its message is written for whoever asked: the cause, then what to do instead. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
