import type { Feature } from '../core.ts'
import { isSubagent } from '../sessions/roles.ts'
import { addToBoard } from './board.ts'
import { continueSession } from './continue.ts'
import { guardRepeats } from './repeats.ts'

export const resume: Feature = core => {
  const { host, ledger, settings } = core
  host.on(
    'loaded',
    session => settings().resume && !ledger.fault && !isSubagent(session) && session.requeueLostPrompts(),
  )
  core.commands.add({
    name: 'continue',
    feature: 'resume',
    description: 'Continue the work that a restart cut off',
    async run(session) {
      await continueSession(core, session.id)
      return 'Continuing from where the restart cut the work off.'
    },
  })

  return () => [core.gate.add(guardRepeats(core.host)), ...addToBoard(core)]
}
