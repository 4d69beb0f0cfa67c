import { hash } from 'node:crypto'

/** Gives the first hexadecimal digits of a SHA-256. Logs and ledgers store these, so the algorithm cannot change. */
export function digestOf(text: string, digits: number): string {
  return hash('sha256', text).slice(0, digits)
}
