/** Reads the outcome that a worker states in a reply. The brief asks for it on the first line. */

const MARKS = String.raw`[\s*_\x60"“”\p{Extended_Pictographic}\uFE0F]*`
const KEY = '(?:(?:task|final|overall) )?status|(?:任务|任務|最终|最終|完成)?(?:状态|狀態)'
/** A word ends where no letter or digit of any script follows it. */
const WORD_END = String.raw`(?![\p{L}\p{N}]|[-/]\p{L})`

const DONE_WORDS =
  '(?:all |task )?(?:done|completed?|finished|success(?:ful)?|ok)(?: successfully)?|(?:任[务務])?(?:已[经經]?)?(?:全部|成功)?(?:完成|成功)了?'
const DECISION_WORDS = 'needs?[-_ ](?:a )?decision|(?:需要|等待|待)(?:决策|决定|确认)'

/** The value is missing from a heading, which has no colon. */
const STATUS_LINE = new RegExp(`^[\\s>#+-]*${MARKS}(${KEY})${MARKS}(?:(?:[:：=]|[-–—] )${MARKS}(.*))?$`, 'iu')
const BEGINS_AS_DONE = new RegExp(`^(?:${DONE_WORDS})`, 'iu')
/** Only a new sentence, or a remark that is set apart, can follow a status that plainly says done. */
const DONE = new RegExp(`^(?:${DONE_WORDS})${MARKS}(?:$|[.!。！](?!\\.)|(?:[,，;；:：(（–—]|- )(?<remark>.*))`, 'iu')
const RESERVATION =
  /\b(?:but|except|however|(?:al)?though|apart|almost|mostly|partial(?:ly)?|partly|not|pending|blocked|failed|failing|with (?:errors|failures))\b|但|不过|除了|部分|未|没|不了|失败/i
const HALTED = new RegExp(`^(${DECISION_WORDS}|(?:blocked|failed)${WORD_END}|[已被]?阻塞|受阻|失败)`, 'iu')
const ROUTINE = new RegExp(
  `^(?:${DONE_WORDS}|${DECISION_WORDS})${WORD_END}${MARKS}(?:[.!。！,，;；:：–—]|- )?\\s*`,
  'iu',
)
const LEADING_MARKS = new RegExp(`^[\\s#+-]*${MARKS}`, 'u')

/** Text in a fence or a quotation, or that is indented, is something that the worker shows and not what it says. */
function ownLines(reply: string): string[] {
  const [first = '', ...rest] = reply
    .trim()
    .replace(/^ {0,3}(```|~~~)[^\n]*\n[^]*?(?:^ {0,3}\1|(?![^]))/gm, (block, _, at) =>
      at === 0 ? block.replace(/^.*\n/, '') : '',
    )
    .split('\n')
    .map(line => line.trimEnd())
  return [first, ...rest.filter(line => line && !/^(?:\s{2}|\t|>)/.test(line))]
}

/** A status is short. The patterns would take long over a line of thousands of marks. */
function statusIn(line: string): { key: string; value: string } | undefined {
  const [, key, value = ''] = STATUS_LINE.exec(line.slice(0, 200)) ?? []
  return key ? { key, value: value && value + line.slice(200) } : undefined
}

function outcomeOf(value: string): string {
  const done = DONE.exec(value)
  if (done && !RESERVATION.test(done.groups?.remark ?? '')) return 'done'
  return (HALTED.exec(value)?.[1] ?? value.slice(0, 200).replace(/[\s*_`"”.。]+$/, '')).toLowerCase() || 'unknown'
}

/**
 * Gives `done`, or the worker's own word for any other outcome, or nothing where it states none. The first statement
 * counts, and its value may stand on the next line. Below the first line, a lower-case `status:` is taken for data. So
 * is an unknown value there that is a number, lies under a heading or is introduced by a colon.
 */
export function statedIn(reply: string): string | undefined {
  const lines = ownLines(reply)
  for (const [index, line] of lines.entries()) {
    const status = statusIn(line)
    if (!status || (index > 0 && status.key === 'status')) continue
    const value = status.value || (lines[index + 1] ?? '').replace(LEADING_MARKS, '')
    const looksLikeData = !status.value || /^\d{3}\b/.test(value) || /[:：]$/.test(lines[index - 1] ?? '')
    if (index === 0 || !looksLikeData || BEGINS_AS_DONE.test(value) || HALTED.test(value)) return outcomeOf(value)
  }
  return undefined
}

/** Takes the two statuses that a brief asks for out of a worker's words, and leaves all that it said besides. */
export function withoutStatus(words: string): string {
  const lines = words.split(/\r?\n/)
  const kept = lines.map(line => {
    const value = statusIn(line)?.value ?? ''
    return ROUTINE.test(value) ? value.replace(ROUTINE, '') : line
  })
  return kept.join('\n').trim()
}
