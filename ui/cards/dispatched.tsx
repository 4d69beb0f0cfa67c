/** The cards of `dispatch_task` and `dispatch_plan` both say here what came of their call. */
import type { ReactNode } from 'react'
import type { WorkView } from '../../src/protocol/views.ts'
import type { ToolCallProps } from '../host/port.ts'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Words } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'
import { useApp, useCopy } from '../state/app.ts'

type Result = ToolCallProps['result']

interface Dispatched<Work> {
  readonly work: Work | undefined
  /** Nothing came of the call. */
  readonly hasFailed: boolean
}

/** A call that was cut off has left no id, so the server is asked what came of it. */
export function useDispatched<Work extends WorkView>(
  all: readonly Work[] | undefined,
  id: string,
  title: string,
  { turn, callId, result }: ToolCallProps,
): Dispatched<Work> {
  const sessionId = useApp().page.sessions.current()
  const asked = result?.wasCutOff && sessionId && all ? { sessionId, turn, callId, title } : null
  const { value: found } = useQuery('dispatched', asked, all?.length)
  const hasFailed = result?.wasCutOff ? found?.neverRan : result?.isError
  return { work: all?.find(work => work.id === (found?.id ?? id)), hasFailed: hasFailed === true }
}

export function DispatchStatus({ work, hasFailed, result }: Dispatched<WorkView> & { result: Result }): ReactNode {
  const { taskStatus, cards: copy } = useCopy()
  if (work) return <Tag tone={TASK_TONES[work.status]}>{taskStatus[work.status]}</Tag>
  if (hasFailed) return <Tag tone="error">{copy.notDispatched}</Tag>
  return result?.wasCutOff && <Tag tone="warning">{copy.cutOff}</Tag>
}

export function DispatchError({ result }: { result: Result }): ReactNode {
  const { cards: copy } = useCopy()
  if (!result?.isError || result.wasCutOff) return null
  const text = result.text.replace(/^Error: /, '')
  return (
    <p className="cs-soft">
      <Words>{text.startsWith('the user rejected tool ') ? copy.rejected : text}</Words>
    </p>
  )
}
