import { NAMESPACE } from '../../src/protocol/names.ts'

export function report(what: string, error: unknown): void {
  console.error(`[${NAMESPACE}] ${what} failed.`, error)
}

/**
 * Catches and reports a throw, because one that reaches DSH while it loads a plugin replaces the whole app with an
 * error.
 */
export function contained<Result>(what: string, work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    report(what, error)
    return undefined
  }
}
