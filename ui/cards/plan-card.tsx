import { type ReactNode, useState } from 'react'
import type { ToolCallProps } from '../host/port.ts'
import { TaskIcon } from '../host/primitives.ts'
import { Fold } from '../kit/fold.tsx'
import { ReviewerTag } from '../kit/reviewer.tsx'
import { Dot, TASK_TONES } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { Outcome, ReviewButton, standingOf } from '../kit/work.tsx'
import { Progress, useTasksOf } from '../plans/progress.tsx'
import { useCopy, useSection } from '../state/app.ts'
import { DispatchError, DispatchStatus, useDispatched } from './dispatched.tsx'
import { fromJson, lenientText as text } from './lenient.ts'
import { type AskedTask, AskedTasks, Brief, PlanOrder } from './plan-order.tsx'
import { Text } from './shared.tsx'
import { Terms } from './terms.tsx'

/** This card shows a call of `dispatch_plan` or `add_tasks`, and how its plan stands. */
export function PlanCard(call: ToolCallProps): ReactNode {
  const { args, result } = call
  const copy = useCopy()
  const {
    title,
    plan_id: joined,
    context,
    check,
    setup,
    teardown,
    tasks,
  } = fromJson(
    { title: text, plan_id: text, context: text, check: text, setup: text, teardown: text, tasks: AskedTasks },
    args,
  )
  const made = fromJson({ plan_id: text }, result?.text ?? '')
  const { work: plan, hasFailed } = useDispatched(useSection('plans'), made.plan_id, title, call)
  const started = useTasksOf(plan?.id ?? '')
  const heading = joined ? copy.plans.added : copy.plans.one
  const [chosenKey, choose] = useState<string>()
  const chosen = tasks.find(({ id }) => id === chosenKey)

  function caption(asked: AskedTask): ReactNode {
    const task = started.find(({ key }) => key === asked.id)
    if (!task) return copy.plans.taskNumber(tasks.indexOf(asked) + 1)
    return (
      <>
        <Dot tone={TASK_TONES[task.status]} />
        {standingOf(task, copy)}
      </>
    )
  }
  return (
    <article className="cs cs-card" aria-label={heading}>
      <header className="cs-row">
        <TaskIcon size={14} />
        <span className="cs-soft cs-grow">{heading}</span>
        {plan && <ReviewButton id={plan.id} />}
      </header>
      <div className="cs-card-title">
        <strong>
          <Words>{title || (plan?.title ?? '')}</Words>
        </strong>
        <span className="cs-id">{plan?.id ?? (made.plan_id || joined)}</span>
        {plan && !plan.open ? (
          <Outcome work={plan} />
        ) : (
          <DispatchStatus work={plan} hasFailed={hasFailed} result={result} />
        )}
      </div>
      <DispatchError result={result} />
      {plan && (
        <div className="cs-row cs-wrap cs-facts">
          <Progress plan={plan} />
          {plan.open && <ReviewerTag reviewer={plan.reviewer} />}
        </div>
      )}
      {result && !(result.isError && !plan) && (
        <PlanOrder
          tasks={tasks}
          caption={caption}
          chosen={chosenKey}
          onChoose={key => choose(key === chosenKey ? undefined : key)}
        />
      )}
      {chosen && <Brief heading={chosen.title} task={chosen} />}
      <Fold label={copy.plans.briefs}>
        <div className="cs-stack">
          <Terms label={copy.cards.setup} items={[setup]} />
          <Terms label={copy.cards.teardown} items={[teardown]} />
          <Terms label={copy.cards.check} items={[check]} />
          <Text label={copy.plans.context}>{context}</Text>
          {tasks.map((task, index) => (
            <Brief key={index} heading={task.title} task={task} />
          ))}
        </div>
      </Fold>
    </article>
  )
}
