import type { Feature } from '../core.ts'
import { addToBoard } from './board.ts'
import { checkDeliveryTool } from './check-delivery.ts'
import { claimsCommand, releaseCommand } from './claims/commands.ts'
import { respectClaims } from './claims/rule.ts'
import { claimFilesTool, releaseFilesTool } from './claims/tools.ts'
import { getPeerContextTool } from './context.ts'
import { listPeersTool } from './list.ts'
import { presenceNotice } from './presence.ts'
import { sendMessageTool } from './send.ts'

export const peers: Feature = core => {
  const { host, ledger, commands, toolbox, gate, roles, settings } = core
  commands.add(claimsCommand(core))
  commands.add(releaseCommand(core))
  host.hook('stepNotice', async session =>
    settings().peers && !ledger.fault ? presenceNotice(core, session) : undefined,
  )

  const tools = [
    listPeersTool,
    sendMessageTool,
    checkDeliveryTool,
    getPeerContextTool,
    claimFilesTool,
    releaseFilesTool,
  ]
  return () => [
    toolbox.offer({
      tools: tools.map(tool => tool(core)),
      to: facts => !roles.isLeader(facts),
      overrides: false,
    }),
    gate.add(respectClaims(core)),
    ...addToBoard(core),
  ]
}
