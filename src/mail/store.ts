import type { Ledger, Owned, Write } from '../ledger/ledger.ts'
import type { Mail } from '../ledger/schema.ts'
import type { Discard } from '../protocol/reasons/mail.ts'

const RECEIPTS_KEPT = 500

export type DiscardListener = (write: Write, mailId: string, why: Discard) => void

/** This class owns the ledger's `mail` and `receipts`. Only `Post` uses it, inside a ledger update. */
export class MailStore {
  readonly #own: Owned<'mail' | 'receipts'>
  readonly #discardListeners: DiscardListener[] = []

  constructor(ledger: Ledger) {
    this.#own = ledger.own(['mail', 'receipts'], data => (data.receipts = data.receipts.slice(-RECEIPTS_KEPT)))
  }

  /** The listener runs in the write that discards the mail. */
  onDiscard(listener: DiscardListener): void {
    this.#discardListeners.push(listener)
  }

  add(write: Write, mail: Mail): void {
    this.#own(write).mail.push(mail)
  }

  replaceText(write: Write, id: string, text: string): void {
    const data = this.#own(write)
    data.mail = data.mail.map(mail => (mail.id === id ? { ...mail, text } : mail))
  }

  /** Returns those of the messages that were still there. */
  remove(write: Write, ids: readonly string[]): Mail[] {
    const data = this.#own(write)
    const removed = data.mail.filter(mail => ids.includes(mail.id))
    data.mail = data.mail.filter(mail => !removed.includes(mail))
    return removed
  }

  /** Drops the text of mail that has arrived or never will, and leaves a receipt for its sender. */
  close(write: Write, mails: readonly Mail[], discarded?: Discard): void {
    const ids = mails.map(mail => mail.id)
    for (const { id, from, to, at, mode } of this.remove(write, ids)) {
      if (from) this.#own(write).receipts.push({ id, from, to, at, mode, discarded })
      if (discarded) for (const listener of this.#discardListeners) listener(write, id, discarded)
    }
  }
}
