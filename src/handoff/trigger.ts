/** When a handoff is due, and who is told. */
import type { Settings } from '../config.ts'
import type { Core } from '../core.ts'
import type { ContextUse } from '../host/port.ts'
import type { Line } from '../ledger/schema.ts'
import { recordOf } from '../lines/lines.ts'
import type { Facts } from '../log/facts.ts'
import { newMailId } from '../mail/ids.ts'
import { isTopLevel } from '../sessions/roles.ts'
import { Refusal } from '../util/errors.ts'
import { Reconciler } from '../util/reconciler.ts'
import { limitReached } from './request.ts'

/** "Not now" holds until the context has grown by this share of the window. */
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

/** The context in use, if the person should now be offered a handoff of this session. */
export function offerFor({ host, reader, lines, settings }: Core, sessionId: string): ContextUse | undefined {
  const session = host.live(sessionId)
  if (!session || !isTopLevel(session) || lines.forward(sessionId) !== sessionId) return undefined
  const use = session.contextUse()
  return isDue(lines.recordFor(sessionId), reader.of(session), use, settings(), Date.now()) ? use : undefined
}

export async function decline(core: Core, sessionId: string): Promise<void> {
  const use = offerFor(core, sessionId)
  if (!use) throw new Refusal('No handoff is due in this session.', 'not-due')
  const line = core.lines.of(sessionId)
  await core.ledger.update(data => (recordOf(data, line).declined = { tokens: use.tokens }))
}

/** With `autoTrigger`, tells an agent once to wrap up. Only a step of its own counts: opening a full session starts nothing. */
export function tellWhenDue(core: Core): void {
  const { host, ledger, lines, post, reader, settings, problems } = core
  const reconciler = new Reconciler('Checking whether a handoff is due', problems, async sessionId => {
    const line = lines.of(sessionId)
    const record = lines.record(line)
    if (record?.toldToHandOff || limitReached(record, settings(), Date.now()) || !offerFor(core, sessionId)) return
    const text =
      'Your context is filling up. Bring the step that you are on to a safe point, start nothing new, and then call handoff_session ' +
      `with a note of at most ${settings().handoffMaxChars} characters: the state of the work, your decisions and the next step. ` +
      'A fresh session carries on from it. (A notice from the coordination plugin, not from the person.)'
    await ledger.update(data => {
      recordOf(data, line).toldToHandOff = true
      const summary = 'The context is filling up: wrap up and hand off'
      post.add(data, {
        id: newMailId('notice'),
        to: line,
        at: Date.now(),
        mode: 'steer',
        loads: false,
        forSession: true,
        summary,
        text,
      })
    })
  })

  const closedSteps = new WeakSet<object>()
  reader.onChange(({ header, step, turns }) => {
    if (!step || step.open || turns.at(-1)?.end || closedSteps.has(step)) return
    closedSteps.add(step)
    if (step.turn === turns.at(-1)?.number && settings().handoff && settings().autoTrigger) reconciler.poke(header.id)
  })
  host.onStop(() => reconciler.stop())
}
