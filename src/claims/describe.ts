/** Claims in words. A holder and its purpose are named only to that holder's peers, and to the person. */
import { nameOf } from '../disk/area.ts'
import type { Claim } from '../ledger/schema.ts'
import { taskUnderWay } from '../ledger/task.ts'
import { named } from '../protocol/envelope.ts'
import type { Caller } from '../sessions/calls.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { mayBePeer } from '../sessions/peers.ts'
import { currentMask } from '../util/mask.ts'
import { inertJson, oneLine } from '../util/text.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory'>

export interface Described {
  readonly path: string
  /** `null` for a session that is not the caller's peer. */
  readonly holder: string | null
  readonly title?: string
  readonly purpose: string | null
}

function purposeOf({ ledger }: Parts, claim: Claim): string {
  if (claim.purpose) return claim.purpose
  const task = taskUnderWay(ledger.data.tasks, claim.line)
  if (task) return `task ${task.id}: ${task.title}`
  return claim.kind === 'reserved' ? 'it was next in the queue' : 'it is editing this in its current turn'
}

/** Without a `reader`, it is for the person, who may see every session. */
export async function describeClaim(
  parts: Parts,
  claim: Claim,
  cwd: string | undefined,
  reader?: Caller,
): Promise<Described> {
  const mask = await currentMask(parts.host)
  const holder = parts.lines.current(claim.line)
  const entry = await parts.directory.find(holder)
  const path = oneLine(mask(nameOf(claim, cwd)), 300)
  if (reader && !(entry && mayBePeer(parts, reader, entry.header))) return { path, holder: null, purpose: null }
  return {
    path,
    holder,
    title: oneLine(mask(entry?.title ?? 'Untitled'), 80),
    purpose: oneLine(mask(purposeOf(parts, claim)), 200),
  }
}

export function sentenceFor({ path, holder, title, purpose }: Described): string {
  const who = holder ? `session ${named(title)} (${holder}), purpose: ${inertJson(purpose)}` : 'another session'
  return `${inertJson(path)} is claimed by ${who}.`
}
