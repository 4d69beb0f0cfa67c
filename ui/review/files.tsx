import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react'
import type { ThreadView } from '../../src/protocol/story.ts'
import type { Review, Subject } from '../../src/protocol/views.ts'
import { matches } from '../../src/util/text.ts'
import { useReviewCopy } from '../copy/review.ts'
import { CheckIcon, Input, SearchIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { LineCounts } from '../kit/amounts.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { literal } from '../kit/text.tsx'
import { useApp, useCopy, useRemembered } from '../state/app.ts'
import { call } from '../state/call.ts'
import type { Comments } from './comments.ts'
import { File, FileTags, type Remarks } from './file.tsx'
import { useKeys } from './keys.ts'

/** The files are shown this many at a time, so that no diff is too large for the page. */
const FILES_AT_ONCE = 50
const FILTER_FROM = 10

/** The two sides stand beside each other from this width of the window on. */
const ROOM_FOR_BOTH = '(min-width: 1400px)'
const ROOM_ON_REQUEST = '(min-width: 1000px)'

const NO_REMARKS: Remarks = { findings: [], threads: [] }

interface Props {
  readonly subject: Subject
  readonly review: Review
  readonly comments: Comments | undefined
  readonly threads: readonly ThreadView[] | undefined
  /** This stands at the start of the bar above the files. */
  readonly chooser: ReactNode
}

function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query])
  function subscribe(listener: () => void): () => void {
    list.addEventListener('change', listener)
    return () => list.removeEventListener('change', listener)
  }
  return useSyncExternalStore(subscribe, () => list.matches)
}

/** Findings and threads have the numbers of the whole work, so in one task's change they stand at the top of their file. */
function remarksOf(
  { reviewer, part, tasks }: Review,
  threads: readonly ThreadView[] = [],
): Map<string | undefined, Remarks> {
  const standing = reviewer?.findings.filter(({ fate }) => fate !== 'mended') ?? []
  const isOfTask = tasks.includes(part)
  const findings = isOfTask
    ? standing.flatMap(each => (each.task_id === part ? { ...each, line: undefined } : []))
    : standing
  const own = isOfTask ? threads.flatMap(each => (each.task === part ? { ...each, at: undefined } : [])) : threads
  const of = (path: string | undefined): Remarks => ({
    findings: findings.filter(each => each.path === path),
    threads: own.filter(each => each.path === path),
  })
  return new Map([...findings, ...own].map(({ path }) => [path, of(path)]))
}

/** Shows the list of changed files, and beside it each file's diff. */
export function Files({ subject, review, comments, threads, chooser }: Props): ReactNode {
  const { version, part, files: all, first } = review
  const more = useReviewCopy()
  const { page } = useApp()
  const { review: copy, board } = useCopy()
  const [query, setQuery] = useState('')
  const [start, setStart] = useState<number>()
  const diffs = useRef<HTMLDivElement>(null)
  const found = useMemo(
    () => all.filter(({ path, from, role }) => matches(query, path, from, role && copy.roles[role])),
    [all, query, copy],
  )
  const remarks = useMemo(() => remarksOf(review, threads), [review, threads])
  const diff = useMemo(() => ({ subject, version, part }), [subject, version, part])
  const [wish, setWish] = useRemembered<boolean | undefined>('side by side', undefined)
  const [isWide, hasRoom] = [useMedia(ROOM_FOR_BOTH), useMedia(ROOM_ON_REQUEST)]
  const isSplit = hasRoom && (wish ?? isWide)
  const [read, setRead] = useState(() => new Set(review.read))
  const [error, setError] = useState<unknown>()
  const onRead = useCallback(
    (path: string, isRead: boolean) => {
      const mark = (is: boolean): void =>
        setRead(before => new Set(is ? [...before, path] : [...before].filter(each => each !== path)))
      mark(isRead)
      setError(undefined)
      call(page, 'mark-read', { ...diff, path, isRead }).catch((failure: unknown) => [mark(!isRead), setError(failure)])
    },
    [page, diff],
  )
  const offset = start ?? 0
  const files = found.slice(offset, offset + FILES_AT_ONCE)
  useEffect(() => void (start !== undefined && diffs.current?.scrollIntoView()), [start])

  useKeys(diffs, (step, isToRemark) => {
    const isBeyond = (index: number): boolean => (step > 0 ? index >= offset + FILES_AT_ONCE : index < offset)
    const beyond = found.flatMap(({ path }, index) =>
      isBeyond(index) && (!isToRemark || remarks.has(path)) ? index : [],
    )
    const next = beyond.at(step > 0 ? 0 : -1)
    if (next !== undefined) setStart(next - (next % FILES_AT_ONCE))
  })

  const pager = found.length > FILES_AT_ONCE && (
    <div className="cs-row cs-wrap cs-pager">
      <span className="cs-faint cs-grow">{copy.range(offset + 1, offset + files.length, found.length)}</span>
      <ActionButton disabled={offset === 0} onClick={() => setStart(offset - FILES_AT_ONCE)}>
        {copy.previous}
      </ActionButton>
      <ActionButton disabled={offset + FILES_AT_ONCE >= found.length} onClick={() => setStart(offset + FILES_AT_ONCE)}>
        {copy.next}
      </ActionButton>
    </div>
  )
  return (
    <div className="cs-files">
      <div className="cs-row cs-wrap cs-files-bar">
        {chooser}
        <span className="cs-actions cs-wrap">
          <span className="cs-faint">
            {more.readCount(all.filter(({ path }) => read.has(path)).length, all.length)}
          </span>
          {hasRoom && (
            <label className="cs-read">
              <input type="checkbox" checked={isSplit} onChange={() => setWish(!isSplit)} />
              {more.sideBySide}
            </label>
          )}
        </span>
        <ErrorNote error={error} />
      </div>
      <nav className="cs-stack" aria-label={copy.fileList}>
        {all.length >= FILTER_FROM && (
          <Input
            className="cs-input"
            icon={<SearchIcon size={14} />}
            aria-label={copy.filter}
            placeholder={copy.filter}
            value={query}
            onChange={event => {
              setQuery(event.target.value)
              setStart(undefined)
            }}
          />
        )}
        <ul>
          {files.map((file, index) => {
            const [, folder = '', name = ''] = /^(.*\/)?(.*)$/s.exec(literal(file.path)) ?? []
            return (
              <li key={file.path}>
                <button
                  type="button"
                  className="cs-row cs-task-title"
                  title={folder + name}
                  onClick={() => diffs.current?.children[index]?.scrollIntoView()}
                >
                  <span className="cs-grow">
                    <bdi className="cs-name">{name}</bdi>
                    {folder && <bdi className="cs-faint cs-one-line">{folder}</bdi>}
                  </span>
                  {read.has(file.path) && <CheckIcon size={12} />}
                  <FileTags {...file} isBrief />
                  <LineCounts {...file} />
                </button>
              </li>
            )
          })}
        </ul>
        {pager}
        <p className="cs-faint cs-keys">{more.keys}</p>
      </nav>
      <div ref={diffs} className="cs-stack cs-diffs">
        {files.map(file => (
          <File
            key={file.path}
            file={file}
            first={file === all[0] ? first : undefined}
            {...{ diff, comments, isSplit, onRead }}
            {...(remarks.get(file.path) ?? NO_REMARKS)}
            isRead={read.has(file.path)}
          />
        ))}
        {files.length === 0 && <p className="cs-placeholder">{board.noMatch}</p>}
        {pager}
      </div>
    </div>
  )
}
