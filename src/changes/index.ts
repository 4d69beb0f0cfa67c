import type { MailParts } from '../mail/parts.ts'
import { Changes } from './changes.ts'
import { observeCalls } from './observe.ts'
import { Teller } from './tell.ts'

const TIDY_MS = 600_000

/** Starts the record of changes. While it is off, it still drops the copies whose time is up. */
export function startChanges(parts: MailParts): Changes {
  const { host, ledger, problems, settings, onSettings } = parts
  const changes = new Changes(parts)
  if (ledger.fault) return changes
  observeCalls({ ...parts, changes }, new Teller({ ...parts, changes }))

  const tidy = (): void => problems.detach('Dropping old copies', changes.tidy())
  const timer = setInterval(tidy, TIDY_MS).unref()
  const limits = (): string => `${changes.isOn} ${settings().keepDays} ${settings().keepMegabytes}`
  let applied = limits()
  onSettings(() => {
    if (applied !== limits()) tidy()
    applied = limits()
  })
  host.onStop(() => {
    clearInterval(timer)
    changes.stop()
  })
  return changes
}
