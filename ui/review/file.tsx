import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { DiffFile, DiffPage, FindingView } from '../../src/protocol/views.ts'
import { RightIcon } from '../host/primitives.ts'
import { LineCounts } from '../kit/amounts.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { ReviewerFinding } from '../kit/reviewer.tsx'
import { Tag } from '../kit/status.tsx'
import { literal } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'
import type { Comments } from './comments.ts'
import { Rows } from './rows.tsx'

const ROW_PX = 20
const MOST_ROWS_EXPECTED = 300

/** With `isBrief`, only what most needs the person's eye is marked. A changed test can make a check pass that should not. */
export function FileTags({ kind, role, doubt, isBrief = false }: DiffFile & { isBrief?: boolean }): ReactNode {
  const { review: copy } = useCopy()
  return (
    <>
      {kind !== 'changed' && !(isBrief && (role || kind === 'added')) && (
        <Tag tone={kind === 'deleted' ? 'error' : 'quiet'}>{copy.kinds[kind]}</Tag>
      )}
      {role && <Tag tone={role === 'test' && kind === 'added' ? 'ongoing' : 'warning'}>{copy.roles[role]}</Tag>}
      {doubt && !isBrief && <Tag tone="warning">{copy.doubts[doubt]}</Tag>}
    </>
  )
}

interface Props {
  readonly file: DiffFile
  readonly first: DiffPage | undefined
  readonly load: (path: string, from: number) => Promise<DiffPage>
  readonly comments: Comments | undefined
  readonly findings: readonly FindingView[]
}

/** A file's rows are fetched when it comes into view, and a long file's further rows when the person asks. */
export function File({ file, first, load, comments, findings }: Props): ReactNode {
  const { review: copy, loading, board } = useCopy()
  const action = useAction()
  const box = useRef<HTMLElement>(null)
  const [page, setPage] = useState(first)
  const [open, setOpen] = useState(true)
  const { path, from, added = 0, removed = 0 } = file

  async function fetchMore(): Promise<void> {
    const rows = page?.rows ?? []
    const next = await load(path, rows.length)
    setPage({ ...next, rows: [...rows, ...next.rows] })
  }
  const fetchFirst = useRef(() => {})
  useEffect(() => void (fetchFirst.current = () => action.attempt(fetchMore)))
  useEffect(() => {
    if (first || !box.current) return undefined
    const observer = new IntersectionObserver(entries => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      fetchFirst.current()
    })
    observer.observe(box.current)
    return () => observer.disconnect()
  }, [first])

  const expectedHeight = ROW_PX * Math.min(added + removed + 2, MOST_ROWS_EXPECTED)
  const notes = page?.notes.map(note => copy.notes[note]) ?? []
  if (page?.rows.length === 0 && notes.length === 0) notes.push(from ? copy.onlyRenamed : copy.emptyFile)
  return (
    <section ref={box} className="cs-file" aria-label={path}>
      <header className="cs-row cs-wrap">
        <button type="button" className="cs-row cs-task-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <RightIcon size={12} className="cs-chevron" />
          <bdi className="cs-path">{literal(from ? `${from} → ${path}` : path)}</bdi>
        </button>
        <FileTags {...file} />
        <span className="cs-actions">
          <LineCounts {...file} />
        </span>
      </header>
      {open && notes.length > 0 && <p className="cs-faint">{notes.join(' ')}</p>}
      {open &&
        findings.filter(({ line }) => !line).map((each, index) => <ReviewerFinding key={index} finding={each} />)}
      {open && page && <Rows path={path} rows={page.rows} comments={comments} findings={findings} />}
      {open && !page && !action.error && (
        <p className="cs-faint" style={{ height: expectedHeight }}>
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
}
