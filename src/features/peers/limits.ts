/** What ends a loop between two agents. The counts are in the ledger, so a restart resets none of them. */
import type { LedgerData, Pair } from '../../ledger/schema.ts'
import { Refusal } from '../../protocol/refusal.ts'

const PER_MINUTE = 10
const WITHOUT_THE_PERSON = 20
const WAITING_FOR_ONE = 64
const MINUTE_MS = 60_000

export interface Send {
  readonly from: string
  readonly to: string
  readonly now: number
  /** When the person last wrote in either session. */
  readonly personAt: number
  /** The pair's `maxMessages`, where `allowedPairs` lists it. */
  readonly budget: number | undefined
}

function pairOf(data: LedgerData, { from, to }: Send): Pair | undefined {
  return data.pairs.find(pair => pair.lines.includes(from) && pair.lines.includes(to))
}

export function checkLimits(data: LedgerData, send: Send): void {
  const { sent = [], spent = 0 } = pairOf(data, send) ?? {}
  if (send.budget !== undefined && spent >= send.budget) {
    throw new Refusal(
      `Not sent: you and this peer have used all ${send.budget} messages that allowedPairs gives you. ` +
        'Only the person can raise its maxMessages.',
    )
  }
  if (sent.filter(at => at > send.personAt).length >= WITHOUT_THE_PERSON) {
    throw new Refusal(
      `Not sent: you and this peer have exchanged ${WITHOUT_THE_PERSON} messages in a row with no word from the person. ` +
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
  if (data.mail.filter(mail => mail.to === send.to).length >= WAITING_FOR_ONE) {
    throw new Refusal(
      `Not sent: ${WAITING_FOR_ONE} messages are already waiting for this peer. Wait until it has taken them.`,
    )
  }
}

export function countSend(data: LedgerData, send: Send): void {
  let pair = pairOf(data, send)
  if (!pair) data.pairs.push((pair = { lines: [send.from, send.to], sent: [], spent: 0 }))
  pair.sent = [...pair.sent, send.now].slice(-WITHOUT_THE_PERSON)
  if (send.budget !== undefined) pair.spent++
}
