import { Board } from './board/board.ts'
import { type ClaimKeeping, keepClaims } from './claims/index.ts'
import type { Settings } from './config.ts'
import { type Caller, Gate } from './gate/gate.ts'
import type { Dispose, Host, LiveSession } from './host/port.ts'
import { Ledger } from './ledger/ledger.ts'
import { Activity } from './lines/activity.ts'
import { Lines } from './lines/lines.ts'
import { LogReader } from './log/reader.ts'
import { Post } from './mail/post.ts'
import { lackOf } from './needs.ts'
import { Directory } from './sessions/directory.ts'
import { Roles } from './sessions/roles.ts'
import { Commands } from './tools/commands.ts'
import { Toolbox } from './tools/toolbox.ts'
import type { Problems } from './util/problems.ts'

/** The parts that the features share. */
export interface Core extends ClaimKeeping {
  readonly host: Host
  readonly problems: Problems
  /** As they are now: read them at each use. */
  readonly settings: () => Settings
  onSettings(listener: () => void): void
  readonly reader: LogReader
  readonly directory: Directory
  readonly roles: Roles
  readonly ledger: Ledger
  readonly lines: Lines
  readonly activity: Activity
  readonly post: Post
  readonly gate: Gate
  readonly toolbox: Toolbox
  readonly commands: Commands
  readonly board: Board
  callerOf(session: LiveSession): Caller
}

/**
 * A feature is called once, and starts there whatever goes on while it is off. The function that it
 * returns runs each time its toggle is turned on, and gives back what to undo when that is turned off.
 */
export type Feature = (core: Core) => () => Dispose[]

export function createCore(
  host: Host,
  { settings, onSettings }: Pick<Core, 'settings' | 'onSettings'>,
  problems: Problems,
): Core {
  const ledger = new Ledger(host.home, settings().ledgerFile, lackOf(host.lacks.sessions))
  host.onStop(() => ledger.close())
  // After an upgrade, DSH imports the old settings only once the plugin has started, on a ledger that is still new.
  const { ledgerFile } = settings()
  onSettings(() => settings().ledgerFile !== ledgerFile && ledger.isNew && host.restart())
  const reader = new LogReader(host)
  const roles = new Roles(settings)
  const lines = new Lines(ledger)
  const activity = new Activity({ host, reader, ledger, lines, roles, problems })
  const post = new Post({ host, reader, ledger, lines, activity, problems })
  const gate = new Gate(problems)
  const callerOf = (session: LiveSession): Caller => ({
    session,
    facts: reader.of(session),
    line: lines.of(session.rootId),
    cwd: session.cwd() ?? reader.of(session).cwd,
  })
  const toolbox = new Toolbox({ host, reader, ledger, problems, callerOf })
  const directory = new Directory(host, reader, lines)
  const commands = new Commands({ host, ledger, settings, problems })
  const board = new Board(ledger, problems)
  host.serve((action, payload, signal) => board.answer(action, payload, signal))

  gate.add(call => toolbox.review(call))
  host.hook('toolCall', async ({ name, args, session }) => gate.decide({ tool: name, args, caller: callerOf(session) }))
  if (ledger.fault) {
    problems.print(ledger.fault)
  } else {
    activity.start()
    post.start()
  }
  return {
    ...keepClaims({ host, reader, ledger, lines, directory, activity, post, settings, problems }),
    host,
    problems,
    settings,
    onSettings,
    reader,
    directory,
    roles,
    ledger,
    lines,
    activity,
    post,
    gate,
    toolbox,
    commands,
    board,
    callerOf,
  }
}
