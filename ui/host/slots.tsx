/** Puts the surfaces into DSH's slots. A component that throws there loses only its own place. */
import type { ComponentProps, ComponentType } from 'react'
import { NAMESPACE } from '../../src/host/names.ts'
import type { Dialect } from './dialect.ts'
import { contained } from './contained.ts'
import { mailTextOf, toolCallOf } from './events.ts'
import type { Dispose, SessionProps, Surfaces } from './port.ts'
import type { Context, NodeRegistry, SessionEvent, SlotPlace, ToolBlock } from './services.ts'

const MAIL_NODE = 'coordination-mail'

/** The host draws its own row for the same message right after our card. It stays if the card has failed. */
const HIDE_HOST_ROW = `[data-chat-flow-kind="${MAIL_NODE}"]:not(:has([data-slot-error])) + :is([data-chat-flow-kind="context"], [data-chat-flow-kind="turn-trigger"]) { display: none; }`

/** Between the to-dos and the queue. */
const STRIP_ORDER = 5

type MailProps = ComponentProps<Surfaces['MailCard']>

export function mount(ctx: Context, dialect: Dialect, surfaces: Surfaces): void {
  const { css, SettingsCard, BoardButton, SessionActions, strips, tools, MailCard } = surfaces
  function put<Props>(place: SlotPlace, component: ComponentType<Props>): void {
    const what = `Filling the slot ${place.name}`
    // The host calls back once the slot exists, which can be much later.
    const register = (): Dispose => contained(what, () => ctx.slots.register(place, component)) ?? (() => {})
    contained(what, () => ctx.slots.inject(place.name, register))
  }

  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'))
    style.textContent = `${css}\n${HIDE_HOST_ROW}`
    return () => style.remove()
  })

  put(dialect.settingsPlace, dialect.frameSettings(SettingsCard))
  put({ name: 'sidebar.footer.action', id: NAMESPACE }, BoardButton)
  put({ name: 'conversation.session.header.utilities', id: NAMESPACE }, SessionActions)
  for (const [name, Strip] of Object.entries(strips)) {
    put(
      { name: 'conversation.input.dock', id: `${NAMESPACE}/${name}`, order: STRIP_ORDER },
      ({ sessionId }: SessionProps) => <Strip key={sessionId} sessionId={sessionId} />,
    )
  }
  for (const [key, Card] of Object.entries(tools)) {
    put({ name: 'tool.call.toolview', key }, ({ block }: { block: ToolBlock }) => <Card {...toolCallOf(block)} />)
  }
  put({ name: 'conversation.chat.node', key: MAIL_NODE }, ({ node }: { node: { data: MailProps } }) => (
    <MailCard {...node.data} />
  ))
  dialect.withNodes(nodes => contained('Adding the mail card', () => registerMail(nodes, surfaces)))
}

function registerMail(nodes: NodeRegistry, { readMail }: Surfaces): void {
  function mailIn(event: SessionEvent): MailProps | undefined {
    const text = mailTextOf(event)
    if (text === undefined) return undefined
    const mail = readMail(text)
    return mail && { mail, text }
  }

  nodes.register<MailProps | undefined>({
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
