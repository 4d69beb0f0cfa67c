/** The gate claims what a call names. This file claims what programs are seen to write, and what jobs go on writing. */
import { join, sep } from 'node:path'
import { type Change, PERSON } from '../changes/change.ts'
import { intentOf, mayWrite } from '../changes/intent.ts'
import { jobOf } from '../changes/observe.ts'
import { spellingOf } from '../disk/spelling.ts'
import type { Area } from '../ledger/fields.ts'
import type { Caller } from '../sessions/calls.ts'
import { isWithin } from '../util/paths.ts'
import type { Claims } from './claims.ts'
import { JUST_WRITTEN } from './lapse.ts'
import type { ClaimParts } from './parts.ts'

type Parts = Pick<ClaimParts, 'host' | 'settings' | 'directory' | 'callerOf' | 'changes' | 'holders'>

/** Gives those of a call's writes that become automatic claims: the files that lie in some workspace. */
export function claimable(
  { host, settings, directory }: Pick<Parts, 'host' | 'settings' | 'directory'>,
  caller: Caller,
  writes: readonly Area[],
): Area[] {
  if (!settings().autoClaim) return []
  const own = directory.folderOf(caller.facts.header)
  const isOwn = (path: string): boolean => own !== undefined && (path.startsWith(`${own}/`) || isWithin(own, path))
  return writes.filter(
    ({ folder, path }) => !folder && (isOwn(path) || host.workspaces().some(each => isWithin(each.path, path))),
  )
}

/** `restored` settles once the claims from before a restart are back. Until then, the rebuilding finds the changes. */
export function claimWhatProgramsWrite(parts: Parts, claims: Claims, restored: Promise<unknown>): void {
  const { host, settings, changes, holders, callerOf } = parts
  let isRestored = false
  void restored.then(() => (isRestored = true))

  /** A file that another line holds stays that line's, although a program has written it. */
  function acquire(line: string, wanted: readonly (Area & { at: number; for?: string | undefined })[]): void {
    const isContested = claims.against(line, wanted).length > 0
    const free = isContested ? wanted.filter(area => claims.against(line, [area]).length === 0) : wanted
    claims.acquireAutomatic(...free.map(area => ({ ...area, line, kind: 'auto' as const })))
  }

  changes.onLook(({ root }, recorded) => {
    // Where commands overlapped, it is not known whose the file is. What a call names, the gate has claimed.
    const isUnclaimed = ({ by, named, state }: Change): boolean =>
      state === 'open' && !named && by.length === 1 && by[0] !== PERSON
    const written = isRestored && settings().autoClaim ? recorded.filter(isUnclaimed) : []
    if (written.length === 0) return
    const { fold } = spellingOf(root)
    for (const [line, own] of Map.groupBy(written, ({ by }) => by.join())) {
      const purpose = holders.of(line).jobs?.length ? JUST_WRITTEN : undefined
      // Git gives each path as it is on disk, with no link on the way to it.
      const areas = own.map(({ path, at }) => ({ path: join(root, path), at, for: purpose }))
      acquire(
        line,
        areas.map(area => ({ ...area, base: fold(area.path).replaceAll(sep, '/') })),
      )
    }
  })

  host.hook('afterTool', async ({ name, args, session }, outcome) => {
    const job = jobOf(outcome)
    if (job === undefined || !settings().peers) return undefined
    const call = { tool: name, args, caller: callerOf(session) }
    const writes = mayWrite(call) ? claimable(parts, call.caller, (await intentOf(call)).writes) : []
    await restored
    acquire(
      call.caller.line,
      writes.map(area => ({ ...area, at: host.clock.now(), for: job })),
    )
    return undefined
  })
}
