import type { ReactNode } from 'react'
import * as v from 'valibot'
import type { ToolCallProps } from '../host/port.ts'
import { TaskIcon } from '../host/primitives.ts'
import { Fold } from '../kit/fold.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useCopy, useSection } from '../state/app.ts'
import { lenientText as text } from './lenient.ts'
import { Terms } from './terms.tsx'

const list = v.fallback(
  v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform(one => [one]),
    ),
  ]),
  [],
)

/** The model wrote the arguments, so any of them may be missing or of another type. */
function fromJson<Entries extends v.ObjectEntries>(
  entries: Entries,
  json: string,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object(entries)), json)
  return parsed.success ? parsed.output : v.parse(v.object(entries), {})
}

/** This card shows a `dispatch_task` call, and how its task stands. */
export function DispatchCard({ args, result }: ToolCallProps): ReactNode {
  const copy = useCopy()
  const order = fromJson(
    { title: text, brief: text, session_id: text, check: text, setup: text, isolation: text, paths: list, after: list },
    args,
  )
  const made = fromJson({ task_id: text, session_id: text }, result?.text ?? '')
  const task = useSection('tasks')?.find(({ id }) => id === made.task_id)
  const worker = task ? task.worker : made.session_id || order.session_id
  const brief = (
    <div className="cs-stack">
      <div className="cs-text">{visible(order.brief)}</div>
      <Terms label={copy.cards.setup} items={[order.setup]} />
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
        {made.task_id && <span className="cs-id">{made.task_id}</span>}
        {order.isolation === 'worktree' && <Tag>{copy.cards.worktree}</Tag>}
        {task && <Tag tone={TASK_TONES[task.status]}>{copy.taskStatus[task.status]}</Tag>}
        {result?.isError && <Tag tone="error">{copy.cards.notDispatched}</Tag>}
      </div>
      {result?.isError && (
        <p className="cs-soft">
          <Words>{result.text.replace(/^Error: /, '')}</Words>
        </p>
      )}
      <Fold label={copy.cards.brief}>{brief}</Fold>
    </article>
  )
}
