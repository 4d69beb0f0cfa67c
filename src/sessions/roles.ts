import { LEADER_PRESET } from '../config.ts'
import type { Facts } from '../log/facts.ts'

/** Who is a Leader. The preset decides, and the log has it even where it was chosen after the session was made. */
export class Roles {
  constructor(readonly leaderPreset: string) {}

  /** Leaders made under the default id stay Leaders when `presetId` is changed. */
  isLeaderPreset(preset: string | undefined): boolean {
    return preset === this.leaderPreset || preset === LEADER_PRESET
  }

  isLeader(facts: Facts): boolean {
    return this.isLeaderPreset(facts.preset)
  }
}

export function isSubagent(facts: Pick<Facts, 'header'>): boolean {
  return facts.header.origin === 'subagent'
}

/** A session of the person's own, which a fork is too. Any other kind is no peer, takes no task and cannot hand off. */
export function isTopLevel({ header }: Pick<Facts, 'header'>): boolean {
  return header.origin === undefined
}
