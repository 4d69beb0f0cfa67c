import type { Settings } from '../config.ts'
import type { Host, LiveSession } from '../host/port.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Problems } from '../util/problems.ts'
import type { Caller } from './calls.ts'
import type { Directory } from './directory.ts'
import type { Activity } from './lines/activity.ts'
import type { Lines } from './lines/lines.ts'
import type { LineStore } from './lines/store.ts'
import type { LogReader } from './log/reader.ts'
import type { Roles } from './roles.ts'

/** These shared objects know about sessions. A module names those that it uses, with `Pick`. */
export interface SessionParts {
  readonly host: Host
  readonly problems: Problems
  /** The settings can change at any time, so call this at each use. */
  readonly settings: () => Settings
  readonly onSettings: (listener: () => void) => void
  readonly ledger: Ledger
  readonly reader: LogReader
  readonly roles: Roles
  readonly lines: Lines
  readonly lineStore: LineStore
  readonly directory: Directory
  readonly activity: Activity
  readonly callerOf: (session: LiveSession) => Caller
}
