import assert from 'node:assert/strict'
import type { Session } from './session.ts'

/** Runs `/coordination-doctor`. `checks` has each line as "status detail", and `failed` the names of those that failed. */
export async function doctor(session: Session) {
  const { kind, text } = await session.command('/coordination-doctor')
  assert.equal(kind, 'success', text)
  const lines = [...text.matchAll(/^(ok|note|FAIL) +([^:]+): (.*)$/gm)]
  const checks = Object.fromEntries(lines.map(([, status, name, detail]) => [name, `${status} ${detail}`]))
  return { text, checks, failed: lines.filter(([, status]) => status === 'FAIL').map(([, , name]) => name) }
}

/** The profile's patch that turns these rows of DSH off, for `Options.files`. */
export function withoutRows(...ids: string[]) {
  return { 'profiles/web/cordis.patch.yml': ids.map(id => `- { id: ${id}, disabled: true }\n`).join('') }
}
