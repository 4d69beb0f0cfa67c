import type { ReactNode } from 'react'
import { PHASES, type PlanView, type TaskView } from '../../src/protocol/views.ts'
import { useNow } from '../kit/amounts.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'
import { type Span, spansOf } from './spans.ts'

const TICK_MS = 2000

/** Shows when each task of a plan waited, worked and was checked. */
export function Timeline({ plan, tasks }: { plan: PlanView; tasks: readonly TaskView[] }): ReactNode {
  const { plans: copy, duration, locale } = useCopy()
  const { value, error } = useQuery(
    'timeline',
    { taskId: plan.id },
    tasks.map(({ since }) => since),
  )
  const ticking = useNow(plan.open ? TICK_MS : undefined)
  const start = plan.createdAt
  const end = Math.max(plan.open ? ticking : plan.at, start + 1, ...tasks.map(({ open, since }) => (open ? since : 0)))
  const share = (ms: number): string => `${(100 * ms) / (end - start)}%`
  const describe = ({ phase, from, to }: Span): string => `${copy.phases[phase]} ${duration(to - from)}`
  const rows = tasks.map(task => ({
    task,
    spans: spansOf(value?.[task.id] ?? [], end).filter(({ from }) => from < end),
  }))
  const used = new Set<string>(rows.flatMap(({ spans }) => spans.map(({ phase }) => phase)))
  return (
    <section className="cs-status-group" aria-label={copy.timeline}>
      <h5>{copy.timeline}</h5>
      <div className="cs-timeline">
        <ErrorNote error={error} />
        {rows.map(({ task: { id, title }, spans }) => (
          <div key={id} className="cs-timeline-row">
            <span className="cs-one-line" title={visible(title)}>
              <Words>{title}</Words>
            </span>
            <div className="cs-track" role="img" aria-label={spans.map(describe).join(', ')}>
              {spans.map((span, index) => (
                <span
                  key={index}
                  data-phase={span.phase}
                  title={describe(span)}
                  style={{ left: share(span.from - start), width: share(span.to - span.from) }}
                />
              ))}
            </div>
          </div>
        ))}
        <div className="cs-timeline-row cs-faint">
          <div className="cs-row cs-axis">
            <span>{new Date(start).toLocaleTimeString(locale, { timeStyle: 'short' })}</span>
            <span>+{duration(end - start)}</span>
          </div>
        </div>
        <div className="cs-row cs-wrap cs-facts">
          {PHASES.map(
            phase =>
              phase !== 'ended' &&
              used.has(phase) && (
                <span key={phase} className="cs-row cs-legend">
                  <span data-phase={phase} />
                  {copy.phases[phase]}
                </span>
              ),
          )}
        </div>
      </div>
    </section>
  )
}
