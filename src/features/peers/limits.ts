/**
 * These limits end a loop of messages between two agents. The counts are in the ledger, so a restart resets none of
 * them.
 */
import { keepNewest } from '../../ledger/keep-newest.ts'
import type { Ledger, Owned, Write } from '../../ledger/ledger.ts'
import type { LedgerData, Pair } from '../../ledger/schema.ts'
import { Refusal } from '../../protocol/refusal.ts'

const PER_MINUTE = 10
const MAX_WITHOUT_THE_PERSON = 20
const MAX_WAITING_FOR_A_PEER = 64
const IDLE_PAIRS_KEPT = 200
const MINUTE_MS = 60_000

export interface Send {
  readonly from: string
  readonly to: string
  readonly now: number
  /** The person last wrote in either session at this time. */
  readonly personAt: number
  /** The budget is the pair's `maxMessages`, if `allowedPairs` lists the pair. */
  readonly budget: number | undefined
}

function isBetween({ lines }: Pair, { from, to }: Send): boolean {
  return lines.includes(from) && lines.includes(to)
}

export function checkLimits(data: LedgerData, send: Send): void {
  const { sent = [], spent = 0 } = data.pairs.find(pair => isBetween(pair, send)) ?? {}
  if (send.budget !== undefined && spent >= send.budget) {
    throw new Refusal(
      `Not sent: you and this peer have used all ${send.budget} messages that allowedPairs gives you. ` +
        'Only the person can raise its maxMessages.',
    )
  }
  if (sent.filter(at => at > send.personAt).length >= MAX_WITHOUT_THE_PERSON) {
    throw new Refusal(
      `Not sent: you and this peer have exchanged ${MAX_WITHOUT_THE_PERSON} messages in a row with no word from the person. ` +
        'Tell the person where things stand. You can send again once they write in either session.',
    )
  }
  const lastMinute = sent.filter(at => at > send.now - MINUTE_MS)
  if (lastMinute.length >= PER_MINUTE) {
    const seconds = Math.ceil((Math.min(...lastMinute) + MINUTE_MS - send.now) / 1000)
    throw new Refusal(
      `Not sent: you and this peer have exchanged ${PER_MINUTE} messages in a minute, which is the limit. ` +
        `Go on with your work; the next is possible in ${seconds} s.`,
    )
  }
  if (data.mail.filter(mail => mail.to === send.to).length >= MAX_WAITING_FOR_A_PEER) {
    throw new Refusal(
      `Not sent: ${MAX_WAITING_FOR_A_PEER} messages are already waiting for this peer. Wait until it has taken them.`,
    )
  }
}

/** This class owns the ledger's `pairs`. */
export class PairCounts {
  readonly #own: Owned<'pairs'>

  constructor(ledger: Ledger) {
    // A pair that has spent budget is kept for good, or its budget would come back.
    const idleSince = (pair: Pair): number | undefined => (pair.spent > 0 ? undefined : pair.sent.at(-1))
    this.#own = ledger.own(['pairs'], data => (data.pairs = keepNewest(data.pairs, IDLE_PAIRS_KEPT, idleSince)))
  }

  count(write: Write, send: Send): void {
    const { pairs } = this.#own(write)
    let pair = pairs.find(each => isBetween(each, send))
    if (!pair) pairs.push((pair = { lines: [send.from, send.to], sent: [], spent: 0 }))
    pair.sent = [...pair.sent, send.now].slice(-MAX_WITHOUT_THE_PERSON)
    if (send.budget !== undefined) pair.spent++
  }
}
