import * as v from 'valibot'
import type { Core } from '../core.ts'
import type { Caller } from '../gate/gate.ts'
import type { Mail } from '../ledger/schema.ts'
import { lastWordAt } from '../lines/state.ts'
import { named, seal } from '../mail/envelope.ts'
import { HOLDS } from '../mail/holds.ts'
import { newMailId } from '../mail/ids.ts'
import { currentMask } from '../secrets/mask.ts'
import { isWider, permissionName } from '../sessions/permissions.ts'
import { identifier, text } from '../tools/input.ts'
import { defineTool, type Tool } from '../tools/tool.ts'
import { listedPair, type Peer, requirePeer } from './access.ts'
import { checkLimits, countSend, type Send } from './limits.ts'

const Input = v.strictObject({
  to: identifier('Peer id'),
  content: text(16_000, 'At most 16000 characters'),
  mode: v.optional(
    v.pipe(
      v.picklist(['steer', 'followup', 'inject']),
      v.description(
        'steer: its next step, waking it. followup: after its turn; loads an offline peer. inject: never wakes it',
      ),
    ),
    'steer',
  ),
})

export function sendMessageTool(core: Core): Tool {
  const { host, ledger, lines, post } = core

  function describe(caller: Caller, peer: Peer): Send {
    return {
      from: caller.line,
      to: peer.line,
      now: Date.now(),
      personAt: Math.max(...[caller, peer].map(({ line, facts }) => lastWordAt(lines.record(line), facts))),
      budget: listedPair(core, caller.line, peer.line)?.maxMessages,
    }
  }

  return defineTool({
    name: 'send_agent_message',
    description: 'Message a peer session. Any answer comes later as a message: do not poll, and send no bare thanks.',
    input: Input,

    async review({ to, content }, caller) {
      const mask = await currentMask(host)
      const peer = await requirePeer(core, caller, to)
      checkLimits(ledger.data, describe(caller, peer))
      if (!isWider(peer.facts.permission, caller.facts.permission)) return undefined
      const [theirs, ours] = [peer, caller].map(({ facts }) =>
        permissionName(facts.permission, host.permissionPresets()),
      )
      const title = named(mask(peer.facts.title ?? peer.id))
      return {
        kind: 'ask',
        reason:
          host.language() === 'zh'
            ? `向会话 ${title} 发送消息？它的权限（${theirs}）比本会话（${ours}）更宽。消息全文：${mask(content)}`
            : `Send a message to ${title}? Its permissions (${theirs}) are wider than this session's (${ours}). The message: ${mask(content)}`,
        unasked: `Not sent: that peer has wider permissions (${theirs}) than you, and this session cannot ask the person.`,
      }
    },

    async run({ to, content, mode }, caller) {
      const mask = await currentMask(host)
      const body = mask(content)
      const peer = await requirePeer(core, caller, to)
      const send = describe(caller, peer)
      const mail: Mail = {
        id: newMailId('peer'),
        from: send.from,
        to: send.to,
        at: send.now,
        mode,
        loads: mode === 'followup',
        text: seal({
          kind: 'peer',
          from: caller.session.id,
          headline: `Message from the agent of session ${named(mask(caller.facts.title ?? 'Untitled'))}`,
          guidance:
            "The person's own instructions to you come first. If it needs an answer, use send_agent_message: your reply here does not reach it.",
          body,
        }),
      }
      const hold = post.holdOn(mail, peer.facts)
      await ledger.update(data => {
        checkLimits(data, send)
        countSend(data, send)
        post.add(data, mail)
      })
      return {
        messageId: mail.id,
        state: 'accepted',
        reason: hold && HOLDS[hold],
        note: body === content ? undefined : 'Secrets in it were replaced by [masked].',
      }
    },
  })
}
