/**
 * This file says where each setting stands in the card and how it is typed. The server decides whether a value is
 * right.
 */
import type { Settings } from '../../src/config.ts'
import type { FeatureName } from '../../src/protocol/names.ts'

export type Kind = 'toggle' | 'number' | 'names' | 'folders' | 'pairs' | 'preset'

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
  triggerRatio: ['handoff', 'number'],
  triggerTokens: ['handoff', 'number'],
  minTurns: ['handoff', 'number'],
  cooldownMs: ['handoff', 'number'],
  handoffMaxChars: ['handoff', 'number'],
  handoffCarryChars: ['handoff', 'number'],
  handoffsPerHour: ['handoff', 'number'],
  handoffsPerDay: ['handoff', 'number'],
} as const satisfies Record<Exclude<keyof Settings, FeatureName | NotShown>, readonly [FeatureName, Kind]>

export type SettingKey = FeatureName | keyof typeof FIELDS

function itemText(item: unknown): string {
  if (typeof item !== 'object' || item === null) return String(item ?? '')
  if (Array.isArray(item)) return item.map(itemText).join(' ')
  const { sessions, maxMessages } = item as { sessions?: unknown; maxMessages?: unknown }
  return sessions ? itemText([sessions, maxMessages]).trim() : JSON.stringify(item)
}

/** A stored value can be anything that a person can write in YAML. */
export function toText(kind: Kind, value: unknown): string {
  return Array.isArray(value) ? value.map(itemText).join(kind === 'names' ? ', ' : '\n') : itemText(value)
}

function toPair(line: string): unknown {
  const words = line.split(/[\s,，]+/)
  return words.length === 3 ? { sessions: words.slice(0, 2), maxMessages: words[2] } : words
}

export function fromText(kind: Kind, text: string): unknown {
  if (kind !== 'folders' && kind !== 'pairs') return text
  const lines = text.split('\n').flatMap(line => line.trim() || [])
  return kind === 'pairs' ? lines.map(toPair) : lines
}
