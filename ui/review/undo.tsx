import { type ReactNode, useState } from 'react'
import type { Subject, UndoFileView, UndoResult } from '../../src/protocol/views.ts'
import { Capped } from '../board/lists.tsx'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Labelled } from '../kit/labelled.tsx'
import { Tag } from '../kit/status.tsx'
import { Code, literal, Words } from '../kit/text.tsx'
import { useAction, useQuery } from '../state/actions.ts'
import { useApp, useCopy, useSection } from '../state/app.ts'
import { call } from '../state/call.ts'
import { LeftAsItIs } from './take-back.tsx'

const FILES_SHOWN = 20

interface Props {
  readonly subject: Subject
  readonly onUndone: (result: UndoResult) => void
  readonly onCancel: () => void
}

/** Shows what an undo would do to each file. A change that may be somebody else's is undone only if the person ticks it. */
export function Undo({ subject, onUndone, onCancel }: Props): ReactNode {
  const { page } = useApp()
  const { undo: copy, review, loading } = useCopy()
  const action = useAction()
  const [attempts, setAttempts] = useState(0)
  const { value, error, stale } = useQuery('undo-preview', { subject }, attempts)
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map())
  const { version = '', files = [] } = value ?? {}
  const dependents = (useSection('tasks') ?? []).filter(({ open, after }) => open && after.includes(subject.id))
  const possible = files.filter(({ obstacle }) => !obstacle)
  const isTicked = ({ path, doubt }: UndoFileView): boolean => ticks.get(path) ?? !doubt
  const paths = possible.filter(isTicked).map(({ path }) => path)

  const undo = (): Promise<void> =>
    call(page, 'undo', { subject, version, paths }).then(onUndone, (refusal: unknown) => {
      setAttempts(attempts + 1)
      throw refusal
    })
  const group = (label: string, own: readonly UndoFileView[]): ReactNode =>
    own.length > 0 && (
      <Labelled label={label}>
        <Capped first={FILES_SHOWN}>
          {own.map(file => (
            <li key={file.path}>
              <label className="cs-choice">
                <input
                  type="checkbox"
                  checked={isTicked(file)}
                  onChange={event => setTicks(new Map(ticks).set(file.path, event.target.checked))}
                />
                <span className="cs-row cs-wrap">
                  <Code>{literal(file.path)}</Code>
                  {file.effect && (
                    <Tag tone={file.effect === 'delete' ? 'error' : 'quiet'}>{copy.effects[file.effect]}</Tag>
                  )}
                </span>
              </label>
            </li>
          ))}
        </Capped>
      </Labelled>
    )
  return (
    <>
      <div className="cs-stack cs-review-panel" role="group" aria-label={copy.title}>
        {!value && !error && <p className="cs-faint">{loading}</p>}
        {value && <p className="cs-soft">{files.length > 0 ? copy.explanation : copy.nothing}</p>}
        {dependents.length > 0 && (
          <p>
            <Words>{copy.neededBy(dependents.map(({ title }) => title))}</Words>
          </p>
        )}
        {group(
          copy.sure,
          possible.filter(({ doubt }) => !doubt),
        )}
        {group(
          copy.mayBeYours,
          possible.filter(({ doubt }) => doubt === 'person'),
        )}
        {group(
          copy.mayBeOthers,
          possible.filter(({ doubt }) => doubt === 'line'),
        )}
        {possible.length < files.length && (
          <Labelled label={copy.impossible}>
            <LeftAsItIs files={files.filter(({ obstacle }) => obstacle)} />
          </Labelled>
        )}
      </div>
      <ErrorNote error={error ?? action.error} />
      <div className="cs-actions">
        <ActionButton variant="ghost" onClick={onCancel}>
          {review.back}
        </ActionButton>
        <ActionButton
          variant="primary"
          disabled={action.busy || stale || paths.length === 0}
          onClick={() => action.attempt(undo)}
        >
          {copy.confirm(paths.length)}
        </ActionButton>
      </div>
    </>
  )
}
