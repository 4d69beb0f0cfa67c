import { type ReactNode, useRef } from 'react'
import * as v from 'valibot'
import type { ApprovalView } from '../../src/protocol/views.ts'
import { AskedTasks, Brief, PlanOrder } from '../cards/plan-order.tsx'
import { FullText, Sentence, WholeText } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'

const Plan = v.object({ tasks: AskedTasks })

/**
 * Shows what an approval asks for. The text for a plan has the facts, then a line for each task, what all
 * workers get, and the briefs, with
 * an empty line after each part. A text of any other form is shown as it is, so nothing that is approved goes unseen.
 */
export function Request({ reason, call }: { reason: string; call: ApprovalView | undefined }): ReactNode {
  const { plans: copy } = useCopy()
  const briefs = useRef<HTMLDivElement>(null)
  const parsed = call?.tool === 'dispatch_plan' || call?.tool === 'add_tasks' ? v.safeParse(Plan, call.args) : undefined
  const tasks = parsed?.success ? parsed.output.tasks : []
  const [facts = '', order = '', shared = ''] = reason.split('\n\n', 3)
  const headings = order.split('\n').slice(1)
  const endsInBrief = /\n│ [^\n]*$/.test(reason)
  if (tasks.length === 0 || headings.length !== tasks.length || !endsInBrief) return <FullText>{reason}</FullText>

  const indexOf = (key: string): number => tasks.findIndex(({ id }) => id === key)
  return (
    <div className="cs-stack cs-plan-request" tabIndex={0}>
      <div>
        {facts.split('\n').map((line, index) => (
          <p key={index}>
            <Sentence>{line}</Sentence>
          </p>
        ))}
      </div>
      <PlanOrder
        tasks={tasks}
        caption={({ id }) => copy.taskNumber(indexOf(id) + 1)}
        onChoose={key => briefs.current?.children[indexOf(key)]?.scrollIntoView({ block: 'nearest' })}
      />
      <div className="cs-stack cs-brief">
        {shared.match(/^(?!│).+|(?:^│ [^\n]*\n?)+/gm)?.map((part, index) =>
          part.startsWith('│') ? (
            <WholeText key={index}>{part.replace(/^│ /gm, '').trimEnd()}</WholeText>
          ) : (
            <p key={index} className="cs-soft">
              {part}
            </p>
          ),
        )}
      </div>
      <div ref={briefs} className="cs-stack">
        {tasks.map((task, index) => (
          <Brief key={task.id} heading={headings[index] ?? ''} task={task} />
        ))}
      </div>
    </div>
  )
}
