import type { ComponentType, ReactNode } from 'react'
import { ApprovalCard } from './approvals/approval-card.tsx'
import approvalsCss from './approvals/approvals.css'
import { isOurs, multilineCallOf, watchMultilineCalls } from './approvals/request.ts'
import { settleCardsAfterMerges } from './approvals/settle.ts'
import { notifyOfNeeds } from './attention/notifications.ts'
import { countInTitle } from './attention/title.ts'
import { BoardButton } from './board/board-button.tsx'
import boardCss from './board/board.css'
import cardsCss from './cards/cards.css'
import { DispatchCard } from './cards/dispatch-card.tsx'
import { hasCard, MessageCard } from './cards/message-card.tsx'
import { PlanCard } from './cards/plan-card.tsx'
import { SessionActions } from './cards/session-actions.tsx'
import { followHandoffs } from './handoff/follow.ts'
import { HandoffStrip } from './handoff/handoff-strip.tsx'
import { connect, type Context } from './host/index.ts'
import kitCss from './kit/kit.css'
import plansCss from './plans/plans.css'
import { ContinueStrip } from './resume/continue-strip.tsx'
import reviewCss from './review/review.css'
import { SettingsCard } from './settings/settings-card.tsx'
import settingsCss from './settings/settings.css'
import { AppContext } from './state/app.ts'
import { Feed } from './state/feed.ts'
import { Memory } from './state/memory.ts'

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
