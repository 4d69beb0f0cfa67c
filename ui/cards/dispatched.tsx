/** The cards of `dispatch_task` and `dispatch_plan` both say here what came of their call. */
import type { ReactNode } from 'react'
import type { WorkView } from '../../src/protocol/views.ts'
import type { ToolCallProps } from '../host/port.ts'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { useApp, useCopy, useSection } from '../state/app.ts'

type Result = ToolCallProps['result']

/** DSH closes a call that a crash cut off with an error, although the call may have done its work. */
function wasCutOff(result: Result): boolean {
  return result?.isError === true && /\boutcome is unknown\b/.test(result.text)
}

/** A call that was cut off has left no id, so its work is known by its title and its Leader. */
export function useDispatched<Work extends WorkView>(
  all: readonly Work[] | undefined,
  id: string,
  title: string,
  result: Result,
): Work | undefined {
  const shown = useApp().page.sessions.current()
  const leader = useSection('handoffs')?.find(({ from }) => from === shown)?.current ?? shown
  if (!wasCutOff(result)) return all?.find(work => work.id === id)
  return all?.findLast(work => work.leader === leader && work.title === title.trim())
}

export function DispatchStatus({ work, result }: { work: WorkView | undefined; result: Result }): ReactNode {
  const { taskStatus, cards: copy } = useCopy()
  if (work) return <Tag tone={TASK_TONES[work.status]}>{taskStatus[work.status]}</Tag>
  if (wasCutOff(result)) return <Tag tone="warning">{copy.cutOff}</Tag>
  return result?.isError && <Tag tone="error">{copy.notDispatched}</Tag>
}

export function DispatchError({ result }: { result: Result }): ReactNode {
  if (!result?.isError || wasCutOff(result)) return null
  return (
    <p className="cs-soft">
      <Words>{result.text.replace(/^Error: /, '')}</Words>
    </p>
  )
}
