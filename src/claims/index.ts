import type { ChangeParts } from '../changes/parts.ts'
import { statusOfTask } from '../ledger/task.ts'
import { Pace } from '../util/pace.ts'
import { Reconciler, RETRY_MS } from '../util/reconciler.ts'
import { Claims } from './claims.ts'
import { claimWhatProgramsWrite } from './programs.ts'
import { Holders } from './holders.ts'
import type { ClaimParts } from './parts.ts'
import { ClaimQueue } from './queue.ts'
import { claimsInLogs } from './rebuild.ts'

const ALL = 'claims'

/**
 * Starts the loop that releases lapsed claims and passes freed files on. It also runs while the peers feature is off.
 */
export function startClaims(parts: ChangeParts): Omit<ClaimParts, keyof ChangeParts> {
  const { host, ledger, activity, settings, problems } = parts
  const holders = new Holders(parts)
  const claims = new Claims({ ...parts, holders })
  const queue = new ClaimQueue({ ...parts, holders }, claims)
  if (ledger.fault) return { holders, ownership: Promise.resolve({ claims, queue }) }

  async function restore(): Promise<void> {
    const found = settings().autoClaim ? await claimsInLogs(parts) : []
    for (const line of new Set([...found, ...ledger.data.claims].map(claim => claim.line))) await holders.learn(line)
    const [stored, taken, pace] = [Map.groupBy(ledger.data.claims, ({ base }) => base), new Set<string>(), new Pace()]
    for (const claim of found) {
      if (!taken.has(claim.base) && (stored.get(claim.base) ?? []).every(({ line }) => line === claim.line)) {
        claims.acquireAutomatic(claim)
        taken.add(claim.base)
      }
      if (pace.isDue) await pace.rest()
    }
  }
  const restored = restore().catch((error: unknown) => problems.failed('Restoring claims', error))

  claimWhatProgramsWrite({ ...parts, holders }, claims, restored)

  let changed = true
  const sweeper = new Reconciler('Releasing claims', parts, async () => {
    await restored
    // A failed write undoes a sweep, which would otherwise set off the next one at once.
    if (host.clock.now() < ledger.failedAt + RETRY_MS) return sweeper.pokeIn(ALL, RETRY_MS)
    claims.sweep()
    queue.advance()
    if (!claims.isEmpty) sweeper.pokeIn(ALL, Math.max(0, claims.nextExpiry() - host.clock.now()))
    if (!(await ledger.flushed())) return sweeper.pokeIn(ALL, RETRY_MS)
    if (!changed) return
    changed = false
    // A task may have been waiting for these paths, or its worker for a file.
    for (const task of ledger.data.tasks) if (statusOfTask(task) === 'waiting') activity.touch(task.worker)
  })
  claims.onChange((freed, isBrief) => {
    changed ||= freed
    // A new claim expires after those that the timer is set for, unless it is brief, so most writes need no sweep.
    if (freed || isBrief || ledger.data.waits.length > 0 || !sweeper.isDue(ALL)) sweeper.poke(ALL)
  })
  // Most events on a line end no claim, so a working line sets off a sweep only when its state has changed.
  const seen = new Map<string, string>()
  activity.onChange((line, inMidTurn) => {
    if (inMidTurn) return
    if (claims.isEmpty && ledger.data.waits.length === 0) return seen.clear()
    const { restedAt, archived, jobs } = holders.of(line)
    const state = `${restedAt} ${archived} ${jobs} ${holders.halt(line)} ${settings().claimMinutes}`
    if (holders.isWorking(line) && seen.get(line) === state) return
    seen.set(line, state)
    sweeper.poke(ALL)
  })
  sweeper.poke(ALL)
  return { holders, ownership: restored.then(() => ({ claims, queue })) }
}
