/** This rule of the gate stops a write into another line's claim, and claims for a line what that line writes. */
import { nameOf, overlap } from '../disk/area.ts'
import { checkoutOf } from '../disk/spelling.ts'
import type { Area } from '../ledger/fields.ts'
import type { Claim } from '../ledger/schema.ts'
import type { Caller, Rule, Verdict } from '../sessions/calls.ts'
import { isSubagent } from '../sessions/roles.ts'
import { isWithin } from '../util/paths.ts'
import { inertJson } from '../util/text.ts'
import { riskyGitCard, takeOverCard } from '../wording/approvals.ts'
import { inTheWay, inTheWayForPerson } from '../wording/claims.ts'
import type { Localized } from '../wording/voices.ts'
import type { Claims } from './claims.ts'
import { describeForAgent, describeForPerson, sentenceFor } from './describe.ts'
import { intentOf, type RiskyGitCall } from './intent.ts'
import { lostMail } from './notices.ts'
import type { ClaimParts, Ownership } from './parts.ts'

type Parts = Pick<
  ClaimParts,
  'host' | 'problems' | 'settings' | 'ledger' | 'lines' | 'directory' | 'post' | 'holders' | 'ownership'
>

const CLAIMS_NAMED = 3

export function respectClaims(parts: Parts): Rule {
  const { host, ledger, post, holders, directory, settings, problems } = parts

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

  /** A dormant claim has no line at work that would release it, so waiting for it could last until it expires. */
  function isDormant({ line, kind }: Claim): boolean {
    return (
      kind !== 'reserved' &&
      !holders.isWorking(line) &&
      holders.of(line).task === undefined &&
      !parts.lines.record(line)?.moving
    )
  }

  function waitFor(
    { claims, queue }: Ownership,
    caller: Caller,
    writes: readonly Area[],
    held: readonly Claim[],
  ): string {
    const wanted = writes.filter(area => held.some(claim => overlap(area, claim)))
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
    const [fresh] = held.filter(claim => !agreed.includes(claim) || !isDormant(claim))
    if (fresh) {
      const path = inertJson(nameOf(fresh, caller.cwd))
      return `Nothing was changed: ${path} has just been claimed by another session. ${waitFor(ownership, caller, writes, held)}`
    }
    claims.release(held)
    for (const [line, lost] of Map.groupBy(held, claim => claim.line)) {
      const why = 'another session wrote there while you were not running, which the person allowed.'
      problems.detach(
        'Telling a holder',
        ledger.update(write => post.add(write, lostMail(line, lost, why, host.clock.now()))),
      )
    }
    // The line now has the files that it waited for, so it leaves their queues.
    queue.leave(queue.waitsOf(caller.line).filter(wait => writes.some(area => area.base === wait.base)))

    const own = directory.folderOf(caller.facts.header)
    for (const area of settings().autoClaim ? writes.filter(each => !each.folder) : []) {
      const inWorkspace =
        (own && isWithin(own, area.path)) || host.workspaces().some(({ path }) => isWithin(path, area.path))
      if (inWorkspace) claims.acquireAutomatic({ ...area, line: caller.line, kind: 'auto', at: host.clock.now() })
    }
    return undefined
  }

  async function judgeRiskyGit(
    claims: Claims,
    caller: Caller,
    riskyGit: readonly RiskyGitCall[],
    cwd: string,
  ): Promise<Verdict | undefined> {
    for (const { name, checkout, areas } of riskyGit) {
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

  return async ({ tool, args, caller }) => {
    const { cwd } = caller
    if (cwd === undefined || ledger.fault) return undefined
    const { writes, riskyGit } = intentOf(tool, args, cwd, caller.facts.shellCwd)
    if (writes.length + riskyGit.length === 0) return undefined
    const ownership = await parts.ownership
    const { claims, queue } = ownership

    queue.advance()
    const held = claims.against(caller.line, writes)
    if (!held.every(isDormant)) {
      const advice = waitFor(ownership, caller, writes, held)
      return { kind: 'deny', reason: `Nothing was changed. ${await explain(held, cwd, caller)} ${advice}` }
    }
    const lastCheck = (): string | undefined => confirm(ownership, caller, writes, held)
    const gitQuestion = await judgeRiskyGit(claims, caller, riskyGit, cwd)
    if (gitQuestion) return { ...gitQuestion, confirm: lastCheck }
    if (held.length === 0) return { kind: 'allow', confirm: lastCheck }
    return {
      kind: 'ask',
      question: takeOverCard(await explainToPerson(held, cwd)),
      forSubagent: `Nothing was changed. ${await explain(held, cwd, caller)}`,
      confirm: lastCheck,
    }
  }
}
