/** The person's view of the claims, and their say over them. */
import { describeClaim } from '../../claims/describe.ts'
import { lostMail } from '../../claims/notices.ts'
import type { ClaimParts } from '../../claims/parts.ts'
import { areaAt, overlap, parseArea } from '../../disk/area.ts'
import type { LiveSession } from '../../host/port.ts'
import type { Area } from '../../ledger/fields.ts'
import type { Claim } from '../../ledger/schema.ts'
import { Refusal } from '../../protocol/refusal.ts'
import type { Command } from '../../runtime/commands.ts'

type Parts = Pick<ClaimParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory' | 'post' | 'ownership'>

const LISTED = 100

function cwdOf({ header: { cwd } }: LiveSession): string {
  if (cwd === undefined) throw new Refusal('This session has no working directory.')
  return cwd
}

async function listing(parts: Parts, held: readonly Claim[], cwd: string): Promise<string[]> {
  const described = await Promise.all(held.slice(0, LISTED).map(claim => describeClaim(parts, claim, cwd)))
  const rows = new Set(described.map(({ path, title, purpose }) => `${path} — ${title}: ${purpose}`))
  return [...rows, ...(held.length > LISTED ? [`and ${held.length - LISTED} more`] : [])]
}

/** Ends claims on the person's word, and tells their holders. With `area`, a wider claim loses just that. */
export async function releaseForPerson(
  { ledger, post, ownership }: Pick<ClaimParts, 'ledger' | 'post' | 'ownership'>,
  held: readonly Claim[],
  area?: Area,
): Promise<void> {
  const { claims } = await ownership
  claims.release(held, area)
  await ledger.update(write => {
    for (const [line, lost] of Map.groupBy(held, claim => claim.line)) {
      post.add(write, lostMail(line, area ? [area] : lost, 'the person released it.'))
    }
  })
}

export function claimsCommand(parts: Parts): Command {
  return {
    name: 'claims',
    feature: 'peers',
    description: "List this workspace's claims",
    async run(session) {
      const { claims } = await parts.ownership
      const cwd = cwdOf(session)
      const held = claims.against(undefined, [areaAt(cwd)])
      return held.length > 0 ? (await listing(parts, held, cwd)).join('\n') : 'No file in this workspace is claimed.'
    },
  }
}

export function releaseCommand(parts: Parts): Command {
  return {
    name: 'release',
    feature: 'peers',
    description: 'End the claim on a path, whoever holds it',
    hint: '<path>',
    async run(session, input) {
      if (!input) throw new Refusal('Give a path: /release <path>. /claims lists them.')
      const { claims } = await parts.ownership
      const cwd = cwdOf(session)
      // People quote a path that has a space in it, and the page's file picker puts an @ before one.
      const area = [input, input.replace(/^@/, '').replace(/^(["'`])(.*)\1$/, '$2')]
        .map(path => parseArea(path, cwd))
        .find(each => claims.inForce(claim => overlap(each, claim)).length > 0)
      if (!area) throw new Refusal(`Nobody holds ${input}. /claims lists what is held.`)
      const held = claims.against(undefined, [area])
      const rows = await listing(parts, held, cwd)
      await releaseForPerson(parts, held, area)
      return [`Released ${input} from:`, ...rows].join('\n')
    },
  }
}
