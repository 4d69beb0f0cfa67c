import type { PermissionPreset } from '../host/port.ts'
import type { Facts } from './log/facts.ts'

type Permission = Facts['permission']

const SANDBOXES = ['read-only', 'workspace-write']
const NO_SANDBOX = 'danger-full-access'

/** Any other sandbox counts as none. Without one, never asking is wider than asking. */
function width({ sandbox = '', approval }: Permission): number {
  const confined = SANDBOXES.indexOf(sandbox)
  return confined >= 0 ? confined : SANDBOXES.length + (approval === 'ask' ? 0 : 1)
}

export function isWider(one: Permission, other: Permission): boolean {
  return width(one) > width(other)
}

/** Under the policy `never`, which Full access has, the host rejects a question unasked. */
export function canAsk({ approval }: Permission): boolean {
  return approval !== 'never'
}

function presetOf(permission: Permission, presets: readonly PermissionPreset[]): PermissionPreset | undefined {
  const same = presets.filter(each => each.sandbox === permission.sandbox && each.approval === permission.approval)
  return same.find(each => each.name === permission.preset) ?? same[0]
}

export function permissionName(permission: Permission, presets: readonly PermissionPreset[]): string {
  return presetOf(permission, presets)?.name ?? 'custom'
}

/**
 * The preset for a session that comes from one with this permission: the same, else the widest that is no wider.
 * Nothing is known to be as narrow as a sandbox that we do not recognise.
 */
export function inheritedPreset(permission: Permission, presets: readonly PermissionPreset[]): string | undefined {
  const isKnown = [...SANDBOXES, NO_SANDBOX].includes(permission.sandbox ?? '')
  const narrower = presets.filter(each => isKnown && !isWider(each, permission)).sort((a, b) => width(b) - width(a))
  return (presetOf(permission, presets) ?? narrower[0])?.name
}
