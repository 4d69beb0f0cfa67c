import { randomHex } from '../util/text.ts'

export type MailKind =
  | 'peer'
  | 'brief'
  | 'report'
  | 'notice'
  | 'continue'
  | 'handoff'
  /** A task's check failed. */
  | 'check'
  /** A turn that a provider's failure or a budget ended is to be carried on. */
  | 'retry'
  /** A file that the line waited for is free. */
  | 'claim'
  /**
   * These three say where a session's work went, who else is at work, and what a restart cut off. They are not in the
   * ledger.
   */
  | 'moved'
  | 'presence'
  | 'restart'
  /** A worker is told what its plan shares, such as new notes. The message is not in the ledger. */
  | 'shared'
  /** A remark goes with the result of a tool call, and is not in the ledger. */
  | 'remark'

/** The id carries the kind, because a message's source may have no field of ours and its text can be edited. */
export function newMailId(kind: MailKind): string {
  return `${kind}-${randomHex(8)}`
}

export function kindOf(mailId: string): MailKind {
  return mailId.slice(0, mailId.indexOf('-')) as MailKind
}
