/** This file runs the port's hooks before, around and after each tool call. */
import * as v from 'valibot'
import { newMailId } from '../protocol/mail-ids.ts'
import { inEachLanguage, joinTexts, type Localized } from '../wording/voices.ts'
import { type Access, intercept } from './access.ts'
import { strictestOf } from './answers.ts'
import type { Hooks } from './hooks.ts'
import { messageOfOurs } from './messages.ts'
import type { Decision, LiveSession, Remark, UntilMoot, ToolCall, ToolOutcome } from './port.ts'
import type { Question, ToolDecision, ToolExecution } from './services.ts'

const Result = v.object({ isError: v.boolean(), value: v.optional(v.unknown()) })

function outcomeOf(result: unknown): ToolOutcome {
  if (!v.is(Result, result)) return { kind: 'unknown' }
  return result.isError ? { kind: 'error' } : { kind: 'returned', value: result.value }
}

/** Gives the question of DSH or of another plugin, which shares its approval card with ours. */
function questionIn(decision: ToolDecision): Localized[] {
  const { reason, displayReason }: Partial<Question> = decision.kind === 'ask' ? decision : {}
  const english = displayReason?.en ?? reason
  return english ? [inEachLanguage(language => displayReason?.[language] ?? english)] : []
}

export function hookTools(access: Access, sessions: ReadonlyMap<string, LiveSession>, hooks: Hooks): void {
  const { language, members, problems } = access

  function callOf({ name, arguments: args, agent, signal }: ToolExecution): ToolCall | undefined {
    const session = sessions.get(agent?.id ?? '')
    return session && { name, args, session, signal }
  }

  function withSafeConfirmation(decision: Decision): Decision {
    const { confirm } = decision
    return confirm ? { ...decision, confirm: () => problems.attempt('Confirming a tool call', confirm) } : decision
  }

  // Confirmations run in a guard, because a guard runs after any approval and no later listener can undo its denial.
  const confirmations = new WeakMap<object, Decision['confirm']>()
  members.find('tools.guard')?.guard(exec => confirmations.get(exec)?.())

  const mootings = new WeakMap<object, UntilMoot>()
  intercept(access, 'tools/pre-execute', async (exec, next) => {
    const call = callOf(exec)
    if (!call) return next()
    const decisions = await hooks.ask('toolCall', [call], ({ kind }) => kind === 'deny')
    const ours = strictestOf(decisions.map(withSafeConfirmation))
    if (ours.kind === 'deny') return ours
    confirmations.set(exec, ours.confirm)
    const theirs = await next()
    if (ours.kind === 'allow' || theirs.kind === 'deny' || theirs.kind === 'cancel') return theirs
    const displayReason = joinTexts([...questionIn(theirs), ours.question], ' ')
    if (ours.untilMoot && theirs.kind === 'allow') mootings.set(displayReason, ours.untilMoot)
    return { kind: 'ask', reason: displayReason[language.get()], displayReason }
  })

  // DSH passes the very text of a question on to its card. A card that asks anything besides is never closed here.
  intercept(access, 'approval/request', async (request, next) => {
    const untilMoot = request.displayReason && mootings.get(request.displayReason)
    const over = new AbortController()
    const signal = untilMoot && AbortSignal.any([over.signal, ...(request.signal ? [request.signal] : [])])
    if (!signal || !Reflect.set(request, 'signal', signal)) return next()
    try {
      return await Promise.race([next(), untilMoot(over.signal).then(() => 'allowed-once')])
    } finally {
      over.abort()
    }
  })

  const lateRemarks = new WeakMap<object, Remark[]>()
  intercept(access, 'tools/execute', async (exec, next) => {
    const call = callOf(exec)
    const endings = call ? await hooks.ask('aroundTool', [call]) : []
    if (endings.length === 0) return next()
    let result: unknown
    try {
      return (result = await next())
    } finally {
      const ended = endings.map(end => problems.attemptAsync('The hook aroundTool', () => end(outcomeOf(result))))
      const remarks = (await Promise.all(ended)).filter(remark => remark !== undefined)
      lateRemarks.set(exec, remarks)
    }
  })

  intercept(access, 'tools/post-execute', async (exec, result, next) => {
    const call = callOf(exec)
    // Our listeners are asked first, because the tool has run even if another plugin's listener then throws.
    const answers = call ? await hooks.ask('afterTool', [call, outcomeOf(result)]) : []
    const remarks = [...(lateRemarks.get(exec) ?? []), ...answers]
    const theirs = await next()
    if (remarks.length === 0) return theirs
    // Text that is added to the result of a nested call never reaches the model, but an additional context does.
    const messages = remarks.map(remark => messageOfOurs({ ...remark, id: newMailId('remark') }, language))
    const withRemarks = (): typeof theirs => ({
      ...theirs,
      additionalContexts: [...(theirs.additionalContexts ?? []), ...messages],
    })
    return problems.attempt('Adding a remark to a tool result', withRemarks) ?? theirs
  })
}
