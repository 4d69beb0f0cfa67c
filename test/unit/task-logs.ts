// A worker's facts, made by hand for the rules that read them.
import { emptyFacts, type Facts } from '../../src/sessions/log/facts.ts'

export interface Sketch {
  /** Each input as `author` or as a mail id. The first opens the turn, and the others were steered into it. */
  by: (string | { author: string; text: string })[]
  says?: string
  calls?: object[]
  /** `null` leaves the turn open. */
  ends?: string | null
  detail?: string
  /** The code of the error that ended the turn. */
  code?: string
  approval?: string
}

/** Turn n starts at n * 1000 ms and ends 900 ms later. */
export function logOf(id: string, ...sketches: Sketch[]): Facts {
  const facts = emptyFacts({ id, createdAt: 0 })
  let seq = 0
  for (const [turnIndex, { by, says, calls = [], ends = 'completed', detail, code, approval }] of sketches.entries()) {
    const time = (turnIndex + 1) * 1000
    const inputs: any[] = by.map((from, index) => ({
      id: `input${seq}`,
      text: '',
      ...(typeof from !== 'string' ? from : from.includes('-') ? { id: from, author: 'mail' } : { author: from }),
      seq: seq++,
      time: time + index * 100,
      opens: index === 0,
      turnIndex,
    }))
    for (const input of inputs) if (input.author === 'mail') facts.mail.set(input.id, input)
    facts.turns.push({
      number: turnIndex + 1,
      startedAt: time,
      inherited: false,
      inputs,
      answered: [],
      calls: calls.map(call => ({ status: 'completed', changed: [], seq: seq++, time, ...call }) as any),
      replies: says === undefined ? [] : [{ seq: seq++, text: says, closing: true }],
      approvals: new Map(approval ? [['a', { tool: approval, seq }]] : []),
      end:
        ends === null
          ? undefined
          : { kind: ends, detail, error: { code, retryAfterMs: undefined }, seq: seq++, time: time + 900 },
    })
  }
  return facts
}
