import { type Access, listen } from './access.ts'
import { armGoal } from './goals.ts'
import type { AgentSession } from './live-session.ts'
import { isOurs, messageOfOurs } from './messages.ts'
import { useModel } from './models.ts'
import type { Decision, Host, HostHooks } from './port.ts'
import type { Message, StepDecision } from './services.ts'

/** The port's hooks, on DSH's waterfalls. A throw in one of those would end the turn, so none escapes. */
export function intercept(access: Access, sessions: ReadonlyMap<string, AgentSession>): Host['hook'] {
  const { ctx, members, problems } = access
  const hooks: Partial<HostHooks> = {}
  const first = { prepend: true } as const

  async function contained<T>(what: string, work: () => Promise<T> | undefined): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      problems.failed(what, error)
      return undefined
    }
  }

  // A guard runs after any approval, and no later listener can undo its denial.
  const confirmations = new WeakMap<object, Decision['confirm']>()
  members.find('tools.guard')?.guard(exec => problems.attempt('The gate', () => confirmations.get(exec)?.()))
  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const session = sessions.get(exec.agent?.id ?? '')
      const ours = await contained(
        'The gate',
        () => session && hooks.toolCall?.({ name: exec.name, args: exec.arguments, session }),
      )
      if (!ours) return next()
      if (ours.kind === 'deny') return ours
      confirmations.set(exec, ours.confirm)
      const theirs = await next()
      if (ours.kind === 'allow' || theirs.kind === 'deny' || theirs.kind === 'cancel') return theirs
      return theirs.kind === 'ask' && theirs.reason ? { kind: 'ask', reason: `${theirs.reason} ${ours.reason}` } : ours
    },
    first,
  )

  // A step reads the session's model just after it has taken its messages, and before `agent/pre-step`.
  listen(access, 'agent/inbox/claimed', ({ agent, message }) => {
    const setup = isOurs(message) ? hooks.setupFor?.(message.id) : undefined
    if (setup?.model) useModel(access, agent, setup.model)
    if (setup?.armsGoal) armGoal(access, agent)
  })

  async function prepare(session: AgentSession, taken: readonly Message[], step: number): Promise<void> {
    await hooks.beforeStep?.(session)
    const { cwd } = session.header
    const atRoot = step === 1 && taken.some(message => isOurs(message) && hooks.setupFor?.(message.id)?.atRoot)
    if (atRoot && cwd) await session.moveTo(cwd)
  }

  async function revise(
    session: AgentSession,
    taken: readonly Message[],
    step: number,
    decision: StepDecision,
  ): Promise<StepDecision> {
    if (decision.kind !== 'enter') return decision
    const unwanted = (message: Message): boolean =>
      isOurs(message) ? hooks.admitsMail?.(session, message.id) === false : session.subagents.silences(message)
    const dropped = new Set(taken.filter(unwanted).map(message => message.id))
    const rest = taken.filter(({ id }) => !dropped.has(id))
    const isPassive = (message: Message): boolean => isOurs(message) && hooks.setupFor?.(message.id)?.passive === true
    // Neither the context that the host adds to a step nor passive mail is a reason to call the model.
    if (dropped.size > 0 && (rest.length === 0 || (step === 1 && rest.every(isPassive)))) {
      for (const message of rest) session.agent.inbox.append('next-step', message)
      return { ...decision, messages: [] }
    }
    if (taken.length === 0 && step === 1) return decision
    const notices = async (hook: HostHooks['stepNotice'] | undefined): Promise<Message[]> => {
      const notice = await contained('Preparing a step', () => hook?.(session))
      return notice ? [messageOfOurs(notice)] : []
    }
    const kept = decision.messages.filter(({ id }) => !dropped.has(id))
    return {
      ...decision,
      messages: [...(await notices(hooks.leadingNotice)), ...kept, ...(await notices(hooks.stepNotice))],
    }
  }

  ctx.on(
    'agent/pre-step',
    async ({ agent, messages: taken, step, signal }, next) => {
      const session = sessions.get(agent?.id)
      if (!session) return next()
      session.queue.turnSignal = signal
      await contained('Preparing a step', () => prepare(session, taken, step))
      const decision = await next()
      return (await contained('Preparing a step', () => revise(session, taken, step, decision))) ?? decision
    },
    first,
  )

  return (name, hook) => {
    hooks[name] = hook
  }
}
