import type { ReactNode } from 'react'
import type { InterruptionView } from '../../src/protocol/views.ts'
import { Code, Words } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'

const KINDS = ['unknown', 'approvals', 'jobs', 'questions', 'notStarted'] as const

/** Shows what a restart cut off, and what else runs when the session goes on. */
export function CutOff({ cut, waiting, failure }: InterruptionView): ReactNode {
  const { resume: copy } = useCopy()
  if (!cut) return null
  const calls = KINDS.flatMap(kind => cut[kind].map(text => ({ kind, text })))
  const losses = [
    cut.subagents.length > 0 && copy.subagents(cut.subagents.length),
    cut.background && copy.background,
    cut.lostMessage && copy.lostMessage,
  ].filter(Boolean)
  const notes = [
    ...losses,
    calls.length + losses.length === 0 && !failure && copy.reply,
    waiting && copy.waiting(waiting),
  ].filter(Boolean)
  return (
    <>
      {calls.length > 0 && (
        <ul className="cs-list cs-cut-off">
          {calls.map(({ kind, text }, index) => (
            <li key={index}>
              <span className="cs-soft">{copy.calls[kind]}</span>{' '}
              {kind === 'questions' ? <Words>{text}</Words> : <Code>{text}</Code>}
            </li>
          ))}
        </ul>
      )}
      {notes.length > 0 && <p className="cs-soft">{notes.join(' ')}</p>}
      {failure && (
        <p className="cs-error" role="alert">
          <Words>{copy.failed(failure)}</Words>
        </p>
      )}
    </>
  )
}
