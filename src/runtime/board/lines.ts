/** The board lists all lines of work that are loaded or unfinished, and the newest others of the last day. */
import { join, relative } from 'node:path'
import * as v from 'valibot'
import { isOpen } from '../../ledger/task.ts'
import type { LineView } from '../../protocol/views.ts'
import type { Entry } from '../../sessions/directory.ts'
import { statusOf } from '../../sessions/lines/state.ts'
import { placeAt } from '../../work/model/places.ts'
import { head, matches, oneLine } from '../../util/text.ts'
import type { RuntimeParts } from '../parts.ts'

type Parts = Pick<RuntimeParts, 'host' | 'problems' | 'ledger' | 'reader' | 'roles' | 'lines' | 'directory' | 'board'>

const RECENT_MS = 86_400_000
const RESTING_SHOWN = 200
const DOING_CHARS = 160

/**
 * Times are rounded to this step, because the page shows minutes and an exact time would resend the list at every
 * event.
 */
const TIME_STEP_MS = 10_000

function viewOf(
  { host, ledger, reader, lines, roles }: Parts,
  entry: Entry,
  workspaces: Map<string, string>,
): LineView {
  const { header, title, summary, updatedAt } = entry
  const own = entry.folder ?? ''
  const { plan, work } = placeAt(ledger.data, own) ?? {}
  const folder = plan && work?.checkout ? join(plan.repository, relative(work.checkout.path, own)) : own
  const id = lines.of(header.id)
  const record = lines.record(id)
  const session = host.live(header.id)
  const facts = session && reader.of(session)
  const status = statusOf(record, session, facts)
  const failed = status === 'idle' && ['error', 'max-tokens'].includes(facts?.turns.at(-1)?.end?.kind ?? '')
  const doing = facts?.todos.find(todo => todo.status === 'in_progress')?.content ?? summary?.lastRequest
  return {
    id,
    sessionId: header.id,
    earlier: lines.sessions(id).slice(0, -1),
    title,
    folder,
    workspace: workspaces.get(folder),
    inWorktree: work !== undefined,
    status: failed ? 'failed' : status,
    leader: record?.leader ?? roles.isLeaderPreset(summary?.preset),
    doing: doing && oneLine(head(doing, 2 * DOING_CHARS), DOING_CHARS),
    context: session?.contextUse(),
    activeAt: updatedAt - (updatedAt % TIME_STEP_MS),
  }
}

/** The resting lines are those of the last day that are neither loaded nor unfinished, newest first. */
function entriesOf({ host, ledger, lines, directory }: Parts): { busy: Entry[]; resting: Entry[] } {
  const unfinished = [
    ...ledger.data.lines.filter(line => line.interrupted).map(line => line.id),
    ...ledger.data.tasks.filter(isOpen).flatMap(task => [task.leader, task.worker]),
  ]
  const inUse = directory.entriesOf([
    ...unfinished.map(line => lines.current(line)),
    ...host.liveSessions().map(({ id }) => id),
  ])
  const since = host.clock.now() - RECENT_MS
  const all = directory.known().filter(entry => !entry.blank)
  return {
    busy: all.filter(entry => inUse.has(entry)),
    resting: all.filter(entry => entry.updatedAt >= since && !inUse.has(entry)),
  }
}

function workspacesOf({ host }: Parts): Map<string, string> {
  return new Map(host.workspaces().map(({ path, title }) => [path, title]))
}

/** Searches the lines that the board has not been sent. */
function findLines(parts: Parts, query: string): LineView[] {
  const workspaces = workspacesOf(parts)
  return entriesOf(parts)
    .resting.slice(RESTING_SHOWN)
    .filter(({ title, folder = '', header }) => matches(query, title, workspaces.get(folder) ?? folder, header.id))
    .slice(0, RESTING_SHOWN)
    .map(entry => viewOf(parts, entry, workspaces))
}

export function showLines(parts: Parts): void {
  const { board, directory, problems } = parts
  let listed = false
  board.feed.show('lines', () => {
    // Listing a large store takes seconds, so the loaded sessions are shown without waiting for it.
    if (!listed) {
      listed = true
      const listing = directory.current().then(() => board.feed.changed())
      problems.detach('Listing the sessions', listing)
    }
    const [{ busy, resting }, workspaces] = [entriesOf(parts), workspacesOf(parts)]
    return [...busy, ...resting.slice(0, RESTING_SHOWN)].map(entry => viewOf(parts, entry, workspaces))
  })
  board.feed.show('moreLines', () => Math.max(0, entriesOf(parts).resting.length - RESTING_SHOWN))
  board.action('find-lines', v.strictObject({ query: v.string() }), ({ query }) => findLines(parts, query))
}
