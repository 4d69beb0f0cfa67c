import assert from 'node:assert/strict'
import { join } from 'node:path'
import type { Rig } from './rig.ts'
import type { Session } from './session.ts'

/** Runs `/coordination-doctor`. `checks` has each line as "status detail", and `failed` the names of those that failed. */
export async function doctor(session: Session) {
  const { kind, text } = await session.command('/coordination-doctor')
  assert.equal(kind, 'success', text)
  const lines = [...text.matchAll(/^(ok|note|FAIL) +([^:]+): (.*)$/gm)]
  const checks = Object.fromEntries(lines.map(([, status, name, detail]) => [name, `${status} ${detail}`]))
  return { text, checks, failed: lines.filter(([, status]) => status === 'FAIL').map(([, , name]) => name) }
}

/** The rows that turn these rows of DSH off, for `Options.rows`. */
export function withoutRows(...ids: string[]) {
  return ids.map(id => ({ id, disabled: true }))
}

/**
 * The row of a plugin that takes a member of DSH away from the coordination plugin, for `Options.rows`. With `odd`,
 * the member answers in an unknown shape. The command `/take-away [member] [odd]` changes which member it is.
 */
export function withoutMember(member?: string, odd = false) {
  return [
    {
      insert: [{ id: 'take-away', name: join(import.meta.dirname, 'plugins/take-away.mjs'), config: { member, odd } }],
    },
  ]
}

/** The person switches the plugin off or on, on DSH's Plugins page. */
export function switchPlugin(rig: Rig, enabled: boolean) {
  return rig.dsh.rpc('pluginManager/setBundleEnabled', { name: 'dsh-coordination-suite', enabled })
}
