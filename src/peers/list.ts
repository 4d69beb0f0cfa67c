import * as v from 'valibot'
import type { Core } from '../core.ts'
import { type LineStatus, statusOf } from '../lines/state.ts'
import { currentMask } from '../secrets/mask.ts'
import { isFoundBy } from '../sessions/directory.ts'
import { amount, searchText } from '../tools/input.ts'
import { defineTool, type Tool } from '../tools/tool.ts'
import { shortPath } from '../util/paths.ts'
import { oneLine } from '../util/text.ts'
import { peerTest } from './access.ts'

const CLAIMS_SHOWN = 5
const RANK: Record<LineStatus, number> = { running: 0, waiting: 0, interrupted: 1, idle: 2, offline: 2 }

export function listPeersTool(core: Core): Tool {
  const { host, reader, directory, lines, roles } = core
  return defineTool({
    name: 'list_peer_agents',
    description: 'List the other sessions in this working directory, active ones first.',
    input: v.strictObject({ query: searchText('Part of a title or id'), limit: amount(100, 20) }),
    async run({ query, limit }, caller) {
      const mask = await currentMask(host)
      const entries = await directory.all()
      const isPeer = peerTest(core, caller)
      const found = entries
        .filter(entry => isPeer(entry.header) && !roles.isLeaderPreset(entry.summary?.preset))
        .filter(entry => isFoundBy(query, entry, entry.header.id, mask))
        .map(entry => {
          const session = host.live(entry.header.id)
          const status = statusOf(lines.recordFor(entry.header.id), session, session && reader.of(session))
          return { entry, status, rank: RANK[status] }
        })
        .sort((a, b) => a.rank - b.rank)
      await core.claimsRestored
      const held = Map.groupBy(core.claims.standing(), claim => claim.line)
      const peers = found.slice(0, limit).map(({ entry: { header, title, folder = '' }, status }) => {
        const paths = [...new Set(held.get(lines.of(header.id))?.map(claim => claim.path))]
        return {
          id: header.id,
          title: oneLine(mask(title ?? 'Untitled'), 80),
          status,
          claims: paths.slice(0, CLAIMS_SHOWN).map(path => oneLine(mask(shortPath(folder, path)), 80)),
          claims_more: paths.length > CLAIMS_SHOWN ? paths.length - CLAIMS_SHOWN : undefined,
        }
      })
      return { peers, omitted: found.length - peers.length }
    },
  })
}
