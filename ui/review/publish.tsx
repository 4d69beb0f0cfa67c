/** Shows all that would leave the machine, and publishes exactly that on the person's word. */
import { type ReactNode, useEffect, useState } from 'react'
import * as v from 'valibot'
import { BODY_CHARS, type Destination, type PublishPreview, TITLE_CHARS } from '../../src/protocol/publishing.ts'
import type { WorkView } from '../../src/protocol/views.ts'
import { settleCard } from '../approvals/settle.ts'
import { Input } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Findings } from '../kit/findings.tsx'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { Code, literal, visible, WholeText, Words } from '../kit/text.tsx'
import { useAction, useQuery } from '../state/actions.ts'
import { useApp, useCopy, useStore } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'

/** A branch's name is looked at once the person has stopped typing for this long. */
const TYPING_MS = 500

/** The list has one entry once the person has typed anything. */
const Edits = v.array(v.object({ title: v.optional(v.string()), body: v.optional(v.string()) }))
const NO_EDITS: v.InferOutput<typeof Edits> = []

function Outgoing({ url, branch, target, isUpdate, commits, theirs, doubts }: PublishPreview): ReactNode {
  const copy = useCopy().delivery.publish
  const texts = (messages: readonly string[]): ReactNode[] =>
    messages.map((text, index) => <WholeText key={index}>{text}</WholeText>)
  return (
    <>
      <p>
        <Words>{copy.destination(branch, target, isUpdate)}</Words> <Code>{literal(url)}</Code>
      </p>
      <Findings items={doubts} />
      {theirs.length > 0 && (
        <div className="cs-stack cs-confirm cs-theirs">
          <p>{copy.theirsHint}</p>
          <LabelledList label={copy.theirs(theirs.length)} items={texts(theirs)} />
        </div>
      )}
      <LabelledList label={copy.commits(commits.length)} items={texts(commits)} />
    </>
  )
}

/** The last preview stays on screen while a new one is fetched or is refused, so that the person can mend what they typed. */
function usePreview(
  taskId: string,
  wanted: Destination,
  version: unknown,
): { preview: PublishPreview | undefined; error: unknown; isCurrent: boolean } {
  const { remote, branch } = wanted
  const [asked, setAsked] = useState(branch)
  useEffect(() => {
    const timer = setTimeout(() => setAsked(branch), TYPING_MS)
    return () => clearTimeout(timer)
  }, [branch])
  const { value, error, stale } = useQuery('publish-preview', { taskId, remote, branch: asked }, version)
  const [last, setLast] = useState(value)
  if (value && value !== last) setLast(value)
  return { preview: value ?? last, error, isCurrent: value !== undefined && !stale && asked === branch }
}

interface Props {
  readonly work: WorkView
  /** The preview is renewed whenever the review shows another version of the work. */
  readonly version: string
  /** A refusal can have changed the work, as by putting it on a newer target. */
  readonly refresh: () => void
  readonly onClose: () => void
}

export function Publish({ work, version, refresh, onClose }: Props): ReactNode {
  const app = useApp()
  const { delivery, review } = useCopy()
  const [copy, taskId, publication] = [delivery.publish, work.id, work.merge?.publication]
  const action = useAction()
  const [remote, setRemote] = useState<string>()
  const [typedBranch, setBranch] = useState<string>()
  const [draft, setDraft] = useState(false)
  const [attempts, setAttempts] = useState(0)
  const destination = { remote, branch: typedBranch?.trim() || undefined }
  const { preview, error, isCurrent } = usePreview(taskId, destination, [attempts, version])
  const cell = app.memory.unsentCell(`publish ${taskId}`, Edits, NO_EDITS)
  const [edits = {}] = useStore(cell)
  const opens = preview?.title !== undefined
  const { title = preview?.title ?? '', body = preview?.body ?? '' } = edits
  const [refusedAt, setRefusedAt] = useState<string>()
  const refusal =
    refusedAt === JSON.stringify(destination) && work.merge?.state === 'refused' ? work.merge.reason : undefined
  const isFixed = preview?.isUpdate ?? (publication !== undefined && !publication.isMerged)

  async function publish({ shown }: PublishPreview): Promise<void> {
    const request = { taskId, shown, ...destination, ...(opens && { title, body, draft }) }
    const { published } = await call(app.page, 'publish', request).finally(() => {
      setAttempts(attempts + 1)
      refresh()
    })
    // The dialog stays, since another branch or remote may be the remedy.
    if (published === false) return setRefusedAt(JSON.stringify(destination))
    if (published) {
      cell.set(NO_EDITS)
      settleCard(app, taskId, false)
    }
    onClose()
  }
  return (
    <>
      <div className="cs-stack cs-review-panel cs-publish" role="group" aria-label={copy.title}>
        {!preview && !error && <p className="cs-faint">{copy.looking}</p>}
        {preview && <Outgoing {...preview} />}
        {!isFixed && Boolean(preview ?? error) && (
          <div className="cs-row cs-wrap cs-destination">
            {preview && preview.remotes.length > 1 && (
              <Labelled label={copy.remote}>
                <select
                  className="cs-select"
                  aria-label={copy.remote}
                  value={remote ?? preview.remote}
                  onChange={event => setRemote(event.target.value)}
                >
                  {preview.remotes.map(name => (
                    <option key={name} value={name}>
                      {visible(name)}
                    </option>
                  ))}
                </select>
              </Labelled>
            )}
            <Labelled label={copy.branch}>
              <Input
                className="cs-input"
                aria-label={copy.branch}
                value={typedBranch ?? preview?.branch ?? ''}
                onChange={event => setBranch(event.target.value)}
              />
            </Labelled>
          </div>
        )}
        {opens && (
          <>
            <Labelled label={copy.prTitle}>
              <Input
                className="cs-input"
                aria-label={copy.prTitle}
                value={title}
                maxLength={TITLE_CHARS}
                onChange={event => cell.set([{ ...edits, title: event.target.value }])}
              />
            </Labelled>
            <Labelled label={copy.body}>
              <TextBox
                label={copy.body}
                value={body}
                maxLength={BODY_CHARS}
                onChange={text => cell.set([{ ...edits, body: text }])}
              />
            </Labelled>
            <label className="cs-choice">
              <input type="checkbox" checked={draft} onChange={event => setDraft(event.target.checked)} />
              {copy.draft}
            </label>
          </>
        )}
      </div>
      <ErrorNote error={error ?? action.error ?? (refusal && new Refused({ error: '', reason: refusal }))} />
      <p className="cs-lead cs-soft" role="status">
        {action.busy ? copy.publishing : copy.staysPut}
      </p>
      <div className="cs-actions">
        <ActionButton variant="ghost" onClick={onClose}>
          {review.back}
        </ActionButton>
        <ActionButton
          variant="primary"
          disabled={action.busy || !isCurrent || (opens && title.trim() === '')}
          onClick={() => preview && action.attempt(() => publish(preview))}
        >
          {preview?.theirs.length ? copy.confirmTheirs : preview?.doubts.length ? copy.confirmAnyway : copy.confirm}
        </ActionButton>
      </div>
    </>
  )
}
