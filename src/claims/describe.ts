/** This file describes claims. Only the person and a holder's peers learn who holds a claim and why. */
import { nameOf } from '../disk/area.ts'
import type { Claim } from '../ledger/schema.ts'
import { taskUnderWay } from '../ledger/task.ts'
import type { Caller } from '../sessions/calls.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { mayBePeer } from '../sessions/peers.ts'
import { currentMask } from '../util/mask.ts'
import { inertJson, oneLine } from '../util/text.ts'
import { claimedBy, type HeldPath, IMPLIED_PURPOSES } from '../wording/claims.ts'
import { UNTITLED } from '../wording/titles.ts'
import { inEachLanguage, type Localized, untranslated } from '../wording/voices.ts'

type Parts = Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory'>

export interface Described {
  readonly path: string
  /** The holder is `null` if that session is not the caller's peer. */
  readonly holder: string | null
  readonly title?: string
  readonly purpose: string | null
}

function purposeOf({ ledger }: Parts, claim: Claim): Localized {
  if (claim.purpose) return untranslated(claim.purpose)
  const task = taskUnderWay(ledger.data.tasks, claim.line)
  if (task) return IMPLIED_PURPOSES.task(task.id, task.title)
  return claim.kind === 'reserved' ? IMPLIED_PURPOSES.queue : IMPLIED_PURPOSES.edit
}

/** The person may see every session, so this description hides no holder. */
export async function describeForPerson(parts: Parts, claim: Claim, cwd: string | undefined): Promise<HeldPath> {
  const mask = await currentMask(parts.host)
  const holder = parts.lines.current(claim.line)
  const entry = await parts.directory.find(holder)
  const purpose = purposeOf(parts, claim)
  return {
    path: oneLine(mask(nameOf(claim, cwd)), 300),
    holder,
    title: inEachLanguage(language => oneLine(mask(entry?.title ?? UNTITLED[language]), 80)),
    purpose: inEachLanguage(language => oneLine(mask(purpose[language]), 200)),
  }
}

export async function describeForAgent(
  parts: Parts,
  claim: Claim,
  cwd: string | undefined,
  reader: Caller,
): Promise<Described> {
  const { path, holder, title, purpose } = await describeForPerson(parts, claim, cwd)
  const entry = await parts.directory.find(holder)
  if (!entry || !mayBePeer(parts, reader, entry.header)) return { path, holder: null, purpose: null }
  return { path, holder, title: title.en, purpose: purpose.en }
}

export function sentenceFor({ path, holder, title, purpose }: Described): string {
  return holder ? claimedBy(path, holder, title, purpose).en : `${inertJson(path)} is claimed by another session.`
}
