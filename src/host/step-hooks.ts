/**
 * This file runs the port's hooks around each step, which is one request to the model with the tool calls that follow
 * it.
 */
import { type Access, intercept, listen } from './access.ts'
import { mergeSetups } from './answers.ts'
import { armGoal } from './goals.ts'
import type { Hooks } from './hooks.ts'
import type { AgentSession } from './live-session.ts'
import { isMail, isPrompt, messageOfOurs } from './messages.ts'
import { useModel } from './models.ts'
import type { OutgoingMessage, TurnSetup } from './port.ts'
import type { Message, StepDecision } from './services.ts'

export function hookSteps(access: Access, sessions: ReadonlyMap<string, AgentSession>, hooks: Hooks): void {
  const { language, problems } = access
  const setupFor = (message: Message): TurnSetup =>
    isMail(message) ? mergeSetups(hooks.askNow('setupFor', [message.id])) : {}

  // A step reads the session's model just after it has taken its messages, and before `agent/pre-step`.
  listen(access, 'agent/inbox/claimed', ({ agent, message }) => {
    const { model, armsGoal } = setupFor(message)
    if (model) useModel(access, agent, model)
    if (armsGoal) armGoal(access, agent)
  })

  async function prepare(session: AgentSession, taken: readonly Message[], step: number): Promise<void> {
    await hooks.ask('beforeStep', [session])
    const { cwd } = session.header
    if (cwd && step === 1 && taken.some(message => setupFor(message).atRoot)) await session.moveTo(cwd)
  }

  /** The post hands mail over again by itself, so only the other messages are put back. */
  async function hold(session: AgentSession, taken: readonly Message[], step: number): Promise<boolean> {
    if (taken.some(isPrompt)) return false
    const coming = { opens: step === 1, mail: taken.filter(isMail).map(({ id }) => id) }
    if (!(await hooks.ask('holdsStep', [session, coming])).includes(true)) return false
    for (const message of taken) if (!isMail(message)) session.agent.inbox.append('next-step', message)
    return true
  }

  async function revise(
    session: AgentSession,
    taken: readonly Message[],
    step: number,
    decision: StepDecision,
  ): Promise<StepDecision> {
    if (decision.kind !== 'enter') return decision
    const isUnwanted = (message: Message): boolean =>
      isMail(message)
        ? hooks.askNow('admitsMail', [session, message.id]).includes(false)
        : session.subagents.silences(message)
    const dropped = new Set(taken.filter(isUnwanted).map(message => message.id))
    const rest = taken.filter(({ id }) => !dropped.has(id))
    // Neither the context that the host adds to a step nor passive mail is a reason to call the model.
    if (dropped.size > 0 && (rest.length === 0 || (step === 1 && rest.every(message => setupFor(message).passive)))) {
      for (const message of rest) session.agent.inbox.append('next-step', message)
      return { ...decision, messages: [] }
    }
    if (taken.length === 0 && step === 1) return decision
    const leading = await hooks.ask('leadingNotice', [session])
    const trailing = await hooks.ask('stepNotice', [session])
    const admitted = decision.messages.filter(({ id }) => !dropped.has(id))
    const asMessage = (notice: OutgoingMessage): Message => messageOfOurs(notice, language)
    return { ...decision, messages: [...leading.map(asMessage), ...admitted, ...trailing.map(asMessage)] }
  }

  // DSH repeats a failed request within its step, and so would get past a hold.
  intercept(access, 'agent/request-error', async ({ agent }, next) => {
    const session = sessions.get(agent?.id)
    const isHeld = session && (await hooks.ask('holdsStep', [session, { opens: false, mail: [] }])).includes(true)
    return isHeld ? undefined : next()
  })

  intercept(access, 'agent/pre-step', async ({ agent, messages: taken, step, signal }, next) => {
    const session = sessions.get(agent?.id)
    if (!session) return next()
    session.queue.turnSignal = signal
    await problems.attemptAsync('Preparing a step', () => prepare(session, taken, step))
    if (await problems.attemptAsync('Preparing a step', () => hold(session, taken, step))) return { kind: 'reject' }
    const decision = await next()
    return (await problems.attemptAsync('Preparing a step', () => revise(session, taken, step, decision))) ?? decision
  })
}
