import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import type { Review, Subject } from '../../src/protocol/views.ts'
import { matches } from '../../src/util/text.ts'
import { Input, SearchIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { LineCounts } from '../kit/amounts.tsx'
import { literal } from '../kit/text.tsx'
import { useApp, useCopy } from '../state/app.ts'
import { call } from '../state/call.ts'
import type { Comments } from './comments.ts'
import { File, FileTags } from './file.tsx'

/** The files are shown this many at a time, so that no diff is too large for the page. */
const FILES_AT_ONCE = 50
const FILTER_FROM = 10

interface Props {
  readonly subject: Subject
  readonly review: Review
  readonly comments: Comments | undefined
}

/** Shows the list of changed files, and beside it each file's diff. */
export function Files({ subject, review: { version, files: all, first, reviewer }, comments }: Props): ReactNode {
  const { page } = useApp()
  const { review: copy, board } = useCopy()
  const [query, setQuery] = useState('')
  const [start, setStart] = useState<number>()
  const diffs = useRef<HTMLDivElement>(null)
  const found = useMemo(
    () => all.filter(({ path, from, role }) => matches(query, path, from, role && copy.roles[role])),
    [all, query, copy],
  )
  const standing = reviewer?.findings.filter(({ fate }) => fate !== 'mended') ?? []
  const offset = start ?? 0
  const files = found.slice(offset, offset + FILES_AT_ONCE)
  useEffect(() => void (start !== undefined && diffs.current?.scrollIntoView()), [start])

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
                  <FileTags {...file} isBrief />
                  <LineCounts {...file} />
                </button>
              </li>
            )
          })}
        </ul>
        {pager}
      </nav>
      <div ref={diffs} className="cs-stack cs-diffs">
        {files.map(file => (
          <File
            key={file.path}
            file={file}
            first={file === all[0] ? first : undefined}
            load={(path, from) => call(page, 'diff', { subject, version, path, from })}
            comments={comments}
            findings={standing.filter(({ path }) => path === file.path)}
          />
        ))}
        {files.length === 0 && <p className="cs-placeholder">{board.noMatch}</p>}
        {pager}
      </div>
    </div>
  )
}
