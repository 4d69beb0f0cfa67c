import * as v from 'valibot'
import type { Mail, Receipt } from '../../ledger/schema.ts'
import type { MailParts } from '../../mail/parts.ts'
import { identifier } from '../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../runtime/tools/tool.ts'
import { type Peer, requirePeer } from '../../sessions/peers.ts'
import { isoTime } from '../../util/text.ts'
import { toModel } from '../../wording/say.ts'

const ENTRIES_SHOWN = 20

interface Delivery {
  readonly state: 'pending' | 'claimed' | 'discarded'
  readonly reason?: string | undefined
}

export function checkDeliveryTool(
  parts: Pick<MailParts, 'host' | 'settings' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory' | 'post'>,
): Tool {
  function deliveryOf(record: Mail | Receipt, peer: Peer): Delivery {
    if (!('text' in record))
      return record.discarded ? { state: 'discarded', reason: toModel(record.discarded) } : { state: 'claimed' }
    if (peer.facts.mail.has(record.id)) return { state: 'claimed' }
    const hold = parts.post.holdOn(record, peer.facts)
    return { state: 'pending', reason: toModel(hold) }
  }

  return defineTool({
    name: 'check_delivery',
    description: 'State of your messages to a peer. "claimed" means in its conversation, not answered or done.',
    input: v.strictObject({ to: identifier(), messageId: v.optional(identifier()) }),
    async run({ to, messageId }, caller) {
      const peer = await requirePeer(parts, caller, to)
      const { receipts, mail } = parts.ledger.data
      const own = [...receipts, ...mail]
        .filter(each => each.from === caller.line && each.to === peer.line && (!messageId || each.id === messageId))
        .sort((a, b) => a.at - b.at)
      if (messageId && own.length === 0) {
        const reason = 'You sent this peer no message with that id, or its receipt is no longer kept.'
        return { entries: [{ messageId, state: 'unknown', reason }], omitted: 0 }
      }
      const entries = own
        .slice(-ENTRIES_SHOWN)
        .map(each => ({ messageId: each.id, ...deliveryOf(each, peer), sentAt: isoTime(each.at), mode: each.mode }))
      return { entries, omitted: own.length - entries.length }
    },
  })
}
