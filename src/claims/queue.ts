import { sameArea } from '../disk/area.ts'
import type { Area } from '../ledger/fields.ts'
import type { Owned, Write } from '../ledger/ledger.ts'
import type { Claim, Wait } from '../ledger/schema.ts'
import type { Claims } from './claims.ts'
import { freedMail, lostMail } from './notices.ts'
import type { ClaimParts } from './parts.ts'
import { cycleAmong } from '../util/cycle.ts'

const MAX_WAITS_PER_LINE = 50

/** Lines whose writes were denied wait here, in the order of those denials. This class owns the ledger's `waits`. */
export class ClaimQueue {
  readonly #own: Owned<'waits'>

  constructor(
    private readonly parts: Pick<ClaimParts, 'host' | 'problems' | 'ledger' | 'lines' | 'post' | 'holders'>,
    private readonly claims: Claims,
  ) {
    this.#own = parts.ledger.own(['waits'])
  }

  waitsOf(line: string): Wait[] {
    return this.parts.ledger.data.waits.filter(wait => wait.line === line)
  }

  join(line: string, areas: readonly Area[]): void {
    const at = this.parts.host.clock.now()
    const own = this.waitsOf(line)
    const added = areas
      .filter(area => !own.some(wait => sameArea(wait, area)))
      .slice(0, MAX_WAITS_PER_LINE - own.length)
    if (added.length > 0)
      this.#write(write => this.#own(write).waits.push(...added.map(area => ({ ...area, line, at }))))
    this.advance()
  }

  leave(waits: readonly Wait[]): void {
    if (waits.length > 0)
      this.#write(write => (this.#own(write).waits = this.#own(write).waits.filter(wait => !waits.includes(wait))))
  }

  /** Gives each freed file to the first line that waits for it. Call this before any other line may take a file. */
  advance(): void {
    const { host, ledger, lines, holders } = this.parts
    if (ledger.data.waits.length === 0) return
    this.leave(
      ledger.data.waits.filter(({ line }) => host.isArchived(lines.current(line)) || holders.halt(line) === 'stopped'),
    )
    // An interrupted line cannot be woken. It keeps its place, and the others go past it.
    const blocked = new Map<Wait, Claim[]>()
    for (const wait of ledger.data.waits.filter(({ line }) => !holders.halt(line))) {
      const holding = this.claims.against(wait.line, [wait])
      if (holding.length === 0) this.#grant(wait, false)
      else blocked.set(wait, holding)
    }
    if (this.#breakDeadlock(blocked)) this.advance()
  }

  #grant(wait: Wait, yielded: boolean): void {
    const { host, post } = this.parts
    const { line, at: _at, ...area } = wait
    const mail = freedMail(line, [area], yielded, host.clock.now())
    this.leave([wait])
    this.#write(write => {
      this.claims.acquire(write, [area], { line, kind: 'reserved', for: mail.id, at: mail.at })
      post.add(write, mail)
    })
  }

  /** If lines wait for each other in a ring, the line that began last gives up its claim. Returns whether one did. */
  #breakDeadlock(blocked: ReadonlyMap<Wait, readonly Claim[]>): boolean {
    const ring = cycleAmong(
      [...blocked].flatMap(([wait, holding]) => holding.map(({ line }) => ({ wait, from: wait.line, to: line }))),
    )
    const began = (line: string): number =>
      Math.min(...this.claims.all().flatMap(claim => (claim.line === line ? [claim.since ?? claim.at] : [])))
    const [edge] = ring.sort((a, b) => began(b.to) - began(a.to))
    if (!edge) return false
    const { wait, to: holder } = edge
    this.claims.release(blocked.get(wait)?.filter(claim => claim.line === holder) ?? [], wait)
    const why =
      'you and another session were waiting for each other, and you began later, so it was yielded. You are still in the queue for what you asked for.'
    this.#write(write => this.parts.post.send(write, 'notice', lostMail(holder, [wait], why)))
    if (this.claims.against(wait.line, [wait]).length === 0) this.#grant(wait, true)
    return true
  }

  #write(change: (write: Write) => unknown): void {
    this.parts.problems.detach('Recording who waits for a file', this.parts.ledger.update(change))
  }
}
