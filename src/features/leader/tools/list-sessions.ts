import * as v from 'valibot'
import { statusOfTask } from '../../../ledger/task.ts'
import { amount, identifier, searchText } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { type Entry, isFoundBy, titleForAgent } from '../../../sessions/directory.ts'
import { statusOf } from '../../../sessions/lines/state.ts'
import type { SessionParts } from '../../../sessions/parts.ts'
import { currentMask } from '../../../util/mask.ts'
import { isoTime, oneLine } from '../../../util/text.ts'
import { ownTasks, requireWorkspace } from '../lookup.ts'
import { modelName } from '../models.ts'

/** Lists the sessions, the most recently active first. It leaves out the caller, and blank, archived, handed-off and subagent sessions. */
export async function listedSessions({ directory }: Pick<SessionParts, 'directory'>, caller: Caller): Promise<Entry[]> {
  const own = await directory.find(caller.session.id)
  return (await directory.current()).filter(entry => !entry.blank && entry !== own)
}

export function listSessionsTool(
  parts: Pick<SessionParts, 'host' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory'>,
): Tool {
  const { host, directory, lines, reader, roles } = parts
  return defineTool({
    name: 'list_sessions',
    description: 'List the sessions of all workspaces or of one, the most recently active first.',
    input: v.strictObject({
      workspace_id: v.optional(identifier('Its id or title')),
      query: searchText('Part of a title or a directory'),
      limit: amount(100, 30),
    }),
    async run({ workspace_id, query, limit }, caller) {
      const mask = await currentMask(host)
      const only = workspace_id && requireWorkspace(parts, workspace_id).path
      const found = (await listedSessions(parts, caller)).filter(
        entry => (!only || entry.folder === only) && isFoundBy(query, entry, entry.folder, mask),
      )
      const workspaces = new Map(host.workspaces().map(workspace => [workspace.path, workspace]))
      const lastTasks = new Map(ownTasks(parts, caller).map(task => [task.worker, task]))

      const sessions: object[] = []
      for (const entry of found.slice(0, limit)) {
        const { id, cwd } = entry.header
        const { preset, model, lastRequest } = (await directory.summary(entry)) ?? {}
        const live = host.live(id)
        const workspace = workspaces.get(entry.folder ?? '')
        const task = lastTasks.get(lines.of(id))
        sessions.push({
          id,
          title: titleForAgent(entry.title, mask),
          workspace_id: workspace?.id,
          workspace: workspace?.title,
          cwd,
          running: live?.isRunning() ?? false,
          status: statusOf(lines.recordFor(id), live, live && reader.of(live)),
          updated: isoTime(entry.updatedAt),
          model: model && modelName(model),
          last_request: lastRequest && oneLine(mask(lastRequest), 120),
          last_task: task && { id: task.id, title: task.title, status: statusOfTask(task) },
          leader: roles.isLeaderPreset(preset) || undefined,
        })
      }
      const omitted = found.length - sessions.length
      const note = omitted > 0 ? 'Narrow the list with workspace_id or query.' : undefined
      return { sessions, truncated: omitted > 0, omitted, note }
    },
  })
}
