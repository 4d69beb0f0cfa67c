/** These pieces show what a reviewer has found. Its words are a model's, and stay text. */
import type { ReactNode } from 'react'
import type { FindingView, ReviewerResult, ReviewerView, WorkView } from '../../src/protocol/views.ts'
import type { Action } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { ActionButton } from './action-button.tsx'
import { Fold } from './fold.tsx'
import { Tag, type Tone } from './status.tsx'
import { Code, literal, Sentence } from './text.tsx'

const TONES: Record<ReviewerView['state'], Tone> = {
  due: 'quiet',
  reading: 'ongoing',
  done: 'quiet',
  outdated: 'warning',
  missing: 'warning',
  skipped: 'quiet',
}

const isSettled = ({ fate }: FindingView): boolean => fate === 'mended' || fate === 'withdrawn'

export function ReviewerTag({ reviewer }: Pick<WorkView, 'reviewer'>): ReactNode {
  const { reviewer: copy } = useCopy()
  if (!reviewer) return null
  const { state, blocking, notes } = reviewer
  const text = [copy.states[state], copy.counts(blocking, notes)].filter(Boolean).join(' · ')
  return <Tag tone={blocking > 0 && state === 'done' ? 'warning' : TONES[state]}>{text}</Tag>
}

/** `work` is what is reviewed, or the reviewer's own task. */
export function SkipReview({
  work,
  action,
}: {
  work: WorkView & { reviews?: string | undefined }
  action: Action
}): ReactNode {
  const { reviewer: copy } = useCopy()
  const { id: taskId, reviewer, reviews, open } = work
  if (!(reviews ? open : reviewer?.state === 'reading' || reviewer?.state === 'due')) return null
  return (
    <ActionButton variant="ghost" disabled={action.busy} onClick={() => action.send('skip-review', { taskId })}>
      {copy.skip}
    </ActionButton>
  )
}

/** `place` is left out where the finding stands on its line. */
export function ReviewerFinding({ finding, place }: { finding: FindingView; place?: ReactNode }): ReactNode {
  const { reviewer: copy } = useCopy()
  const { severity, fate, text, reply } = finding
  const tone = severity === 'blocking' && !isSettled(finding) ? 'warning' : 'quiet'
  return (
    <div className="cs-remark" data-tone={tone} role="note" aria-label={copy.title} tabIndex={-1}>
      <div className="cs-row cs-wrap">
        <Tag tone={tone}>{copy.severities[severity]}</Tag>
        {place ?? <span className="cs-soft">{copy.title}</span>}
        {severity === 'blocking' && <span className="cs-faint">{copy.fate(fate)}</span>}
      </div>
      <p>
        <Sentence>{text}</Sentence>
      </p>
      {reply && (
        <p className="cs-soft">
          <strong>{copy.reply}</strong> <Sentence>{reply}</Sentence>
        </p>
      )}
    </div>
  )
}

/** The findings that stand come first, and of those the blocking ones. */
export function ReviewerReport({ result }: { result: ReviewerResult | undefined }): ReactNode {
  const { reviewer: copy } = useCopy()
  const say = useSay()
  if (!result) return null
  const { summary, findings, not_read: unread, missing } = result
  const rank = ({ severity }: FindingView): number => Number(severity === 'note')
  const list = (own: readonly FindingView[]): ReactNode =>
    own.map((finding, index) => {
      const { path, line } = finding
      const place = path ? (
        <Code>{literal(line ? `${path}:${line}` : path)}</Code>
      ) : (
        <span className="cs-soft">{copy.whole}</span>
      )
      return <ReviewerFinding key={index} finding={finding} place={place} />
    })
  const settled = findings.filter(isSettled)
  return (
    <section className="cs-stack cs-reviewer" aria-label={copy.title}>
      <div className="cs-row cs-wrap">
        <strong>{copy.title}</strong>
        {summary && <span className="cs-faint">{copy.hint}</span>}
      </div>
      {missing && (
        <p className="cs-finding">
          <Sentence>{`${copy.missing(summary !== undefined)} ${say(missing)}`}</Sentence>
        </p>
      )}
      {summary && (
        <p>
          <Sentence>{summary}</Sentence>
        </p>
      )}
      {summary && !missing && findings.length === 0 && <p className="cs-faint">{copy.nothing}</p>}
      {list(findings.filter(each => !isSettled(each)).sort((a, b) => rank(a) - rank(b)))}
      {settled.length > 0 && (
        <Fold label={copy.settled(settled.length)}>
          <div className="cs-stack">{list(settled)}</div>
        </Fold>
      )}
      {unread && (
        <p className="cs-faint">
          <Sentence>{copy.notRead(unread)}</Sentence>
        </p>
      )}
    </section>
  )
}
