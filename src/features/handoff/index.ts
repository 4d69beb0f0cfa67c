import { canRun, type Feature } from '../../runtime/parts.ts'
import { handedOff } from '../../wording/commands.ts'
import { previewInWords } from '../../wording/handoff-preview.ts'
import { untranslated } from '../../wording/voices.ts'
import { addToBoard } from './board.ts'
import { Mover } from './mover.ts'
import { retireOldSessions } from './old-sessions.ts'
import { previewOf } from './package.ts'
import { checkNext, requireWork } from './request.ts'
import { handoffSessionTool, readHandoffTool } from './tools.ts'
import { tellWhenDue } from './trigger.ts'

export const handoff: Feature = parts => {
  const { ledger, commands, toolbox } = parts
  const mover = new Mover(parts)
  if (!ledger.fault) retireOldSessions(parts)
  if (canRun('handoff', parts)) {
    mover.start()
    tellWhenDue(parts)
  }

  async function preview(sessionId: string, next: string): Promise<string> {
    checkNext(parts, next)
    const facts = await requireWork(parts, sessionId)
    mover.leftBehind.markNamed(facts)
    return previewOf(parts, facts, next)
  }

  commands.add({
    name: 'handoff',
    feature: 'handoff',
    async run(session, next) {
      const { sessionId, title } = await mover.forPerson(session.id, next)
      return handedOff(title, sessionId)
    },
  })
  commands.add({
    name: 'handoff-preview',
    feature: 'handoff',
    async run(session, input) {
      const next = input.replace(/^--exact(?:\s+|$)/, '')
      return (next === input ? previewInWords : untranslated)(await preview(session.id, next))
    },
  })

  return () => [
    // Every session has both tools, because a successor with another list of tools would lose the provider's cache.
    toolbox.offer({
      tools: [handoffSessionTool(parts, mover), readHandoffTool(parts)],
      to: () => true,
      overrides: false,
    }),
    ...addToBoard(parts, mover, preview),
  ]
}
