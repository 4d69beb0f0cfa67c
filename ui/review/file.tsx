import { memo, type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from 'react'
import type { ThreadView } from '../../src/protocol/story.ts'
import type { DiffFile, DiffPage, DiffRow, FindingView, InDiff } from '../../src/protocol/views.ts'
import { useReviewCopy } from '../copy/review.ts'
import { RightIcon } from '../host/primitives.ts'
import { LineCounts } from '../kit/amounts.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { ReviewerFinding } from '../kit/reviewer.tsx'
import { Tag } from '../kit/status.tsx'
import { literal } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy } from '../state/app.ts'
import { call } from '../state/call.ts'
import type { Comments } from './comments.ts'
import { isGap, type Piece, withContext } from './layout.ts'
import { Pictures } from './pictures.tsx'
import { Rows } from './rows.tsx'
import { Thread } from './threads.tsx'

const ROW_PX = 20
const MOST_ROWS_EXPECTED = 300

/** With `isBrief`, only what most needs the person's eye is marked. A changed test can make a check pass that should not. */
export function FileTags({
  kind,
  role,
  doubt,
  isGenerated,
  isResolved,
  isBrief = false,
}: DiffFile & { isBrief?: boolean }): ReactNode {
  const [{ review: copy }, more] = [useCopy(), useReviewCopy()]
  return (
    <>
      {kind !== 'changed' && !(isBrief && (role || kind === 'added')) && (
        <Tag tone={kind === 'deleted' ? 'error' : 'quiet'}>{copy.kinds[kind]}</Tag>
      )}
      {role && <Tag tone={role === 'test' && kind === 'added' ? 'ongoing' : 'warning'}>{copy.roles[role]}</Tag>}
      {isResolved && <Tag tone="warning">{more.resolved}</Tag>}
      {isGenerated && !isBrief && <Tag>{more.generated}</Tag>}
      {doubt && !isBrief && <Tag tone="warning">{copy.doubts[doubt]}</Tag>}
    </>
  )
}

export interface Remarks {
  readonly findings: readonly FindingView[]
  readonly threads: readonly ThreadView[]
}

interface Props extends Remarks {
  readonly file: DiffFile
  readonly diff: Omit<InDiff, 'path'>
  readonly first: DiffPage | undefined
  readonly comments: Comments | undefined
  readonly isSplit: boolean
  readonly isRead: boolean
  readonly onRead: (path: string, isRead: boolean) => void
}

/** The number of a removed line may be that of another version, so the line must have its text too. */
function rowsOfRemarks(pieces: readonly Piece[], { findings, threads }: Remarks): Map<object, DiffRow | undefined> {
  const rows = findings.length + threads.length > 0 ? pieces.filter((piece): piece is DiffRow => !isGap(piece)) : []
  const at = (line: number | undefined): DiffRow | undefined => rows.find(row => line && row[2] === line)
  const removed = ({ line, code }: ThreadView): DiffRow | undefined =>
    rows.find(row => row[1] === line && row[3] === code?.split('\n').at(-1))
  return new Map<object, DiffRow | undefined>([
    ...findings.map(each => [each, at(each.line)] as const),
    ...threads.map(each => [each, each.isRemoved ? removed(each) : at(each.at)] as const),
  ])
}

function useInView(): [RefObject<HTMLElement>, boolean] {
  const box = useRef<HTMLElement>(null)
  const [isInView, setInView] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver(entries => setInView(entries.at(-1)?.isIntersecting === true))
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [])
  return [box, isInView]
}

