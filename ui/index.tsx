import type { ComponentType, ReactNode } from 'react'
import { kindOf } from '../src/protocol/mail-ids.ts'
import approvalsCss from './approvals/approvals.css'
import { isOurs, multilineCallOf, watchMultilineCalls } from './approvals/request.ts'
import { settleCardsAfterMerges } from './approvals/settle.ts'
import { notifyOfNeeds } from './attention/notifications.ts'
import { countInTitle } from './attention/title.ts'
import { BoardButton } from './board/board-button.tsx'
import boardCss from './board/board.css'
import cardsCss from './cards/cards.css'
import { SessionActions } from './cards/session-actions.tsx'
import { followHandoffs } from './handoff/follow.ts'
import { connect, type Context } from './host/index.ts'
import type { MessageProps, SessionProps } from './host/port.ts'
import { later } from './kit/later.tsx'
import kitCss from './kit/kit.css'
import plansCss from './plans/plans.css'
import reviewCss from './review/review.css'
import settingsCss from './settings/settings.css'
import type * as Surfaces from './surfaces.ts'
import { AppContext, useFeed } from './state/app.ts'
import { Feed } from './state/feed.ts'
import { Memory } from './state/memory.ts'

const surfaces = (): Promise<typeof Surfaces> => import('./surfaces.ts')

const ApprovalCard = later(async () => (await surfaces()).ApprovalCard)
const DispatchCard = later(async () => (await surfaces()).DispatchCard)
const MessageCard = later(async () => (await surfaces()).MessageCard)
const PlanCard = later(async () => (await surfaces()).PlanCard)
const SettingsCard = later(async () => (await surfaces()).SettingsCard)
const Continuing = later(async () => (await surfaces()).ContinueStrip)
const HandingOff = later(async () => (await surfaces()).HandoffStrip)

function ContinueStrip({ sessionId }: SessionProps): ReactNode {
  const isDue = useFeed(({ sections }) => sections.interruptions?.some(each => each.sessionId === sessionId))
  return isDue && <Continuing sessionId={sessionId} />
}

function HandoffStrip({ sessionId }: SessionProps): ReactNode {
  const isDue = useFeed(
    ({ sections: { offers, handoffs } }) =>
      offers?.[sessionId] !== undefined || handoffs?.some(({ from }) => from === sessionId),
  )
  return isDue && <HandingOff sessionId={sessionId} />
}

/**
 * The notice of who else is at work gets no card. It is context for the model, which DSH also keeps out of the
 * conversation.
 */
function hasCard({ id }: MessageProps): boolean {
  return kindOf(id) !== 'presence'
}

export function apply(ctx: Context): void {
  connect(ctx, page => {
    const app = { page, feed: new Feed(page), memory: new Memory() }
    const stopKeeping = app.memory.keepUnsent()
    const inApp =
      <Props extends object>(Surface: ComponentType<Props>) =>
      (props: Props): ReactNode => (
        <AppContext.Provider value={app}>
          <Surface {...props} />
        </AppContext.Provider>
      )

    page.mount({
      css: [kitCss, settingsCss, cardsCss, approvalsCss, boardCss, plansCss, reviewCss].join('\n'),
      SettingsCard: inApp(SettingsCard),
      BoardButton: inApp(BoardButton),
      SessionActions: inApp(SessionActions),
      strips: { continue: inApp(ContinueStrip), handoff: inApp(HandoffStrip) },
      tools: { dispatch_task: inApp(DispatchCard), dispatch_plan: inApp(PlanCard), add_tasks: inApp(PlanCard) },
      messages: { shows: hasCard, Card: inApp(MessageCard) },
      approvals: {
        shows: approval => isOurs(approval) || multilineCallOf(approval, app.feed.get()) !== undefined,
        onChange: listener => watchMultilineCalls(app.feed, listener),
        Card: inApp(ApprovalCard),
      },
    })
    return [
      stopKeeping,
      followHandoffs(app),
      countInTitle(app),
      notifyOfNeeds(app),
      settleCardsAfterMerges(app),
      app.feed.start(),
    ]
  })
}
