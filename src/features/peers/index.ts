import { respectClaims } from '../../claims/rule.ts'
import type { Feature } from '../../runtime/parts.ts'
import { addToBoard } from './board.ts'
import { changesCommand, restoreCommand } from './change-commands.ts'
import { checkDeliveryTool } from './check-delivery.ts'
import { claimsCommand, releaseCommand } from './claim-commands.ts'
import { claimFilesTool, releaseFilesTool } from './claim-tools.ts'
import { getPeerContextTool } from './context.ts'
import { PairCounts } from './limits.ts'
import { listPeersTool } from './list.ts'
import { presenceNotice } from './presence.ts'
import { sendMessageTool } from './send.ts'

export const peers: Feature = parts => {
  const { host, ledger, commands, toolbox, gate, roles, settings } = parts
  commands.add(claimsCommand(parts))
  commands.add(releaseCommand(parts))
  commands.add(changesCommand(parts))
  commands.add(restoreCommand(parts))
  host.hook('stepNotice', async session =>
    settings().peers && !ledger.fault ? presenceNotice(parts, session) : undefined,
  )

  const counts = new PairCounts(ledger)
  const tools = [
    listPeersTool(parts),
    sendMessageTool(parts, counts),
    checkDeliveryTool(parts),
    getPeerContextTool(parts),
    claimFilesTool(parts),
    releaseFilesTool(parts),
  ]
  return () => [
    toolbox.offer({
      tools,
      to: facts => !roles.isLeader(facts),
      overrides: false,
    }),
    gate.add(respectClaims(parts)),
    ...addToBoard(parts),
  ]
}