/** A file's rows are fetched when it comes into view, and a long file's further rows when the person asks. */
export const File = memo(function File(props: Props): ReactNode {
  const { file, diff, first, comments, findings, threads, isSplit, isRead, onRead } = props
  const [{ page: host }, { review: copy, loading, board }, more] = [useApp(), useCopy(), useReviewCopy()]
  const action = useAction()
  const [box, isInView] = useInView()
  const [page, setPage] = useState(first)
  const [context, setContext] = useState<{ opened: ReadonlyMap<number, DiffRow>; last?: number }>({ opened: new Map() })
  const [chosen, setOpen] = useState<boolean>()
  const { path, from, kind, added = 0, removed = 0 } = file
  const open = chosen ?? !(isRead || (file.isGenerated && findings.length + threads.length === 0))
  const asked = { ...diff, path }

  async function fetchMore(): Promise<void> {
    const rows = page?.rows ?? []
    const next = await call(host, 'diff', { ...asked, from: rows.length })
    setPage({ ...next, rows: [...rows, ...next.rows] })
  }
  async function openContext(start: number, to: number, shift: number): Promise<void> {
    const { lines, last } = await call(host, 'context', { ...asked, from: start, to })
    const rows = lines.map((text, index): [number, DiffRow] => [
      start + index,
      [' ', start + index + shift, start + index, text],
    ])
    setContext(({ opened }) => ({ opened: new Map([...opened, ...rows]), last }))
  }
  const isDue = open && isInView && !page && !action.busy && action.error === undefined
  useEffect(() => void (isDue && action.attempt(fetchMore)))

  const pieces = useMemo(
    () => withContext(page?.rows ?? [], context.opened, page?.more ? 0 : context.last),
    [page, context],
  )
  const rowOf = useMemo(() => rowsOfRemarks(pieces, { findings, threads }), [pieces, findings, threads])
  /** Without a row, this gives the remarks whose lines are not shown. */
  const remarks = (row?: DiffRow): ReactNode => (
    <>
      {findings.map((each, index) => rowOf.get(each) === row && <ReviewerFinding key={index} finding={each} />)}
      {threads.map(each => rowOf.get(each) === row && <Thread key={each.id} thread={each} isOnLine={Boolean(row)} />)}
    </>
  )
  const hasRemarks = findings.length + threads.length > 0
  const notes = page?.notes.flatMap(note => (note === 'binary' && file.isPicture ? [] : copy.notes[note])) ?? []
  if (page?.rows.length === 0 && page.notes.length === 0) notes.push(from ? copy.onlyRenamed : copy.emptyFile)
  if (file.isResolved) notes.push(more.resolvedHint)
  return (
    <section ref={box} className="cs-file" aria-label={path} tabIndex={-1}>
      <header className="cs-row cs-wrap">
        <button type="button" className="cs-row cs-task-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <RightIcon size={12} className="cs-chevron" />
          <bdi className="cs-path">{literal(from ? `${from} → ${path}` : path)}</bdi>
        </button>
        <FileTags {...file} />
        <span className="cs-actions">
          <LineCounts {...file} />
          <label className="cs-read">
            <input
              type="checkbox"
              checked={isRead}
              onChange={() => {
                setOpen(undefined)
                onRead(path, !isRead)
                box.current?.scrollIntoView({ block: 'nearest' })
              }}
            />
            {more.read}
          </label>
        </span>
      </header>
      {open && notes.length > 0 && <p className="cs-faint">{notes.join(' ')}</p>}
      {open && page && file.isPicture && <Pictures file={file} asked={asked} />}
      {open && remarks()}
      {open && page && (
        <Rows
          {...{ path, pieces, isInView, comments }}
          rows={page.rows}
          isSplit={isSplit && kind !== 'added' && kind !== 'deleted'}
          under={row => hasRemarks && remarks(row)}
          onOpen={(...range) => action.attempt(() => openContext(...range))}
        />
      )}
      {open && !page && !action.error && (
        <p className="cs-faint" style={{ height: ROW_PX * Math.min(added + removed + 2, MOST_ROWS_EXPECTED) }}>
          {loading}
        </p>
      )}
      <ErrorNote error={action.error} />
      {open && (page ? page.more > 0 : action.error !== undefined) && (
        <button type="button" className="cs-more" disabled={action.busy} onClick={() => action.attempt(fetchMore)}>
          {page ? copy.moreRows(page.more) : board.tryAgain}
        </button>
      )}
    </section>
  )
})
