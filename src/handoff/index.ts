import type { Feature } from '../core.ts'
import { whyUnavailable } from '../needs.ts'
import { addToBoard } from './board.ts'
import { Mover } from './mover.ts'
import { retireOldSessions } from './old-sessions.ts'
import { previewOf } from './package.ts'
import { checkNext, requireWork } from './request.ts'
import { handoffSessionTool, readHandoffTool } from './tools.ts'
import { tellWhenDue } from './trigger.ts'

export const handoff: Feature = core => {
  const { host, ledger, commands, toolbox } = core
  const mover = new Mover(core)
  if (!ledger.fault) retireOldSessions(core)
  if (!ledger.fault && !whyUnavailable('handoff', host)) {
    mover.start()
    tellWhenDue(core)
  }

  async function preview(sessionId: string, next: string): Promise<string> {
    checkNext(core, next)
    const facts = await requireWork(core, sessionId)
    mover.leftBehind.markNamed(facts)
    return previewOf(core, facts, next)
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
    // Every session has both tools, so that a successor's list is its predecessor's and the provider's cache holds.
    toolbox.offer({
      tools: [handoffSessionTool(core, mover), readHandoffTool(core)],
      to: () => true,
      overrides: false,
    }),
    ...addToBoard(core, mover, preview),
  ]
}
