import * as v from 'valibot'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { SessionParts } from '../../../sessions/parts.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { listedSessions } from './list-sessions.ts'

const WORKSPACES_SHOWN = 100

export function listWorkspacesTool(parts: Pick<SessionParts, 'host' | 'ledger' | 'directory'>): Tool {
  const { host, ledger } = parts
  return defineTool({
    name: 'list_workspaces',
    description: 'List the workspaces, with what each is for and how many sessions it has.',
    input: v.strictObject({}),
    async run(_input, caller) {
      const mask = await currentMask(host)
      const sessions = Map.groupBy(await listedSessions(parts, caller), entry => entry.folder)
      const all = host.workspaces()
      const workspaces = all.slice(0, WORKSPACES_SHOWN).map(({ id, title, path }) => {
        const purpose = ledger.data.workspaces.find(each => each.id === id)?.purpose
        return {
          id,
          title,
          path,
          sessions: sessions.get(path)?.length ?? 0,
          purpose: purpose ? oneLine(mask(purpose), 300) : null,
        }
      })
      return { workspaces, omitted: all.length - workspaces.length }
    },
  })
}
