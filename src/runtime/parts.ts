import type { ClaimParts } from '../claims/parts.ts'
import { isAvailable } from '../host/needs.ts'
import type { Dispose } from '../host/port.ts'
import type { FeatureName } from '../protocol/names.ts'
import type { NoteStore } from '../mail/notes.ts'
import type { Board } from './board/board.ts'
import type { SlashCommands } from './commands.ts'
import type { Gate } from './gate.ts'
import type { Readings } from './review/readings.ts'
import type { Toolbox } from './tools/toolbox.ts'

export interface RuntimeParts extends ClaimParts {
  readonly gate: Gate
  readonly toolbox: Toolbox
  readonly commands: SlashCommands
  readonly board: Board
  readonly notes: NoteStore
  readonly readings: Readings
}

/**
 * A feature is called once, and starts there whatever goes on while it is off. The function that it
 * returns runs each time its toggle is turned on, and gives back what to undo when that is turned off.
 */
export type Feature = (parts: RuntimeParts) => () => Dispose[]

/** Says whether a feature has a ledger and all that it needs of DSH, whatever its toggle says. */
export function canRun(feature: FeatureName, { host, ledger }: Pick<RuntimeParts, 'host' | 'ledger'>): boolean {
  return !ledger.fault && isAvailable(feature, host)
}
