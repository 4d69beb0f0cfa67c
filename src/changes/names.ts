/** This file names the owners of changes. The person may see every session, and an agent only its peers. */
import { named } from '../protocol/envelope.ts'
import type { Caller } from '../sessions/calls.ts'
import { titleForAgent } from '../sessions/directory.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { mayBePeer } from '../sessions/peers.ts'
import { currentMask } from '../util/mask.ts'
import { oneLine } from '../util/text.ts'
import { oneOf, sessionNamed, YOU } from '../wording/changes.ts'
import { UNTITLED } from '../wording/titles.ts'
import { inEachLanguage, type Localized } from '../wording/voices.ts'
import { PERSON } from './change.ts'

export type NamingParts = Pick<SessionParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory'>

/** `reader` is missing for a line that is not loaded, which then learns no name. */
export async function namesForAgent(
  parts: NamingParts,
  owners: readonly string[],
  reader: Caller | undefined,
): Promise<string[]> {
  const mask = await currentMask(parts.host)
  const names = owners.map(async owner => {
    if (owner === PERSON) return 'the person'
    if (owner === reader?.line) return 'you'
    const id = parts.lines.current(owner)
    const entry = reader && (await parts.directory.find(id))
    return entry && mayBePeer(parts, reader, entry.header)
      ? `session ${named(titleForAgent(entry.title, mask))} (${id})`
      : 'another session'
  })
  return [...new Set(await Promise.all(names))]
}

/** Several authors of one change are named as "one of" them. */
export async function nameForPerson(
  { host, lines, directory }: NamingParts,
  by: readonly string[],
): Promise<Localized> {
  const mask = await currentMask(host)
  const names = by.map(async owner => {
    if (owner === PERSON) return YOU
    const entry = await directory.find(lines.current(owner))
    return sessionNamed(inEachLanguage(language => oneLine(mask(entry?.title ?? UNTITLED[language]), 80)))
  })
  return oneOf(await Promise.all(names))
}
