import type { Feature } from '../../runtime/parts.ts'
import { CONTINUING } from '../../wording/commands.ts'
import { addToBoard } from './board.ts'
import { continueSession } from './continue.ts'
import { keepPrompts } from './prompts.ts'
import { guardRepeats } from './repeats.ts'
import { restartNotice } from './woken.ts'

export const resume: Feature = parts => {
  if (!parts.ledger.fault) {
    keepPrompts(parts)
    parts.host.hook('leadingNotice', async session =>
      parts.settings().resume ? restartNotice(parts, session) : undefined,
    )
  }
  parts.commands.add({
    name: 'continue',
    feature: 'resume',
    async run(session) {
      await continueSession(parts, session.id)
      return CONTINUING
    },
  })

  return () => [parts.gate.add(guardRepeats()), ...addToBoard(parts)]
}
