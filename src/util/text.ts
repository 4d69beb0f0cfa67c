const LONGEST_CHARACTER = 10_000

/** A segmenter takes 3 MB, and most texts are never cut. */
let segmenter: Intl.Segmenter | undefined

function graphemesOf(text: string): Intl.Segments {
  return (segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' })).segment(text)
}

/** Gives the longest start of `text` within `max` UTF-16 units that splits no character. */
export function head(text: string, max: number): string {
  if (text.length <= max) return text
  // Only the start is segmented, because segmenting copies its text and a boundary depends on just the next code point.
  return text.slice(0, graphemesOf(text.slice(0, max + 2)).containing(max)?.index ?? 0)
}

/** Gives the longest end of `text` within `max` UTF-16 units that splits no character. */
export function tail(text: string, max: number): string {
  if (text.length <= max) return text
  // Segmenting copies its text, so it gets only the end, with more before the cut than any real character has.
  const end = text.slice(-max - LONGEST_CHARACTER)
  const last = graphemesOf(end).containing(end.length - max - 1)
  return last ? end.slice(last.index + last.segment.length) : ''
}

export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${head(text, max - 1)}…`
}

export function clipBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text
  const room = new Uint8Array(maxBytes - Buffer.byteLength('…'))
  return `${head(text, new TextEncoder().encodeInto(text, room).read)}…`
}

/** Keeps the first 70% and the end, and says how much is missing between them. */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max) return text
  const gap = (missing: number): string => `\n[… ${missing} characters left out …]\n`
  const room = Math.max(0, max - gap(text.length).length)
  const start = head(text, Math.floor(room * 0.7))
  const end = tail(text, room - start.length)
  return start + gap(text.length - start.length - end.length) + end
}

export function oneLine(text: string, max: number): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), max)
}

/** Puts a text on one line with a mark for each line break, so that two commands cannot read as one. */
export function withBreaksMarked(text: string, max: number): string {
  const lines = text.split('\n').filter(line => line.trim())
  return oneLine(lines.join(' ⏎ '), max)
}

/** Gives one line of JSON in which no string can open or close a tag. A command's `&&` and `2>&1` stay as they are. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /<(?=[/!?\p{L}])|[\u0085\u2028\u2029]/gu,
    char => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Case does not count, nor does the width of a character or the way in which an accent is encoded. */
export function matches(query: string | undefined, ...fields: (string | undefined)[]): boolean {
  const fold = (text = ''): string => text.normalize('NFKC').toLowerCase()
  const wanted = fold(query).trim()
  return !wanted || fields.some(field => fold(field).includes(wanted))
}

export function isoTime(time: number): string {
  return new Date(time).toISOString()
}

/** Gives the time in this machine's zone, as in `2027-01-31 14:05:09`. */
export function localTime(time: number): string {
  return new Date(time).toLocaleString('sv')
}

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), byte => byte.toString(16).padStart(2, '0')).join('')
}

/** Gives US dollars to the cent, and a smaller amount to two digits. */
export function dollars(amount: number): string {
  const digits = amount > 0 && amount < 0.1 ? { maximumSignificantDigits: 2 } : {}
  return amount.toLocaleString('en', { style: 'currency', currency: 'USD', ...digits })
}

/** Gives a count with its English noun, whose plural ends in an s. */
export function counted(count: number, one: string): string {
  return `${count.toLocaleString('en')} ${one}${count === 1 ? '' : 's'}`
}
