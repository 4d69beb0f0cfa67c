/** These surfaces share the wording of reasons and most of the kit, so they are loaded together, at the first need of one. */
export { ApprovalCard } from './approvals/approval-card.tsx'
export { BoardDialog } from './board/board-dialog.tsx'
export { DispatchCard } from './cards/dispatch-card.tsx'
export { MessageCard } from './cards/message-card.tsx'
export { PlanCard } from './cards/plan-card.tsx'
export { HandoffStrip } from './handoff/handoff-strip.tsx'
export { ContinueStrip } from './resume/continue-strip.tsx'
export { SettingsCard } from './settings/settings-card.tsx'
