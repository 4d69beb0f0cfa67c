/** The sessions whose work a session carries on. A fork or a new line keeps the package, and so has the same past. */
import type { Core } from '../core.ts'
import type { SessionHeader } from '../host/port.ts'
import type { Handoff } from '../ledger/schema.ts'
import { upTo } from '../lines/history.ts'
import type { Facts } from '../log/facts.ts'

export interface Stage {
  /** `undefined` where the log is gone or damaged. */
  readonly facts: Facts | undefined
  /** What the person said to do next when it handed off. */
  readonly next: string | undefined
}

function handoffTo({ ledger }: Core, sessionId: string): Handoff | undefined {
  return ledger.data.lines.flatMap(line => line.handoffs ?? []).find(handoff => handoff.to === sessionId)
}

async function handoffBehind(
  core: Core,
  header: Pick<SessionHeader, 'id' | 'parentSession'>,
): Promise<Handoff | undefined> {
  const own = handoffTo(core, header.id)
  if (own || header.parentSession === undefined) return own
  const parent = await core.directory.find(header.parentSession)
  return handoffBehind(core, parent?.header ?? { id: header.parentSession })
}

/** Oldest first, each as it was when it handed off. */
export async function pastOf(core: Core, header: SessionHeader): Promise<Stage[]> {
  const stages: Stage[] = []
  for (let handoff = await handoffBehind(core, header); handoff;) {
    // One log that cannot be read must not keep the work from moving on. The package counts it.
    const facts = await core.reader.read(handoff.from).catch(() => undefined)
    stages.unshift({ facts: facts && upTo(facts, handoff), next: handoff.next })
    handoff = await handoffBehind(core, facts?.header ?? { id: handoff.from })
  }
  return stages
}
