/** This file puts each surface into its slot of DSH's page. */
import type { ComponentType, ReactNode } from 'react'
import * as v from 'valibot'
import { NAMESPACE, PLUGIN_NAME } from '../../src/protocol/names.ts'
import { approvalOf } from './approvals.ts'
import type { Members } from './members.ts'
import type { Approval, Dispose, SessionProps, Surfaces } from './port.ts'
import { callRows, messageRows } from './rows.ts'
import type { Context, RowDefinition, SlotEntry } from './services.ts'
import { fill } from './slots.tsx'

/** This order puts the strips between DSH's to-dos and its queue. */
const STRIP_ORDER = 5

const ROWS = 'uiConversation.events.register'
const COMPOSER = 'conversation.composer'

const InSession = v.object({ sessionId: v.string() })

function forSession(Surface: ComponentType<SessionProps>): ComponentType<object> {
  return props => {
    const { sessionId } = v.parse(InSession, props)
    return <Surface key={sessionId} sessionId={sessionId} />
  }
}

export function mount(ctx: Context, members: Members, surfaces: Surfaces, Watcher: ComponentType<object>): void {
  const { css, SettingsCard, BoardButton, SessionActions, strips, tools, messages, approvals } = surfaces
  const put = <Props extends object>(place: SlotEntry, Surface: ComponentType<Props>, along?: () => Dispose): Dispose =>
    fill(ctx.slots, members, place, Surface, along)

  /** Rows are made only while their card can be drawn, because a row of ours can take the place of DSH's. */
  function putRows<Props extends object>(rows: RowDefinition<Props>, Card: ComponentType<Props>): void {
    const Row = ({ node }: { node: { data: Props } }): ReactNode => <Card {...node.data} />
    members.use('uiConversation', ROWS, service =>
      put(
        { name: 'conversation.chat.node', key: rows.kind },
        Row,
        () => members.attempt(ROWS, () => service.events.register(rows)) ?? (() => {}),
      ),
    )
  }

  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'))
    style.textContent = css
    return () => style.remove()
  })

  put({ name: 'plugins.bundle.config', key: PLUGIN_NAME }, SettingsCard)
  put({ name: 'sidebar.footer.action', id: NAMESPACE }, BoardButton)
  put({ name: 'conversation.session.header.utilities', id: NAMESPACE }, forSession(SessionActions))
  for (const [name, Strip] of Object.entries(strips)) {
    put({ name: 'conversation.input.dock', id: `${NAMESPACE}/${name}`, order: STRIP_ORDER }, forSession(Strip))
  }
  put({ name: 'conversation.input.dock', id: `${NAMESPACE}/composer`, order: STRIP_ORDER }, Watcher)
  putRows(messageRows(`${NAMESPACE}/message`, messages.shows), messages.Card)
  for (const [tool, Card] of Object.entries(tools)) putRows(callRows(`${NAMESPACE}/${tool}`, tool), Card)
  put(
    {
      name: COMPOSER,
      select({ pendingInteraction }) {
        const approval = approvalOf(pendingInteraction)
        return approval && approvals.shows(approval) ? approval : null
      },
    },
    ({ matched }: { matched: Approval }) => <approvals.Card key={matched.callId} approval={matched} />,
  )

  // DSH chooses the card anew when the slot's entries change, so an entry that never matches is added and removed. An
  // open card stays as it is.
  function chooseAgain(): void {
    if (members.gaps.get().includes(COMPOSER)) return
    const remove = put({ name: COMPOSER, select: () => null }, () => null)
    remove()
  }
  ctx.effect(() => approvals.onChange(chooseAgain))
}
