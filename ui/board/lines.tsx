import type { ReactNode } from 'react'
import type { InterruptionView, LineView, TaskView } from '../../src/protocol/views.ts'
import { matches } from '../../src/util/text.ts'
import { FolderIcon } from '../host/primitives.ts'
import { ContextMeter } from '../kit/context-meter.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { CopyId } from '../kit/icon-button.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Dot, LINE_TONES, Tag } from '../kit/status.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useOpenReview } from '../kit/work.tsx'
import { ContinueButtons } from '../resume/continue-buttons.tsx'
import { useAction, useQuery } from '../state/actions.ts'
import { useCopy, useFeed, useSection, useTitles } from '../state/app.ts'
import { Ago } from './ago.tsx'
import { Capped } from './lists.tsx'

const LINES_SHOWN = 8
const URGENCY = Object.keys(LINE_TONES)

interface LineProps {
  readonly line: LineView
  readonly task: TaskView | undefined
  /** The person dismissed this interruption, and can still continue the session from its row. */
  readonly dismissed: InterruptionView | undefined
}

function Line({ line, task, dismissed }: LineProps): ReactNode {
  const copy = useCopy()
  const action = useAction()
  const { sessionId, status, context, earlier } = line
  const openReview = useOpenReview()
  const uncommitted = useFeed(({ sections }) => sections.changes?.uncommitted[line.id] ?? 0)
  const awaited = useFeed(({ sections }) => sections.claims?.find(({ waiters }) => waiters.includes(sessionId))?.name)
  const doing = task ? `${task.id} ${task.title}` : line.doing
  return (
    <li className="cs-line">
      <div className="cs-row">
        <Dot tone={LINE_TONES[status]} />
        <SessionLink id={sessionId} />
        {line.leader && <Tag>Leader</Tag>}
        {line.inWorktree && <Tag>{copy.cards.worktree}</Tag>}
        <div className="cs-actions">
          {dismissed && <ContinueButtons of={dismissed} action={action} />}
          <CopyId id={sessionId} />
        </div>
      </div>
      {doing && !line.title?.startsWith(doing) && (
        <p className="cs-soft cs-one-line" title={visible(doing)}>
          <Words>{doing}</Words>
        </p>
      )}
      <div className="cs-row cs-wrap cs-facts">
        <span data-tone={task?.isChecking ? 'ongoing' : LINE_TONES[status]}>
          {task?.isChecking ? copy.tasks.checking : copy.lineStatus[status]}
        </span>
        {awaited && (
          <span data-tone="warning">
            <Words>{copy.board.waitsForFile(awaited)}</Words>
          </span>
        )}
        <Ago time={line.activeAt} />
        {context && <ContextMeter use={context} />}
        {openReview && !line.leader && !line.inWorktree && (
          <button type="button" className="cs-link" onClick={() => openReview({ kind: 'line', id: sessionId })}>
            {copy.board.changes(uncommitted)}
          </button>
        )}
      </div>
      {earlier.length > 0 && (
        <div className="cs-row cs-wrap cs-facts">
          {copy.board.earlier}
          {earlier.map(id => (
            <SessionLink key={id} id={id} />
          ))}
        </div>
      )}
      <ErrorNote error={action.error} />
    </li>
  )
}

/** Only resting lines are ordered by their activity, because rows that are at work would swap places at every step. */
function byUrgency(a: LineView, b: LineView): number {
  const resting = LINE_TONES[a.status] === 'quiet'
  return URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status) || (resting ? b.activeAt - a.activeAt : 0)
}

export function Lines({ query }: { query: string }): ReactNode {
  const { board: copy } = useCopy()
  const dismissed = useSection('interruptions')?.filter(({ cut }) => !cut)
  const underWay = useSection('tasks')?.filter(task => task.open)
  const titleOf = useTitles()
  const more = useSection('moreLines') ?? 0
  const { value: found = [] } = useQuery('find-lines', more > 0 && query ? { query } : null)
  const taskOf = ({ sessionId }: LineView): TaskView | undefined => {
    const own = underWay?.filter(task => task.worker === sessionId)
    return own?.find(task => task.status !== 'waiting') ?? own?.[0]
  }
  function isWanted(line: LineView): boolean {
    const { title, workspace, folder, doing, sessionId, earlier } = line
    const task = query ? taskOf(line) : undefined
    return matches(query, title, workspace ?? folder, doing, sessionId, task?.id, task?.title, ...earlier.map(titleOf))
  }
  const all = [...(query ? found : []), ...(useSection('lines') ?? [])]
  const lines = [...new Map(all.map(line => [line.id, line])).values()].filter(isWanted).sort(byUrgency)
  return (
    <section className="cs-stack" aria-label={copy.lines}>
      <header className="cs-row cs-section-head">
        <h3>{copy.lines}</h3>
      </header>
      {lines.length === 0 && <p className="cs-placeholder">{query ? copy.noMatch : copy.noLines}</p>}
      {Array.from(
        Map.groupBy(lines, line => line.folder),
        ([folder, group]) => (
          <section key={folder} className="cs-panel" aria-label={group[0]?.workspace ?? folder}>
            <h4 className="cs-row" title={folder}>
              <FolderIcon size={14} />
              <span className="cs-name">
                <Words>{group[0]?.workspace ?? folder}</Words>
              </span>
              <span className="cs-faint">{group.length}</span>
            </h4>
            <Capped first={LINES_SHOWN}>
              {group.map(line => (
                <Line
                  key={line.id}
                  line={line}
                  task={taskOf(line)}
                  dismissed={dismissed?.find(each => each.sessionId === line.sessionId)}
                />
              ))}
            </Capped>
          </section>
        ),
      )}
      {more > 0 && !query && <p className="cs-faint">{copy.moreLines(more)}</p>}
    </section>
  )
}
