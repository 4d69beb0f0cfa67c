import * as v from 'valibot'
import { SessionRequest } from '../board/board.ts'
import type { Feature } from '../core.ts'
import { isSubagent } from '../sessions/roles.ts'
import { Mover } from './mover.ts'
import { retireOldSessions } from './old-sessions.ts'
import { previewOf } from './package.ts'
import { checkNext, requireWork } from './request.ts'
import { handoffSessionTool, readHandoffTool } from './tools.ts'
import { decline, tellWhenDue } from './trigger.ts'

const NextRequest = v.strictObject({ ...SessionRequest.entries, next: v.optional(v.pipe(v.string(), v.trim()), '') })

export const handoff: Feature = core => {
  const { ledger, lines, commands, board, toolbox } = core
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
    toolbox.offer({
      tools: [readHandoffTool(core)],
      to: ({ header: { id } }) => lines.sessions(lines.of(id)).indexOf(id) > 0,
      overrides: false,
    }),
    board.action('handoff', NextRequest, ({ sessionId, next }) => mover.forPerson(sessionId, next)),
    board.action('handoff-preview', NextRequest, ({ sessionId, next }) => preview(sessionId, next)),
    board.action('handoff-decline', SessionRequest, ({ sessionId }) => decline(core, sessionId)),
  ]
}
