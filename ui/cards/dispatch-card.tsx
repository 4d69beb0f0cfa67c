import type { ReactNode } from 'react'
import type { ToolCallProps } from '../host/port.ts'
import { TaskIcon } from '../host/primitives.ts'
import { Fold } from '../kit/fold.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Tag } from '../kit/status.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useCopy, useSection } from '../state/app.ts'
import { DispatchError, DispatchStatus, useDispatched } from './dispatched.tsx'
import { fromJson, lenientList as list, lenientText as text } from './lenient.ts'
import { Terms } from './terms.tsx'

/** This card shows a `dispatch_task` call, and how its task stands. */
export function DispatchCard(call: ToolCallProps): ReactNode {
  const { args, result } = call
  const copy = useCopy()
  const order = fromJson(
    {
      title: text,
      brief: text,
      session_id: text,
      check: text,
      setup: text,
      teardown: text,
      isolation: text,
      paths: list,
      after: list,
    },
    args,
  )
  const made = fromJson({ task_id: text, session_id: text }, result?.text ?? '')
  const { work: task, hasFailed } = useDispatched(useSection('tasks'), made.task_id, order.title, call)
  const id = task?.id ?? made.task_id
  const worker = task ? task.worker : made.session_id || order.session_id
  const brief = (
    <div className="cs-stack">
      <div className="cs-text">{visible(order.brief)}</div>
      <Terms label={copy.cards.setup} items={[order.setup]} />
      <Terms label={copy.cards.teardown} items={[order.teardown]} />
      <Terms label={copy.cards.check} items={[order.check]} />
      <Terms label={copy.cards.paths} items={order.paths} />
      <Terms label={copy.cards.after} items={order.after} />
    </div>
  )
  return (
    <article className="cs cs-card" aria-label={copy.cards.dispatch}>
      <header className="cs-row">
        <TaskIcon size={14} />
        <span className="cs-soft cs-fixed">{worker ? copy.cards.taskFor : copy.cards.taskForNew}</span>
        {worker && <SessionLink id={worker} />}
      </header>
      <div className="cs-card-title">
        <strong>
          <Words>{order.title}</Words>
        </strong>
        {id && <span className="cs-id">{id}</span>}
        {order.isolation === 'worktree' && <Tag>{copy.cards.worktree}</Tag>}
        <DispatchStatus work={task} hasFailed={hasFailed} result={result} />
      </div>
      <DispatchError result={result} />
      <Fold label={copy.cards.brief}>{brief}</Fold>
    </article>
  )
}
