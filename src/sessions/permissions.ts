import { NO_SANDBOX, type PermissionPreset } from '../host/port.ts'
import type { Facts } from './log/facts.ts'

type Permission = Facts['permission']

const SANDBOXES = ['read-only', 'workspace-write']

/**
 * Ranks a permission, so that a wider one has a higher number. An unknown sandbox counts as none. With no sandbox,
 * never asking is wider than asking.
 */
function width({ sandbox = '', approval }: Permission): number {
  const confined = SANDBOXES.indexOf(sandbox)
  return confined >= 0 ? confined : SANDBOXES.length + (approval === 'ask' ? 0 : 1)
}

export function isWider(one: Permission, other: Permission): boolean {
  return width(one) > width(other)
}

export function narrowerOf(one: Permission, other: Permission = one): Permission {
  return isWider(one, other) ? other : one
}

/** Under the policy `never`, which Full access has, DSH rejects every request for approval without showing it. */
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
 * Chooses the preset for a session that comes from one with this permission: the same preset, or else the widest that
 * is no wider. For an unknown sandbox only the same preset will do, since no other is known to be as narrow.
 */
export function inheritedPreset(permission: Permission, presets: readonly PermissionPreset[]): string | undefined {
  const isKnown = [...SANDBOXES, NO_SANDBOX].includes(permission.sandbox ?? '')
  const narrower = presets.filter(each => isKnown && !isWider(each, permission)).sort((a, b) => width(b) - width(a))
  return (presetOf(permission, presets) ?? narrower[0])?.name
}
