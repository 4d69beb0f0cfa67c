/** This rule of the gate stops a write into another line's claim, and claims for a line what that line writes. */
import { EventEmitter, once } from 'node:events'
import { intentOf, mayWrite, type RiskyGitCall, riskyGitIn } from '../changes/intent.ts'
import { type Question, Sweeps } from '../changes/sweeps.ts'
import { nameOf, overlap } from '../disk/area.ts'
import { mayBeAlias, withoutAliases } from '../disk/shell/indirect.ts'
import { checkoutOf } from '../disk/spelling.ts'
import type { Area } from '../ledger/fields.ts'
import type { Claim } from '../ledger/schema.ts'
import type { Caller, Rule } from '../sessions/calls.ts'
import { isSubagent } from '../sessions/roles.ts'
import { isWithin } from '../util/paths.ts'
import { inertJson } from '../util/text.ts'
import { riskyGitCard, takeOverCard } from '../wording/approvals.ts'
import { inTheWay, inTheWayForPerson } from '../wording/claims.ts'
import type { Localized } from '../wording/voices.ts'
import type { Claims } from './claims.ts'
import { describeForAgent, describeForPerson, sentenceFor } from './describe.ts'
import { type Holder, isHeldByJob } from './lapse.ts'
import { lostMail } from './notices.ts'
import type { ClaimParts, Ownership } from './parts.ts'
import { claimable } from './programs.ts'

const CLAIMS_NAMED = 3
/** A line waits for no more files than this, so no more claims are compared with its writes. */
const CLAIMS_WAITED_FOR = 50

