/** Reads the outcome that a worker states in a reply. The brief asks for it on the first line. */

const MARKS = String.raw`[\s*_\x60"“”[【\p{Extended_Pictographic}\uFE0F]*`
const KEY = '(?:(?:task|final|overall|current) )?status|(?:任务|任務|最终|最終|完成|当前|當前)?(?:状态|狀態)'
/** A word ends where no letter or digit of any script follows it. */
const WORD_END = String.raw`(?![\p{L}\p{N}]|[-/]\p{L})`

const DONE_WORDS =
  '(?:all |task )?(?:done|completed?|finished|success(?:ful)?|ok)(?: successfully)?|(?:任[务務])?(?:已[经經]?)?(?:全部|成功)?(?:完成|成功)了?'
const DECISION_WORDS = 'needs?[-_ ](?:a )?decision|(?:需要|等待|待)[你您]?(?:决策|决定|确认)'

/** The value is missing from a heading, which has no colon. */
const STATUS_LINE = new RegExp(
  `^[\\s>#+-]*(?:\\d+[.)] )?${MARKS}(${KEY})${MARKS}(?:(?:[:：=]|[-–—] |】[:：]?)${MARKS}(.*))?$`,
  'iu',
)
const BEFORE_STATUS = new RegExp(`(?<=\\D[.!?] |[。！？])(?=[*_[【]{0,3}(?:${KEY})[*_]{0,3}[:：】])`, 'iu')
/** A request for a decision begins a line or follows a tag, in any markup, and is not the subject of a sentence. */
const ASKS = new RegExp(
  `(?:^|>)\\P{L}{0,12}(?<key>(?:${KEY})\\P{L}{1,12})?(?<words>${DECISION_WORDS})(?![\\s*_\\x60"”]{0,12}\\p{L})`,
  'iu',
)
const BEGINS_AS_DONE = new RegExp(`^(?:${DONE_WORDS})`, 'iu')
/** Only a new sentence, or a remark that is set apart, can follow a status that plainly says done. */
const DONE = new RegExp(
  `^(?:${DONE_WORDS})(?: (?:${DONE_WORDS}))?${MARKS}(?:$|[.!。！](?!\\.)(?<next>.*)|(?:[,，;；:：(（–—|\\]】✅✔✓🎉]|- )(?<remark>.*))`,
  'iu',
)
const CONTRAST = /^\P{L}*(?:(?:but|except|however|(?:al)?though|unfortunately)\b|但|不过|可是|然而|除了)/iu
const RESERVATION =
  /\b(?:but|except|however|(?:al)?though|apart|almost|mostly|partial(?:ly)?|partly|not|incomplete|pending|waiting|blocked|(?<!\b(?:0|no|none) )fail(?:s|ed|ing)?|needs?[-_ ]decision|with (?:errors|failures))\b|但|不过|除了|部分|未|没|不了|失败|❌/i
const DECISION = new RegExp(`^(?:${DECISION_WORDS})`, 'iu')
const HALTED = new RegExp(`^(${DECISION_WORDS}|(?:blocked|failed)${WORD_END}|[已被]?阻塞|受阻|失败)`, 'iu')
const ROUTINE = new RegExp(
  `^(?:${DONE_WORDS}|${DECISION_WORDS})${WORD_END}${MARKS}(?:[.!。！,，;；:：–—|\\]】]|- )?\\s*`,
  'iu',
)
const LEADING_MARKS = new RegExp(`^[\\s#+-]*${MARKS}`, 'u')

/**
 * Text in a fence or a quotation, or that is indented, is something that the worker shows and not what it says. A
 * sentence that begins with a status counts as a line.
 */
