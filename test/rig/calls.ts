// Ways for the scripted model to call tools, beyond one call in one finished turn.
import { call, say } from './model.ts'
import type { Session } from './session.ts'
import { until } from './until.ts'

/** The model makes these calls one after the other in a single turn. Gives their results. */
export async function attemptAll(session: Session, calls: [tool: string, args: unknown][]) {
  const results: string[] = []
  const replies = [...calls.map(([tool, args]) => call(tool, args)), say('Done.')]
  await session.begin(
    ...replies.map((reply, index) => request => {
      if (index > 0) results.push(request.results[0])
      return reply
    }),
  )
  await until(`${calls.length} results`, () => results.length === calls.length, 120_000)
  await session.idle()
  return results
}

/** The model makes a call that needs approval. Gives the card, whose answers give the call's result. */
export async function asking(session: Session, tool: string, args: unknown) {
  const result = session.attempt(tool, args)
  const card = await Promise.race([
    session.card(),
    result.then(text => Promise.reject(new Error(`${tool} did not ask: ${text}`))),
  ])
  return { ...card, allow: () => card.allow().then(() => result), reject: () => card.reject().then(() => result) }
}

export function send(from: Session, to: Session, content: string, mode?: string) {
  return from.call('send_agent_message', { to: to.id, content, mode })
}

export async function receipt(from: Session, to: Session, messageId: string) {
  return (await from.call('check_delivery', { to: to.id, messageId })).entries[0]
}

export function queued(session: Session, messageId: string) {
  return until(`${messageId} to be queued`, async () => (await session.queue()).includes(messageId))
}

export const PEER_TOOLS = ['check_delivery', 'get_peer_context', 'list_peer_agents', 'send_agent_message']

export const LEADER_TOOLS = [
  'amend_task',
  'cancel_task',
  'create_workspace',
  'discard_task',
  'dispatch_plan',
  'add_tasks',
  'dispatch_task',
  'list_models',
  'list_sessions',
  'list_workspaces',
  'merge_task',
  'publish_task',
  'read_session',
  'survey_workspace',
  'read_workspace',
  'task_status',
]

/** Those of `names` that the session's model is shown. */
export async function shown(session: Session, names: string[]) {
  const tools = await session.tools()
  return names.filter(name => tools.includes(name))
}
