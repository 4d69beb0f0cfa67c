/** This file tells the board who holds which paths. */
import * as v from 'valibot'
import { overlap } from '../../disk/area.ts'
import type { Dispose } from '../../host/port.ts'
import type { ClaimView } from '../../protocol/views.ts'
import { SessionRequest } from '../../runtime/board/board.ts'
import type { RuntimeParts } from '../../runtime/parts.ts'
import { shortPath } from '../../util/paths.ts'
import { releaseForPerson } from './claim-commands.ts'

type Parts = Pick<RuntimeParts, 'host' | 'ledger' | 'lines' | 'directory' | 'post' | 'ownership' | 'board'>

const ClaimRequest = v.strictObject({ ...SessionRequest.entries, path: v.pipe(v.string(), v.nonEmpty()) })

async function claimsOf({ ledger, lines, directory, ownership }: Parts): Promise<ClaimView[]> {
  const { claims } = await ownership
  const byLine = Array.from(
    Map.groupBy(claims.all(), claim => claim.line),
    async ([line, held]) => {
      const sessionId = lines.current(line)
      const folder = (await directory.find(sessionId))?.folder
      // A line that writes a file which it has claimed holds it twice. Only the stored claim is shown, since it lasts
      // longer.
      return Array.from(Map.groupBy(held, claim => claim.path).values())
        .flatMap(same => same.slice(0, 1))
        .map(claim => ({
          sessionId,
          path: claim.path,
          name: folder ? shortPath(folder, claim.path) : claim.path,
          kind: claim.kind,
          purpose: claim.purpose,
          waiters: ledger.data.waits
            .filter(wait => wait.line !== line && overlap(wait, claim))
            .map(wait => lines.current(wait.line)),
        }))
    },
  )
  return (await Promise.all(byLine)).flat()
}

export function addToBoard(parts: Parts): Dispose[] {
  const { lines, board } = parts
  return [
    board.feed.show('claims', () => claimsOf(parts)),
    board.action('release-claim', ClaimRequest, async ({ sessionId, path }) => {
      const { claims } = await parts.ownership
      const held = claims.inForce(claim => claim.line === lines.of(sessionId) && claim.path === path)
      if (held.length > 0) await releaseForPerson(parts, held)
    }),
  ]
}
