/** These types describe a tool call as a rule of the gate sees it, and what the rule can answer. */
import type { Decision, LiveSession, UntilMoot } from '../host/port.ts'
import type { Localized } from '../wording/voices.ts'
import type { Facts } from './log/facts.ts'

export interface Caller {
  readonly session: LiveSession
  readonly facts: Facts
  /** For a subagent, this is the line of the session that it works for. */
  readonly line: string
  /** The relative paths of the caller's calls resolve against this folder. */
  readonly cwd: string | undefined
}

export interface GatedCall {
  readonly tool: string
  readonly args: unknown
  readonly caller: Caller
  readonly signal?: AbortSignal | undefined
}

export type Verdict =
  | { readonly kind: 'deny'; readonly reason: string }
  | { readonly kind: 'allow'; readonly confirm: Decision['confirm'] }
  | {
      readonly kind: 'ask'
      /** The approval card shows this text. DSH's own card, which is used for DSH's tools, collapses line breaks. */
      readonly question: Localized
      /**
       * The call is denied with this text where DSH cannot ask, as under Full access. Without the text, the call runs
       * there.
       */
      readonly unasked?: string
      /** A subagent is denied with this text, where the card's text says more than an agent may know. */
      readonly forSubagent?: string
      readonly confirm?: Decision['confirm']
      readonly untilMoot?: UntilMoot
    }

/** A rule returns nothing for a call that it allows or that does not concern it. */
export type Rule = (call: GatedCall) => Verdict | undefined | Promise<Verdict | undefined>
