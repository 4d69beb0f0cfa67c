import * as v from 'valibot'
import type { ClaimParts } from '../../claims/parts.ts'
import type { LineStatus } from '../../protocol/views.ts'
import { amount, searchText } from '../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../runtime/tools/tool.ts'
import { isFoundBy, titleForAgent } from '../../sessions/directory.ts'
import { statusOf } from '../../sessions/lines/state.ts'
import { peersOf } from '../../sessions/peers.ts'
import { currentMask } from '../../util/mask.ts'
import { shortPath } from '../../util/paths.ts'
import { oneLine } from '../../util/text.ts'

const CLAIMS_SHOWN = 5
const RANK: Record<LineStatus, number> = { running: 0, waiting: 0, interrupted: 1, idle: 2, offline: 2 }

export function listPeersTool(
  parts: Pick<ClaimParts, 'host' | 'settings' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory' | 'ownership'>,
): Tool {
  const { host, reader, directory, ledger, lines } = parts
  return defineTool({
    name: 'list_peer_agents',
    description: 'List the other sessions in this working directory, active ones first.',
    input: v.strictObject({ query: searchText('Part of a title or id'), limit: amount(100, 20) }),
    async run({ query, limit }, caller) {
      const mask = await currentMask(host)
      const found = (await peersOf(parts, caller)).filter(entry => isFoundBy(query, entry, entry.header.id, mask))
      // A session that is not in use is offline and ranks last, so only the first `limit` of those need a status.
      const inUse = directory.entriesOf([
        ...host.liveSessions().map(({ id }) => id),
        ...ledger.data.lines.filter(line => line.interrupted).map(line => lines.current(line.id)),
      ])
      const ranked = found
        .filter((entry, index) => index < limit || inUse.has(entry))
        .map(entry => {
          const session = host.live(entry.header.id)
          return { entry, status: statusOf(lines.recordFor(entry.header.id), session, session && reader.of(session)) }
        })
        .sort((a, b) => RANK[a.status] - RANK[b.status])
      const { claims } = await parts.ownership
      const held = Map.groupBy(
        claims.inForce(() => true),
        claim => claim.line,
      )
      const peers = ranked.slice(0, limit).map(({ entry: { header, title, folder = '' }, status }) => {
        const paths = [...new Set(held.get(lines.of(header.id))?.map(claim => claim.path))]
        return {
          id: header.id,
          title: titleForAgent(title, mask),
          status,
          claims: paths.slice(0, CLAIMS_SHOWN).map(path => oneLine(mask(shortPath(folder, path)), 80)),
          claims_more: paths.length > CLAIMS_SHOWN ? paths.length - CLAIMS_SHOWN : undefined,
        }
      })
      return { peers, omitted: found.length - peers.length }
    },
  })
}
