/** The approval of a plan and its card in the conversation both draw it from the arguments of `dispatch_plan`. */
import type { ReactNode } from 'react'
import * as v from 'valibot'
import { layOutAll } from '../board/graph-layout.ts'
import { OrderGraph } from '../board/order-graph.tsx'
import { Sentence, visible } from '../kit/text.tsx'
import { lenientList, lenientText } from './lenient.ts'

const Asked = v.pipe(
  v.object({ key: lenientText, title: lenientText, brief: lenientText, after: lenientList }),
  v.transform(({ key, after, ...rest }) => ({
    ...rest,
    id: key.trim(),
    after: after.map(each => each.trim()),
    open: true,
  })),
)
export const AskedTasks = v.fallback(v.array(Asked), [])
export type AskedTask = v.InferOutput<typeof Asked>

interface Props {
  readonly tasks: readonly AskedTask[]
  readonly caption: (task: AskedTask) => ReactNode
  readonly chosen?: string | undefined
  readonly onChoose: (key: string) => void
}

export function PlanOrder({ tasks, ...rest }: Props): ReactNode {
  return tasks.length > 0 && <OrderGraph nodes={layOutAll(tasks).nodes} {...rest} />
}

export function Brief({ heading, task }: { heading: string; task: AskedTask }): ReactNode {
  return (
    <section className="cs-stack cs-brief">
      <strong>
        <Sentence>{heading}</Sentence>
      </strong>
      <div className="cs-text">{visible(task.brief)}</div>
    </section>
  )
}
