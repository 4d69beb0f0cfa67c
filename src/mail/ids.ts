import { randomBytes } from 'node:crypto'

/** `peer` is an agent's own message. `moved` tells a session where its work went, and alone has no ledger record. */
export type MailKind = 'peer' | 'brief' | 'report' | 'notice' | 'continue' | 'handoff' | 'moved'

/** The id carries the kind, because a message's source may have no field of ours and its text can be edited. */
export function newMailId(kind: MailKind): string {
  return `${kind}-${randomBytes(8).toString('hex')}`
}

export function kindOf(mailId: string): MailKind {
  return mailId.slice(0, mailId.indexOf('-')) as MailKind
}
