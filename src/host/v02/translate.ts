/** Between DSH 0.2's shapes and the port's. */
import type { ModelChoice, SessionHeader, StoredSession } from '../port.ts'
import type { CachedSnapshot, Lineage } from './services.ts'

export function headerOf({ header, inheritedEventCount }: Lineage): SessionHeader {
  return { ...header, seedLength: inheritedEventCount }
}

/** As in DSH's own list, a stored session was last active at the person's last prompt. */
export function storedSessionOf(header: SessionHeader, cached: CachedSnapshot | undefined): StoredSession {
  const { title, sessionListMetadata } = cached?.values ?? {}
  const updatedAt = Math.max(header.createdAt, sessionListMetadata?.lastPromptAt ?? 0)
  return { header, title: title ?? undefined, updatedAt }
}

/** A selection goes into the log, which takes no `undefined`. */
export function selectionOf({ provider, model, reasoningEffort }: ModelChoice): ModelChoice {
  return { provider, model, ...(reasoningEffort === undefined ? {} : { reasoningEffort }) }
}
