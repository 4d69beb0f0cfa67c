/**
 * This file says where each setting stands in the card and how it is typed. The server decides whether a value is
 * right.
 */
import type { Settings } from '../../src/config.ts'
import type { FeatureName } from '../../src/protocol/names.ts'
import { parseCount, plainNumber, rounded } from './numbers.ts'

export type Kind = 'toggle' | 'number' | 'share' | 'names' | 'folders' | 'pairs' | 'preset' | 'model'

/** A typing mistake in one of these two would hide the tasks or the Leaders, so they are not in the card. */
type NotShown = 'ledgerFile' | 'presetId'

export const FIELDS = {
  autoClaim: ['peers', 'toggle'],
  claimMinutes: ['peers', 'number'],
  keepChanges: ['peers', 'toggle'],
  keepMegabytes: ['peers', 'number'],
  allowedPairs: ['peers', 'pairs'],
  maxWorkers: ['leader', 'number'],
  workerPreset: ['leader', 'preset'],
  workerModel: ['leader', 'model'],
  retryModel: ['leader', 'model'],
  reviewPlans: ['leader', 'toggle'],
  reviewerModel: ['leader', 'model'],
  reportMaxChars: ['leader', 'number'],
  checkSeconds: ['leader', 'number'],
  quietMinutes: ['leader', 'number'],
  tokenBudget: ['leader', 'number'],
  keepDays: ['leader', 'number'],
  workspaceRoots: ['leader', 'folders'],
  allowTools: ['leader', 'names'],
  writeTools: ['leader', 'names'],
  fullAccessPresets: ['leader', 'names'],
  autoTrigger: ['handoff', 'toggle'],
  triggerRatio: ['handoff', 'share'],
  triggerTokens: ['handoff', 'number'],
  minTurns: ['handoff', 'number'],
  cooldownMs: ['handoff', 'number'],
  handoffMaxChars: ['handoff', 'number'],
  handoffCarryChars: ['handoff', 'number'],
  handoffsPerHour: ['handoff', 'number'],
  handoffsPerDay: ['handoff', 'number'],
} as const satisfies Record<Exclude<keyof Settings, FeatureName | 'notify' | NotShown>, readonly [FeatureName, Kind]>

export type SettingKey = FeatureName | 'notify' | keyof typeof FIELDS

function itemText(item: unknown): string {
  if (typeof item === 'number') return String(rounded(item))
  return typeof item === 'object' && item !== null ? JSON.stringify(item) : String(item ?? '')
}

/** A stored value can be anything that a person can write in YAML. */
export function toText(value: unknown): string {
  return Array.isArray(value) ? value.map(itemText).join('\n') : itemText(value)
}

/** A comma parts two folders only where the next one begins, since a folder's name may hold a comma. */
const BETWEEN_FOLDERS = /\n|[,，、;；]\s*(?=[~～/]|[A-Za-z]:[/\\])/

export function fromText(kind: Kind, text: string): unknown {
  if (kind === 'number') return parseCount(text) ?? plainNumber(text)
  if (kind !== 'folders') return plainNumber(text, kind === 'share')
  return text.split(BETWEEN_FOLDERS).flatMap(line => line.trim().replace(/^～/, '~') || [])
}