function ownLines(reply: string): string[] {
  const [first = '', ...rest] = reply
    .trim()
    .replace(/^ {0,3}(```|~~~)[^\n]*\n[^]*?(?:^ {0,3}\1|(?![^]))/gm, (block, _, at) =>
      at === 0 ? block.replace(/^.*\n/, '') : '',
    )
    .split('\n')
    .map(line => line.trimEnd())
  const own = [first, ...rest.filter(line => line && !/^(?:\s{2}|\t|>)/.test(line))]
  return own.flatMap(line => line.split(BEFORE_STATUS))
}

/** A status is short. The patterns would take long over a line of thousands of marks. */
function statusIn(line: string): { key: string; value: string } | undefined {
  const [, key, value = ''] = STATUS_LINE.exec(line.slice(0, 200)) ?? []
  return key ? { key, value: value && value + line.slice(200) } : undefined
}

function isDone(value: string): boolean {
  const done = DONE.exec(value.slice(0, 1000))
  return done !== null && !RESERVATION.test(done.groups?.remark ?? '') && !CONTRAST.test(done.groups?.next ?? '')
}

function outcomeOf(value: string): string {
  if (isDone(value)) return 'done'
  return (HALTED.exec(value)?.[1] ?? value.slice(0, 200).replace(/[\s*_`"”.。]+$/, '')).toLowerCase() || 'unknown'
}

/**
 * A value may stand on the next line. Below the first line, a lower-case `status:` is taken for data. So is an unknown
 * value there that is a number, lies under a heading or in a numbered list, is introduced by a colon, describes a
 * current state, or is one plain word under a document's title.
 */
function statementAt(lines: readonly string[], index: number): string | undefined {
  const [line = '', before = '', after = ''] = [lines[index], lines[index - 1], lines[index + 1]]
  const status = statusIn(line)
  if (!status || (index > 0 && status.key === 'status')) return undefined
  const value = status.value || after.replace(LEADING_MARKS, '')
  const looksLikeData =
    !status.value ||
    /^\d{3}\b/.test(value) ||
    /^\d/.test(line) ||
    /[:：]$/.test(before) ||
    /^(?:current|当前|當前)/i.test(status.key) ||
    (index > 1 && before.startsWith('# ') && /^[a-z]+$/i.test(value) && !RESERVATION.test(value))
  return index === 0 || !looksLikeData || BEGINS_AS_DONE.test(value) || HALTED.test(value)
    ? outcomeOf(value)
    : undefined
}

/**
 * Gives `done`, or the worker's own word for any other outcome, or nothing where it states none. The first line counts,
 * and only the brief's own `Status: needs-decision` takes its "done" back. Without a status there, a statement that is
 * not "done" outweighs one that is.
 */
export function statedIn(reply: string): string | undefined {
  const lines = ownLines(reply)
  const [first, ...later] = lines.map((_, index) => statementAt(lines, index))
  const requests = lines.map(line => ASKS.exec(line.slice(0, 200))?.groups).filter(found => found !== undefined)
  if (first === 'done')
    return requests.some(({ key, words }) => key && words?.toLowerCase() === 'needs-decision')
      ? 'needs-decision'
      : first
  const halt = later.find(stated => stated && stated !== 'done')
  const request = requests.find(({ key }) => key || !later.includes('done'))
  return first ?? halt ?? request?.words?.toLowerCase() ?? later.find(Boolean)
}

/** Says whether an outcome is a request for a decision, and not some other status that is not "done". */
export function asksForDecision(stated: string): boolean {
  return DECISION.test(stated)
}

/** Says whether a reply that has no status opens as "Done." does, and asks nothing. An "OK" only acknowledges. */
export function opensAsDone(reply: string): boolean {
  const opening = (ownLines(reply)[0] ?? '').replace(LEADING_MARKS, '')
  return isDone(opening) && !/^ok/i.test(opening) && !/[?？]/.test(reply)
}

/** Takes the two statuses that a brief asks for out of a worker's words, and leaves all that it said besides. */
export function withoutStatus(words: string): string {
  const lines = words.split(/\r?\n/)
  const kept = lines.map(line => {
    const value = statusIn(line)?.value ?? ''
    return (isDone(value) || asksForDecision(value)) && ROUTINE.test(value) ? value.replace(ROUTINE, '') : line
  })
  return kept.join('\n').trim()
}
