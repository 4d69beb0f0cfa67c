/** These slash commands let the person list claims and end them. */
import { describeForPerson } from '../../claims/describe.ts'
import { lostMail } from '../../claims/notices.ts'
import type { ClaimParts } from '../../claims/parts.ts'
import { areaAt, overlap, parseArea } from '../../disk/area.ts'
import type { Area } from '../../ledger/fields.ts'
import type { Claim } from '../../ledger/schema.ts'
import type { SlashCommand } from '../../runtime/commands.ts'
import { claimList, released } from '../../wording/claims.ts'
import { refusalFor } from '../../wording/say.ts'
import type { Localized } from '../../wording/voices.ts'
import { cwdOf, pathsTyped } from './typed.ts'

type Parts = Pick<ClaimParts, 'host' | 'settings' | 'ledger' | 'lines' | 'directory' | 'post' | 'ownership'>

const LISTED = 100

async function listing(parts: Parts, held: readonly Claim[], cwd: string): Promise<Localized> {
  const listed = await Promise.all(held.slice(0, LISTED).map(claim => describeForPerson(parts, claim, cwd)))
  return claimList(listed, held.length - listed.length)
}

/** Ends claims for the person, and tells their holders. With `area`, a wider claim loses only that area. */
export async function releaseForPerson(
  { ledger, post, ownership }: Pick<ClaimParts, 'ledger' | 'post' | 'ownership'>,
  held: readonly Claim[],
  area?: Area,
): Promise<void> {
  const { claims } = await ownership
  claims.release(held, area)
  await ledger.update(write => {
    for (const [line, lost] of Map.groupBy(held, claim => claim.line)) {
      post.send(write, 'notice', lostMail(line, area ? [area] : lost, 'the person released it.'))
    }
  })
}

export function claimsCommand(parts: Parts): SlashCommand {
  return {
    name: 'claims',
    feature: 'peers',
    async run(session) {
      const { claims } = await parts.ownership
      const cwd = cwdOf(session)
      const held = claims.against(undefined, [areaAt(cwd)])
      return listing(parts, held, cwd)
    },
  }
}

export function releaseCommand(parts: Parts): SlashCommand {
  return {
    name: 'release',
    feature: 'peers',
    async run(session, input) {
      if (!input) throw refusalFor({ code: 'release-needs-path' })
      const { claims } = await parts.ownership
      const cwd = cwdOf(session)
      const area = pathsTyped(input)
        .map(path => parseArea(path, cwd))
        .find(each => claims.inForce(claim => overlap(each, claim)).length > 0)
      if (!area) throw refusalFor({ code: 'nobody-holds', params: { path: input } })
      const held = claims.against(undefined, [area])
      const list = await listing(parts, held, cwd)
      await releaseForPerson(parts, held, area)
      return released(input, list)
    },
  }
}
