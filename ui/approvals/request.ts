/**
 * This file says what an approval asks for. DSH's page gives the reason, and the plugin's server gives the call's
 * arguments.
 */
import * as v from 'valibot'
import type { ApprovalView } from '../../src/protocol/views.ts'
import type { Approval, Dispose } from '../host/port.ts'
import type { Feed, FeedState } from '../state/feed.ts'

const Multiline = v.object({ command: v.pipe(v.string(), v.regex(/[\n\r]/)) })

const OWN_TOOLS =
  /^(?:(?:dispatch|amend|cancel|discard|merge|publish)_task|dispatch_plan|add_tasks|create_workspace|handoff_session|send_agent_message)$/

/** Says whether one of the plugin's tools asks. Its reason then already holds the arguments in full. */
export function isOurs({ tool, reason }: Approval): boolean {
  return OWN_TOOLS.test(tool) && Boolean(reason.en)
}

/** Leaves out a command's description, which only labels the call, and any argument that the reason already shows. */
export function argumentsText(args: unknown, reason = ''): string {
  const entries = Object.entries(args ?? {})
  const isCommand = entries.some(([name]) => name === 'command')
  const said = ([name, value]: [string, unknown]): boolean =>
    (name === 'justification' || name === 'sandbox_permissions') && reason.includes(String(value))
  return entries
    .filter(entry => !said(entry) && !(isCommand && entry[0] === 'description'))
    .map(
      ([name, value]) =>
        `${name === 'command' ? '$' : `${name}:`} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    )
    .join('\n')
}

function multilineCalls({ sections }: FeedState): ApprovalView[] {
  return (sections.approvals ?? []).filter(({ args }) => v.is(Multiline, args))
}

export function callOf({ sessionId, tool, callId }: Approval, { sections }: FeedState): ApprovalView | undefined {
  return sections.approvals?.find(call => call.sessionId === sessionId && call.tool === tool && call.callId === callId)
}

/** Gives the call that an approval is about, if that is a command of several lines. */
export function multilineCallOf(approval: Approval, state: FeedState): ApprovalView | undefined {
  const call = callOf(approval, state)
  return v.is(Multiline, call?.args) ? call : undefined
}

/** The server can tell of a command of several lines after DSH has drawn its own card for it. */
export function watchMultilineCalls(feed: Feed, listener: () => void): Dispose {
  const ids = (): string =>
    multilineCalls(feed.get())
      .map(({ id }) => id)
      .join()
  let known = ids()
  return feed.subscribe(() => {
    if (ids() === known) return
    known = ids()
    listener()
  })
}
