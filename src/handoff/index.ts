import type { Feature } from '../core.ts'
import { isSubagent } from '../sessions/roles.ts'
import { addToBoard } from './board.ts'
import { Mover } from './mover.ts'
import { retireOldSessions } from './old-sessions.ts'
import { previewOf } from './package.ts'
import { hasPast } from './past.ts'
import { checkNext, requireWork } from './request.ts'
import { handoffSessionTool, readHandoffTool } from './tools.ts'
import { tellWhenDue } from './trigger.ts'

export const handoff: Feature = core => {
  const { ledger, commands, toolbox } = core
  const mover = new Mover(core)
  if (!ledger.fault) {
    retireOldSessions(core)
    mover.start()
    tellWhenDue(core)
  }

  async function preview(sessionId: string, next: string): Promise<string> {
    checkNext(core, next)
    return previewOf(core, await requireWork(core, sessionId), next)
  }

  commands.add({
    name: 'handoff',
    feature: 'handoff',
    description: 'Move this work to a fresh session',
    hint: '[what to do next]',
    async run(session, next) {
      const { sessionId, title } = await mover.forPerson(session.id, next)
      return `Handed off. The work goes on in "${title}" (${sessionId}).`
    },
  })
  commands.add({
    name: 'handoff-preview',
    feature: 'handoff',
    description: 'Show what a handoff would carry, and change nothing',
    run: (session, next) => preview(session.id, next),
  })

  return () => [
    toolbox.offer({ tools: [handoffSessionTool(core, mover)], to: facts => !isSubagent(facts), overrides: false }),
    toolbox.offer({ tools: [readHandoffTool(core)], to: facts => hasPast(core, facts), overrides: false }),
    ...addToBoard(core, mover, preview),
  ]
}
