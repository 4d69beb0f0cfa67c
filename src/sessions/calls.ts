/** A tool call as a rule of the gate sees it, and what the rule can answer. */
import type { Decision, LiveSession } from '../host/port.ts'
import type { Localized } from '../wording/voices.ts'
import type { Facts } from './log/facts.ts'

export interface Caller {
  readonly session: LiveSession
  readonly facts: Facts
  /** For a subagent, the line of the session that it works for. */
  readonly line: string
  /** Where the relative paths of its calls lead. */
  readonly cwd: string | undefined
}

export interface GatedCall {
  readonly tool: string
  readonly args: unknown
  readonly caller: Caller
}

export type Verdict =
  | { readonly kind: 'deny'; readonly reason: string }
  | { readonly kind: 'allow'; readonly confirm: Decision['confirm'] }
  | {
      readonly kind: 'ask'
      /** The approval card's text. DSH's own card, which shows questions about DSH's tools, collapses line breaks. */
      readonly question: Localized
      /** The denial where the host cannot ask. Without it, Full access lets the call run. */
      readonly unasked?: string
      /** A subagent's denial, where the card's text says more than an agent may know. */
      readonly forSubagent?: string
      readonly confirm?: Decision['confirm']
    }

/** Returns nothing for a call that it allows or that does not concern it. */
export type Rule = (call: GatedCall) => Verdict | undefined | Promise<Verdict | undefined>
