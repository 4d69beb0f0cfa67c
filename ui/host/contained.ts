import { NAMESPACE } from '../../src/host/names.ts'

/** A throw that reaches DSH while it loads a plugin replaces the whole app with an error. */
export function contained<Result>(what: string, work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    console.error(`[${NAMESPACE}] ${what} failed.`, error)
    return undefined
  }
}
