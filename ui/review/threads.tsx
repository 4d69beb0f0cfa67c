/** A comment that was sent stays in the review, with its worker's reply and what has become of its code. */
import type { ReactNode } from 'react'
import type { ThreadView } from '../../src/protocol/story.ts'
import { useReviewCopy } from '../copy/review.ts'
import { Fold } from '../kit/fold.tsx'
import { Tag } from '../kit/status.tsx'
import { Code, literal, Prose, Words } from '../kit/text.tsx'
import { useWork } from '../state/app.ts'

/** More threads than this would push the diff off the screen, where they stand too. */
const SHOWN_UNFOLDED = 3

export function placeOf({
  path,
  from,
  line,
}: Pick<ThreadView, 'path'> & Partial<Pick<ThreadView, 'from' | 'line'>>): string {
  return literal(`${path}:${from ? `${from}–` : ''}${line}`)
}

/** `isOnLine` is for a thread that stands under its code. */
export function Thread({ thread, isOnLine = false }: { thread: ThreadView; isOnLine?: boolean }): ReactNode {
  const copy = useReviewCopy()
  const { task, path, at, code, changed, text, reply } = thread
  const title = useWork(task)?.title ?? task
  return (
    <div className="cs-remark" role="note" aria-label={copy.comments} tabIndex={-1}>
      <div className="cs-row cs-wrap">
        <strong>{copy.you}</strong>
        {!isOnLine && (path ? <Code>{placeOf(thread)}</Code> : <span className="cs-soft">{copy.onWhole}</span>)}
        {changed && (
          <Tag tone={changed === 'lines' ? 'done' : changed === 'nothing' ? 'warning' : 'quiet'}>
            {changed === 'file' && !at ? copy.fileChanged : copy.changed[changed]}
          </Tag>
        )}
      </div>
      {code?.trim() && (!isOnLine || changed === 'lines') && (
        <code className="cs-was">
          {code.split('\n').map((line, index) => (
            <div key={index} className="cs-one-line">
              {literal(line)}
            </div>
          ))}
        </code>
      )}
      <Prose>{text}</Prose>
      <div className="cs-reply">
        <span className="cs-faint">
          {reply ? <Words>{copy.replyOf(title)}</Words> : reply === '' ? copy.wordless : copy.noReply}
        </span>
        {reply && <Prose>{reply}</Prose>}
      </div>
    </div>
  )
}

export function Threads({ threads }: { threads: readonly ThreadView[] }): ReactNode {
  const copy = useReviewCopy()
  if (threads.length === 0) return null
  return (
    <Fold
      label={`${copy.comments} (${threads.length})`}
      startsOpen={threads.length <= SHOWN_UNFOLDED || threads.some(({ path }) => !path)}
    >
      <section className="cs-stack cs-threads" aria-label={copy.comments}>
        {threads.map(thread => (
          <Thread key={thread.id} thread={thread} />
        ))}
      </section>
    </Fold>
  )
}
