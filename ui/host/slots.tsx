/** Puts the surfaces into DSH 0.1's slots. A component that throws there loses only its own place. */
import type { ComponentProps, ComponentType } from 'react'
import { NAMESPACE, PLUGIN_NAME } from '../../src/host/names.ts'
import type { SessionProps, Surfaces } from './port.ts'
import type { Block, Context, SessionEvent, SlotPlace, ToolBlock } from './services.ts'

const MAIL_NODE = 'coordination-mail'

/** The host draws its grey row for the same message right after our card. It stays if the card has failed. */
const HIDE_HOST_ROW = `[data-chat-flow-kind="${MAIL_NODE}"]:not(:has([data-slot-error])) + [data-chat-flow-kind="context"] { display: none; }`

/** Between the to-dos and the queue. */
const STRIP_ORDER = 5

type MailProps = ComponentProps<Surfaces['MailCard']>

function textOf(content: readonly Block[] = []): string {
  return content.map(block => block.text ?? '').join('')
}

export function mount(ctx: Context, surfaces: Surfaces): void {
  const { css, SettingsCard, BoardButton, SessionActions, strips, tools, MailCard } = surfaces
  function put<Props>(place: SlotPlace, component: ComponentType<Props>): void {
    ctx.slots.inject(place.name, () => ctx.slots.register(place, component))
  }

  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'))
    style.textContent = `${css}\n${HIDE_HOST_ROW}`
    return () => style.remove()
  })

  put({ name: 'settings.plugin.item', key: NAMESPACE }, SettingsCard)
  put({ name: 'sidebar.footer.action', id: NAMESPACE }, BoardButton)
  put({ name: 'conversation.session.header.utilities', id: NAMESPACE }, SessionActions)
  for (const [name, Strip] of Object.entries(strips)) {
    put(
      { name: 'conversation.input.dock', id: `${NAMESPACE}/${name}`, order: STRIP_ORDER },
      ({ sessionId }: SessionProps) => <Strip key={sessionId} sessionId={sessionId} />,
    )
  }
  for (const [key, Card] of Object.entries(tools)) {
    put({ name: 'tool.call.toolview', key }, ({ block }: { block: ToolBlock }) =>
      block.kind === 'tool-result' ? (
        <Card args={block.call?.argsRaw ?? ''} result={{ text: textOf(block.content), isError: block.isError }} />
      ) : (
        <Card args={block.argsRaw} result={undefined} />
      ),
    )
  }
  put({ name: 'conversation.chat.node', key: MAIL_NODE }, ({ node }: { node: { data: MailProps } }) => (
    <MailCard {...node.data} />
  ))
  registerMail(ctx, surfaces)
}

function registerMail(ctx: Context, { readMail }: Surfaces): void {
  function mailIn({ type, surfaceOp, data }: SessionEvent): MailProps | undefined {
    if (type !== 'user/message' || surfaceOp !== 'append' || data.source?.plugin !== PLUGIN_NAME) return undefined
    const text = textOf(data.content)
    const mail = readMail(text)
    return mail && { mail, text }
  }

  ctx.conversationEvents.register<MailProps | undefined>({
    kind: MAIL_NODE,
    target: 'chat',
    match: event => (mailIn(event) ? { id: String(event.seq), role: 'start' } : null),
    start: (_context, { event }) => mailIn(event),
    update: ({ state }) => state,
    buildViewNode: ({ key, id, state, start }) =>
      state && start
        ? {
            key,
            id,
            kind: MAIL_NODE,
            target: 'chat',
            anchorSeq: start.event.seq - 0.01,
            location: start.location,
            visibility: 'visible',
            data: state,
          }
        : null,
  })
}