export function respectClaims(
  parts: Pick<
    ClaimParts,
    | 'host'
    | 'problems'
    | 'settings'
    | 'ledger'
    | 'lines'
    | 'directory'
    | 'post'
    | 'holders'
    | 'ownership'
    | 'reader'
    | 'changes'
  >,
): Rule {
  const { host, ledger, post, holders, changes, problems } = parts
  const sweeps = new Sweeps(parts)
  const written = new EventEmitter().setMaxListeners(0)
  ledger.onChange(() => written.emit('change'))

  async function explain(held: readonly Claim[], cwd: string, reader: Caller): Promise<string> {
    const named = await Promise.all(
      held.slice(0, CLAIMS_NAMED).map(claim => describeForAgent(parts, claim, cwd, reader)),
    )
    return inTheWay(named.map(sentenceFor), held.length - named.length).en
  }

  async function explainToPerson(held: readonly Claim[], cwd: string): Promise<Localized> {
    const named = await Promise.all(held.slice(0, CLAIMS_NAMED).map(claim => describeForPerson(parts, claim, cwd)))
    return inTheWayForPerson(named, held.length - named.length)
  }

  /**
   * A dormant claim has no line at work that would release it, so waiting for it could last until it expires. The
   * returned test looks each line up once.
   */
  function dormancyTest(): (claim: Claim) => boolean {
    const known = new Map<string, { holder: Holder; isIdle: boolean }>()
    return claim => {
      const { line } = claim
      const holder = known.get(line)?.holder ?? holders.of(line)
      const isIdle =
        known.get(line)?.isIdle ??
        (!holders.isWorking(line) && holder.task === undefined && !parts.lines.record(line)?.moving)
      known.set(line, { holder, isIdle })
      return isIdle && claim.kind !== 'reserved' && !isHeldByJob(claim, holder, host.clock.now())
    }
  }

  function waitFor(
    { claims, queue }: Ownership,
    caller: Caller,
    writes: readonly Area[],
    held: readonly Claim[],
  ): string {
    const first = held.slice(0, CLAIMS_WAITED_FOR)
    const wanted = writes.filter(area => first.some(claim => overlap(area, claim)))
    queue.join(caller.line, wanted.length > 0 ? wanted : writes)
    if (claims.against(caller.line, writes).length === 0) {
      return 'That session was also waiting for you and has now yielded, so read the file again and repeat your change.'
    }
    const whom = isSubagent(caller.facts) ? 'Your parent session' : 'You'
    return (
      `${whom} will be woken when it is free. Until then work on other files or end your turn; do not retry, and do not write it ` +
      'another way. You can still read it. release_files takes you out of the queue.'
    )
  }

  /**
   * This check runs just before the tool does. An approval card may have been open for long, so it tests everything
   * again.
   */
  function confirm(
    ownership: Ownership,
    caller: Caller,
    writes: readonly Area[],
    agreed: readonly Claim[],
  ): string | undefined {
    const { claims, queue } = ownership
    queue.advance()
    const held = claims.against(caller.line, writes)
    const [known, isDormant] = [new Set(agreed), dormancyTest()]
    const fresh = held.find(claim => !known.has(claim) || !isDormant(claim))
    if (fresh) {
      const path = inertJson(nameOf(fresh, caller.cwd))
      return `Nothing was changed: ${path} has just been claimed by another session. ${waitFor(ownership, caller, writes, held)}`
    }
    claims.release(held)
    for (const [line, lost] of Map.groupBy(held, claim => claim.line)) {
      const why = 'another session wrote there while you were not running, which the person allowed.'
      problems.detach(
        'Telling a holder',
        ledger.update(write => post.send(write, 'notice', lostMail(line, lost, why))),
      )
    }
    // The line now has the files that it waited for, so it leaves their queues.
    queue.leave(queue.waitsOf(caller.line).filter(wait => writes.some(area => area.base === wait.base)))

    const [{ line }, at] = [caller, host.clock.now()]
    claims.acquireAutomatic(
      ...claimable(parts, caller, writes).map(({ path, base }): Claim => ({ path, base, line, kind: 'auto', at })),
    )
    return undefined
  }

  async function judgeRiskyGit(
    claims: Claims,
    caller: Caller,
    riskyGit: readonly RiskyGitCall[],
    cwd: string,
  ): Promise<Question | undefined> {
    for (const { name, checkout, areas, sweep } of riskyGit) {
      // A plain commit takes only what is staged, which claims do not tell.
      if (sweep?.does === 'commit' && sweep.files === 'staged') continue
      // A claim on a folder around the checkout counts. A claim in a nested repository does not, as git leaves that
      // alone.
      const held = claims
        .against(caller.line, areas)
        .filter(claim => !isWithin(checkout, claim.path) || checkoutOf(claim.path) === checkout)
      if (held.length === 0) continue
      return {
        kind: 'ask',
        question: riskyGitCard(name, await explainToPerson(held, cwd)),
        unasked:
          `Not run: ${name} could discard, move or commit another session's uncommitted work. ${await explain(held, cwd, caller)} ` +
          'Name only your own files (git add FILE, git commit FILE, git restore FILE), or wait until it has finished.',
      }
    }
    return undefined
  }

  return async call => {
    const { caller } = call
    const { cwd } = caller
    if (cwd === undefined || ledger.fault || !mayWrite(call)) return undefined
    const { writes, invocations, riskyGit: shown } = await intentOf(call)
    const riskyGit = invocations.some(mayBeAlias)
      ? await riskyGitIn(await withoutAliases(host, invocations), cwd)
      : shown
    if (writes.length + riskyGit.length === 0) return undefined
    const ownership = await parts.ownership
    const { claims, queue } = ownership
    // Another line's program may have written one of the files a moment ago, which makes it that line's.
    await changes.catchUpWith(
      caller.line,
      [...writes, ...riskyGit.flatMap(({ areas }) => areas)].map(({ path }) => path),
    )

    queue.advance()
    const held = claims.against(caller.line, writes)
    if (!held.every(dormancyTest())) {
      const advice = waitFor(ownership, caller, writes, held)
      return { kind: 'deny', reason: `Nothing was changed. ${await explain(held, cwd, caller)} ${advice}` }
    }
    const lastCheck = (): string | undefined => confirm(ownership, caller, writes, held)
    const gitQuestion = await sweeps.judge(caller, riskyGit, await judgeRiskyGit(claims, caller, riskyGit, cwd))
    if (gitQuestion) return { ...gitQuestion, confirm: lastCheck }
    if (held.length === 0) return { kind: 'allow', confirm: lastCheck }
    return {
      kind: 'ask',
      question: takeOverCard(await explainToPerson(held, cwd)),
      forSubagent: `Nothing was changed. ${await explain(held, cwd, caller)}`,
      confirm: lastCheck,
      untilMoot: async signal => {
        while (claims.against(caller.line, writes).length > 0) await once(written, 'change', { signal })
      },
    }
  }
}
