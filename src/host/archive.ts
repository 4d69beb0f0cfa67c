import { type Access, listen } from './access.ts'

export interface Archive {
  has(sessionId: string): boolean
  /** Reads the list now, for a caller that cannot wait for DSH's event about it. */
  refresh(): void
}

/** Follows DSH's list of archived sessions. `onChange` gets each session that enters or leaves it. */
export function watchArchive(access: Access, onChange: (sessionId: string) => void): Archive {
  const { members, problems } = access
  const read = (): readonly string[] | undefined =>
    members.find('workspaceRegistry.archivedSessionIds')?.archivedSessionIds
  let list = read()
  let archived = new Set(list)

  function refresh(): void {
    const latest = read()
    // The registry goes away while DSH stops, which does not mean that its sessions have left the archive.
    if (!latest || latest === list) return
    const before = archived
    list = latest
    archived = new Set(latest)
    for (const id of before.symmetricDifference(archived)) onChange(id)
  }

  // The registry still gives the old list inside these events, so it is read a moment later.
  const refreshSoon = (): void => void setImmediate(() => problems.attempt('Reading the archive', refresh))
  listen(access, 'domain/changed', ({ domain }) => domain === 'workspace' && refreshSoon())
  listen(access, 'workspace/session-archived', refreshSoon)
  return { has: id => archived.has(id), refresh }
}
