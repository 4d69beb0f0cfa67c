/**
 * This file finds the earlier sessions whose work a session carries on. A fork or a new line has the package in its log
 * too, so it has the same past.
 */
import type { SessionHeader } from '../../host/port.ts'
import type { Handoff } from '../../ledger/schema.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { unseal } from '../../protocol/unseal.ts'
import { upTo } from '../../sessions/lines/history.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { currentMask } from '../../util/mask.ts'

type Parts = Pick<SessionParts, 'host' | 'ledger' | 'reader' | 'directory'>

export interface Stage {
  /** The facts are `undefined` if the log is gone or damaged. */
  readonly facts: Facts | undefined
  /** The person gave this next step when the session handed off. */
  readonly next: string | undefined
}

function handoffTo({ ledger }: Parts, sessionId: string): Handoff | undefined {
  return ledger.data.lines.flatMap(line => line.handoffs ?? []).find(handoff => handoff.to === sessionId)
}

async function handoffBehind(
  parts: Parts,
  header: Pick<SessionHeader, 'id' | 'parentSession'>,
): Promise<Handoff | undefined> {
  const own = handoffTo(parts, header.id)
  if (own || header.parentSession === undefined) return own
  const parent = await parts.directory.find(header.parentSession)
  return handoffBehind(parts, parent?.header ?? { id: header.parentSession })
}

/** The ledger has the next step masked. The successor's package has it as the person typed it. */
async function nextStepOf({ host, reader }: Parts, { next, to }: Handoff): Promise<string | undefined> {
  if (!next?.includes('[masked]')) return next
  const [mask, successor] = await Promise.all([currentMask(host), reader.read(to).catch(() => undefined)])
  const parcel = successor?.mail.values().find(({ id }) => kindOf(id) === 'handoff')
  return unseal(parcel?.text ?? '')?.requests.findLast(({ text }) => mask(text) === next)?.text ?? next
}

/** Gives the earlier sessions, oldest first, each as it was when it handed off. */
export async function pastOf(parts: Parts, header: Pick<SessionHeader, 'id' | 'parentSession'>): Promise<Stage[]> {
  const stages: Stage[] = []
  for (let handoff = await handoffBehind(parts, header); handoff;) {
    // One log that cannot be read must not keep the work from moving on. The package counts it.
    const facts = await parts.reader.read(handoff.from).catch(() => undefined)
    stages.unshift({ facts: facts && upTo(facts, handoff), next: await nextStepOf(parts, handoff) })
    handoff = await handoffBehind(parts, facts?.header ?? { id: handoff.from })
  }
  return stages
}
