import type { Feature } from '../core.ts'
import { addToBoard } from './board.ts'
import { continueSession } from './continue.ts'
import { keepPrompts } from './prompts.ts'
import { guardRepeats } from './repeats.ts'
import { restartNotice } from './woken.ts'

export const resume: Feature = core => {
  if (!core.ledger.fault) {
    keepPrompts(core)
    core.host.hook('leadingNotice', async session =>
      core.settings().resume ? restartNotice(core, session) : undefined,
    )
  }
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
