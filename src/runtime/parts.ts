import type { Dispose } from '../host/port.ts'
import type { TaskParts } from '../tasks/parts.ts'
import type { Board } from './board/board.ts'
import type { Commands } from './commands.ts'
import type { Gate } from './gate.ts'
import type { Toolbox } from './tools/toolbox.ts'

export interface RuntimeParts extends TaskParts {
  readonly gate: Gate
  readonly toolbox: Toolbox
  readonly commands: Commands
  readonly board: Board
}

/**
 * A feature is called once, and starts there whatever goes on while it is off. The function that it
 * returns runs each time its toggle is turned on, and gives back what to undo when that is turned off.
 */
export type Feature = (parts: RuntimeParts) => () => Dispose[]
