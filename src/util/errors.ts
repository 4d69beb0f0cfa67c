/** The refusals that the page can say in the person's language. */
export type RefusalCode =
  | 'off'
  | 'second-host'
  | 'ledger-damaged'
  | 'ledger-newer'
  | 'ledger-unwritable'
  | 'no-session'
  | 'no-task'
  | 'archived'
  | 'handed-off'
  | 'not-interrupted'
  | 'not-due'
  | 'next-too-long'

/** An expected "no". Its message is written for whoever asked: the cause, then what to do instead. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: RefusalCode,
  ) {
    super(message)
  }
}

export function codeOf(error: unknown): RefusalCode | undefined {
  return error instanceof Refusal ? error.code : undefined
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
