import type { Feature } from '../core.ts'
import { isSubagent } from '../sessions/roles.ts'
import { checkDeliveryTool } from './check-delivery.ts'
import { getPeerContextTool } from './context.ts'
import { listPeersTool } from './list.ts'
import { sendMessageTool } from './send.ts'

export const peers: Feature = core => () => [
  core.toolbox.offer({
    tools: [listPeersTool(core), sendMessageTool(core), checkDeliveryTool(core), getPeerContextTool(core)],
    to: facts => !isSubagent(facts) && !core.roles.isLeader(facts),
    overrides: false,
  }),
]
