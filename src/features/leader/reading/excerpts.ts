/** Cuts the lines that a Leader asks for out of files, within the room of one result. */
import { Refusal } from '../../../protocol/refusal.ts'
import type { Mask } from '../../../util/mask.ts'
import { clip, oneLine } from '../../../util/text.ts'
import { type FileText, readFiles, type Source } from './files.ts'

const ROOM_CHARS = 24_000
const LINE_CHARS = 1000

export interface Range {
  readonly path: string
  readonly from: number
  readonly to: number
}

export type Excerpt =
  | { readonly path: string; readonly lines: string; readonly text: string; readonly rest: string | undefined }
  | { readonly path: string; readonly error: string }

/** Reads `a.py:10-40`, and the other ways in which models write lines: `:10`, `:10-`, `:10:40`, `:10,40` and `#L10-L40`. */
export function rangeIn(asked: string): Range {
  const [, path = asked, from, dash, to] = /^(.+?)(?::|#L)(\d+)(?:([-–:,])L?(\d*))?$/s.exec(asked.trim()) ?? []
  if (!from) return { path: asked.trim(), from: 1, to: Infinity }
  const range = { path, from: Math.max(1, Number(from)), to: dash ? Number(to || Infinity) : Number(from) }
  if (range.to < range.from) throw new Refusal(`The range of "${oneLine(asked, 200)}" ends before it begins.`)
  return range
}

export function excerptOf({ path, from, to }: Range, file: FileText, room: number, mask: Mask): Excerpt {
  if ('withheld' in file) return { path, error: `It ${file.withheld}.` }
  const { length } = file.lines
  if (from > Math.max(1, length)) return { path, error: `It has only ${length} lines.` }
  const shown: string[] = []
  for (const line of file.lines.slice(from - 1, to)) {
    const text = clip(mask(line), LINE_CHARS)
    if ((room -= text.length + 1) < 0 && shown.length > 0) break
    shown.push(text)
  }
  const last = from + shown.length - 1
  const rest = last < Math.min(to, length) ? `${path}:${last + 1}-${to < length ? to : ''}` : undefined
  return { path, lines: length > 0 ? `${from}-${last} of ${length}` : 'none', text: shown.join('\n'), rest }
}

/** Short excerpts are cut first, so that the long ones share the room that those leave. */
export async function excerptsOf(source: Source, ranges: readonly Range[], mask: Mask): Promise<Excerpt[]> {
  const files = await readFiles(source, [...new Set(ranges.map(({ path }) => path))])
  const cut = (range: Range, room: number): Excerpt =>
    excerptOf(range, files.get(range.path) ?? { lines: [] }, room, mask)
  const sizeOf = (excerpt: Excerpt): number => ('text' in excerpt ? excerpt.text.length : 0)
  const bySize = ranges
    .map((range, index) => ({ range, index, size: sizeOf(cut(range, ROOM_CHARS)) }))
    .sort((a, b) => a.size - b.size)
  const excerpts: Excerpt[] = []
  let room = ROOM_CHARS
  for (const [done, { range, index }] of bySize.entries())
    room -= sizeOf((excerpts[index] = cut(range, room / (ranges.length - done))))
  return excerpts
}
