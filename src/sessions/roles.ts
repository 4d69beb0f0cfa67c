import { LEADER_PRESET, type Settings } from '../config.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Facts } from './log/facts.ts'

/**
 * This class says who is a Leader. The preset decides, and the log has it even if it was chosen after the session was
 * made.
 */
export class Roles {
  /** Leaders made under the default id, or under an earlier `presetId` of this run, stay Leaders. */
  readonly #presets = new Set([LEADER_PRESET])

  constructor(private readonly settings: () => Pick<Settings, 'presetId'>) {}

  get leaderPreset(): string {
    const { presetId } = this.settings()
    this.#presets.add(presetId)
    return presetId
  }

  isLeaderPreset(preset: string | undefined): boolean {
    return preset === this.leaderPreset || this.#presets.has(preset ?? '')
  }

  isLeader(facts: Facts): boolean {
    return this.isLeaderPreset(facts.preset)
  }
}

/** A reviewer never hands off, so its line has this one session. */
export function isReviewer({ ledger }: { readonly ledger: Pick<Ledger, 'data'> }, sessionId: string): boolean {
  return ledger.data.tasks.some(({ reviews, worker }) => reviews && worker === sessionId)
}

export function isSubagent(facts: Pick<Facts, 'header'>): boolean {
  return facts.header.origin === 'subagent'
}

/**
 * A top-level session is one of the person's own, as a fork is too. Any other session is no peer, takes no task and
 * cannot hand off.
 */
export function isTopLevel({ header }: Pick<Facts, 'header'>): boolean {
  return header.origin === undefined
}
