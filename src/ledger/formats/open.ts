/** This file reads a stored ledger of any released format as one of the present format. */
import * as v from 'valibot'
import { LEDGER_VERSION, LedgerData } from '../schema.ts'
import { Format1, upgradeFormat1 } from './upgrade-1.ts'
import { Format2, upgradeFormat2 } from './upgrade-2.ts'

/** For each older version, a schema checks a ledger of that format and turns it into one of the next. */
const UPGRADES = new Map<number, v.GenericSchema>([
  [1, v.pipe(Format1, v.transform(upgradeFormat1))],
  [2, v.pipe(Format2, v.transform(upgradeFormat2))],
])

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }))

export type Opened =
  | { readonly kind: 'whole'; readonly data: LedgerData; readonly storedVersion: number }
  | { readonly kind: 'newer'; readonly storedVersion: number }
  /** Only the place is given, because valibot's own message could quote mail. */
  | { readonly kind: 'damaged'; readonly place: string | undefined }

export function openLedger(text: string): Opened {
  const versioned = v.safeParse(Versioned, text)
  if (!versioned.success) return damaged(versioned.issues[0])
  const storedVersion = versioned.output.version
  if (storedVersion > LEDGER_VERSION) return { kind: 'newer', storedVersion }

  let data: unknown = versioned.output
  for (let version = storedVersion, upgrade; (upgrade = UPGRADES.get(version)); version++) {
    const upgraded = v.safeParse(upgrade, data)
    if (!upgraded.success) return damaged(upgraded.issues[0])
    data = upgraded.output
  }
  const present = v.safeParse(LedgerData, data)
  return present.success ? { kind: 'whole', data: present.output, storedVersion } : damaged(present.issues[0])
}

function damaged(issue: v.BaseIssue<unknown>): Opened {
  return { kind: 'damaged', place: v.getDotPath(issue) ?? undefined }
}
