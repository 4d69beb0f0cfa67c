import { startChanges } from '../changes/index.ts'
import { startClaims } from '../claims/index.ts'
import type { Host, LiveSession } from '../host/port.ts'
import { Ledger } from '../ledger/ledger.ts'
import { Post } from '../mail/post.ts'
import type { Caller } from '../sessions/calls.ts'
import { Directory } from '../sessions/directory.ts'
import { Activity } from '../sessions/lines/activity.ts'
import { Lines } from '../sessions/lines/lines.ts'
import { LineStore } from '../sessions/lines/store.ts'
import { LogReader } from '../sessions/log/reader.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { Roles } from '../sessions/roles.ts'
import type { Problems } from '../util/problems.ts'
import { toModel } from '../wording/say.ts'
import { NoteStore } from '../mail/notes.ts'
import { Board } from './board/board.ts'
import { SlashCommands } from './commands.ts'
import { Gate } from './gate.ts'
import type { RuntimeParts } from './parts.ts'
import { Readings } from './review/readings.ts'
import { Toolbox } from './tools/toolbox.ts'

/** This file makes the objects that the features share, and starts those that work by themselves. */
export function assemble(
  host: Host,
  { settings, onSettings }: Pick<SessionParts, 'settings' | 'onSettings'>,
  problems: Problems,
): RuntimeParts {
  const ledger = new Ledger(host.home, settings().ledgerFile, host.lacks.sessions, host.clock)
  host.onStop(() => ledger.close())
  // After an upgrade, DSH imports the old settings only once the plugin has started. If they name another ledger and
  // this one is still empty, the plugin starts again.
  const { ledgerFile } = settings()
  onSettings(() => settings().ledgerFile !== ledgerFile && ledger.isNew && host.restart())
  const reader = new LogReader(host)
  const roles = new Roles(settings)
  const lines = new Lines(ledger)
  const lineStore = new LineStore(ledger)
  const base = { host, problems, settings, onSettings, ledger, reader, roles, lines, lineStore }
  const activity = new Activity(base)
  const post = new Post({ ...base, activity })
  const gate = new Gate(problems)
  const callerOf = (session: LiveSession): Caller => ({
    session,
    facts: reader.of(session),
    line: lines.of(session.rootId),
    cwd: session.cwd() ?? reader.of(session).cwd,
  })
  const toolbox = new Toolbox({ ...base, callerOf })
  const directory = new Directory(host, reader, lines)
  const commands = new SlashCommands(base)
  const board = new Board(ledger, problems)
  host.serve((action, payload, signal) => board.answer(action, payload, signal))

  gate.add(call => toolbox.review(call))
  host.hook('toolCall', async ({ name, args, session, signal }) =>
    gate.decide({ tool: name, args, caller: callerOf(session), signal }),
  )
  if (ledger.fault) {
    problems.print(toModel(ledger.fault))
  } else {
    activity.start()
    post.start()
  }
  const mailing = { ...base, directory, activity, callerOf, post }
  const shared = { ...mailing, changes: startChanges(mailing) }
  const stores = { notes: new NoteStore(ledger), readings: new Readings(ledger, host.clock) }
  return { ...shared, ...startClaims(shared), ...stores, gate, toolbox, commands, board }
}
