/** This file says when a handoff is due, and tells the person or the agent. */
import type { Settings } from '../../config.ts'
import type { Line } from '../../ledger/schema.ts'
import type { MailParts } from '../../mail/parts.ts'
import { SIGNATURE } from '../../protocol/envelope.ts'
import type { ContextUse } from '../../protocol/views.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { isReviewer, isTopLevel } from '../../sessions/roles.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { refusalFor } from '../../wording/say.ts'
import { limitReached } from './request.ts'

type Parts = Pick<MailParts, 'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'lines' | 'lineStore' | 'post'>

/** After "Not now", no handoff is offered until the context has grown by this share of the window. */
const GROWTH_AFTER_DECLINE = 0.1

export function isDue(
  line: Line | undefined,
  facts: Facts,
  use: ContextUse | undefined,
  settings: Settings,
  now: number,
): boolean {
  if (!use || line?.moving || facts.turns.length < settings.minTurns) return false
  const { tokens, window } = use
  const lastHandoff = line?.handoffs?.at(-1)?.at ?? -Infinity
  if (now - lastHandoff < settings.cooldownMs) return false
  if (line?.declined && tokens < line.declined.tokens + (window ?? line.declined.tokens) * GROWTH_AFTER_DECLINE)
    return false
  const byRatio = window !== undefined && tokens >= window * settings.triggerRatio
  return byRatio || (settings.triggerTokens > 0 && tokens >= settings.triggerTokens)
}

/** Returns the context in use if the person should now be offered a handoff of this session. */
export function offerFor(
  { host, ledger, reader, lines, settings }: Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines'>,
  sessionId: string,
): ContextUse | undefined {
  const session = host.live(sessionId)
  if (!session || !isTopLevel(session) || lines.forward(sessionId) !== sessionId) return undefined
  if (isReviewer({ ledger }, sessionId)) return undefined
  const use = session.contextUse()
  return isDue(lines.recordFor(sessionId), reader.of(session), use, settings(), host.clock.now()) ? use : undefined
}

export async function decline(parts: Parts, sessionId: string): Promise<void> {
  const use = offerFor(parts, sessionId)
  if (!use) throw refusalFor({ code: 'handoff-not-due' })
  const line = parts.lines.of(sessionId)
  await parts.ledger.update(write => parts.lineStore.set(write, line, { declined: { tokens: use.tokens } }))
}

/**
 * With `autoTrigger`, this tells an agent once to wrap up. It looks only after a step, so opening a full session starts
 * nothing.
 */
export function tellWhenDue(parts: Parts): void {
  const { host, ledger, lines, lineStore, post, reader, settings } = parts
  const reconciler = new Reconciler('Checking whether a handoff is due', parts, async sessionId => {
    const line = lines.of(sessionId)
    const record = lines.record(line)
    if (record?.toldToHandOff || limitReached(record, settings(), host.clock.now()) || !offerFor(parts, sessionId))
      return
    const text =
      'Your context is filling up. Bring the step that you are on to a safe point, start nothing new, and then call handoff_session ' +
      `with a note of at most ${settings().handoffMaxChars} characters: the state of the work, your decisions and the next step. ` +
      `A fresh session carries on from it. ${SIGNATURE}`
    await ledger.update(write => {
      lineStore.set(write, line, { toldToHandOff: true })
      const summary = { code: 'notice-wrap-up' } as const
      post.send(write, 'notice', { to: line, mode: 'steer', loads: false, forSession: true, summary, text })
    })
  })

  const closedSteps = new WeakSet<object>()
  reader.onChange(({ header, step, turns }) => {
    if (!step || step.open || turns.at(-1)?.end || closedSteps.has(step)) return
    closedSteps.add(step)
    if (step.turn === turns.at(-1)?.number && settings().handoff && settings().autoTrigger) reconciler.poke(header.id)
  })
}
