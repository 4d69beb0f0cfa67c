/** These pure rules say how much of an owner's edits is left when somebody else has changed the file. */
import { structuredPatch } from 'diff/lib/patch/create.js'
import { LRUCache } from 'lru-cache'

export type Survival = 'all' | 'some' | 'none'

/** An edit took the file from one text to another. A file that did not exist has an empty text. */
export interface Edit {
  readonly before: string
  readonly after: string
}

/** Larger files are not compared, so that DSH's one thread stays free. */
const MAX_TEXT_BYTES = 256_000
/** The search for lines that were wrapped anew reads at most this many characters. */
const MAX_SEARCHED = 20_000_000
/** A shorter line would be found inside other lines by chance. */
const FEWEST_TOKENS = 3

/** Two texts that differ in more lines than this are not compared passage by passage. */
const MAX_LINES_CHANGED = 1000

/** Formatters add and remove spaces, quotes, commas, semicolons and round brackets, so those do not count. */
const TOKEN = /[\p{L}\p{N}_]+|[^\s"'`,;()]/gu

/** Gives nothing for content that is binary or too large. */
export function textOf(content: Buffer | undefined, maxBytes = MAX_TEXT_BYTES): string | undefined {
  return content && content.length <= maxBytes && !content.includes(0) ? content.toString() : undefined
}

/** Each step on a file that has several owners compares the same earlier texts. */
const knownLines = new LRUCache<string, readonly string[]>({
  maxSize: 4 * MAX_TEXT_BYTES,
  sizeCalculation: (_lines, text) => text.length + 1,
  memoMethod: text => text.split('\n').flatMap(line => line.match(TOKEN)?.join(' ') ?? []),
})

function linesOf(text: string): readonly string[] {
  return knownLines.memo(text)
}

export function differOnlyInLayout(one: string, other: string): boolean {
  return linesOf(one).join(' ') === linesOf(other).join(' ')
}

/** Gives each line that an edit adds or removes, with its sign. */
function deltaOf({ before, after }: Edit, split: (text: string) => readonly string[]): Set<string> {
  const counts = new Map<string, number>()
  for (const line of split(after)) counts.set(line, (counts.get(line) ?? 0) + 1)
  for (const line of split(before)) counts.set(line, (counts.get(line) ?? 0) - 1)
  return new Set(counts.entries().flatMap(([line, count]) => (count === 0 ? [] : [`${Math.sign(count)} ${line}`])))
}

/** Says whether `other` adds or removes a line that `edit` does. A line without a word counts only if `edit` has no other. */
export function sharesLines(edit: Edit, other: Edit): boolean {
  const worded = (text: string): string[] => linesOf(text).filter(line => /[\p{L}\p{N}]/u.test(line))
  const split = deltaOf(edit, worded).size > 0 ? worded : (text: string): string[] => text.split(/\r?\n/)
  return !deltaOf(edit, split).isDisjointFrom(deltaOf(other, split))
}

/** Says whether `change` has new lines in a passage that `edits` did not touch, or may have. */
export function addsBeside(change: Edit, edits: readonly Edit[]): boolean {
  const [before, after] = [change.before, change.after].map(text => linesOf(text).join('\n').concat('\n'))
  const options = { context: 0, maxEditLength: MAX_LINES_CHANGED }
  const patch = structuredPatch('', '', before ?? '', after ?? '', undefined, undefined, options)
  const edited = new Set(edits.flatMap(edit => [...deltaOf(edit, linesOf)]))
  const isBeside = (lines: readonly string[]): boolean =>
    lines.some(line => line.startsWith('+') && line.length > 1 && !edited.has(`-1 ${line.slice(1)}`)) &&
    !lines.some(line => line.startsWith('-') && edited.has(`1 ${line.slice(1)}`))
  return patch?.hunks.some(({ lines }) => isBeside(lines)) ?? true
}

/** Gives a test for whether a line is among these, also where it was wrapped anew. */
function finderIn(lines: readonly string[]): (line: string) => boolean {
  const [set, whole] = [new Set(lines), ` ${lines.join(' ')} `]
  let searches = MAX_SEARCHED / whole.length
  return line =>
    set.has(line) || (line.split(' ').length >= FEWEST_TOKENS && searches-- > 0 && whole.includes(` ${line} `))
}

/** `previous` had the edits in it, as far as they had lasted, and `next` replaced it. */
export function survivalOf(edits: readonly Edit[], previous: string, next: string): Survival {
  const [previousLines, nextLines] = [linesOf(previous), linesOf(next)]
  if (differOnlyInLayout(previous, next)) return 'all'
  const [had, has] = [new Set(previousLines), new Set(nextLines)]
  const [wasThere, isStillThere] = [finderIn(previousLines), finderIn(nextLines)]

  const lasted = edits.flatMap(edit => {
    const [before, after] = [new Set(linesOf(edit.before)), new Set(linesOf(edit.after))]
    const added = [...after.difference(before)].filter(wasThere)
    const removed = [...before.difference(after).difference(had)]
    return [
      ...added.map(line => ({ isAdded: true, lasts: isStillThere(line) })),
      ...removed.map(line => ({ isAdded: false, lasts: !has.has(line) })),
    ]
  })
  if (lasted.every(({ lasts }) => lasts)) return 'all'
  // A line that the owner removed is also missing from any file that was written anew, which shows nothing.
  const telling = lasted.some(({ isAdded }) => isAdded) ? lasted.filter(({ isAdded }) => isAdded) : lasted
  return telling.some(({ lasts }) => lasts) ? 'some' : 'none'
}
