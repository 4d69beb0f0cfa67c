/** Reads the outcome that a worker states in a reply. The brief asks for it on the first line. */

const STATUS_LINE = /^([\s>*_#`+-]*)(status|状态|狀態)[\s*_`]*[:：][\s*_`"“]*(.*)$/i
const DONE =
  /^(?:\p{Extended_Pictographic}\uFE0F?\s*)?(?:(?:done|completed?|finished|success(?:ful)?|ok)\b|已?完成|成功)/iu
const HALTED =
  /^(?:\p{Extended_Pictographic}\uFE0F?\s*)?(blocked\b|needs?[-_ ](?:a )?decision\b|failed\b|[已被]?阻塞|受阻|失败|(?:需要|等待|待)(?:决策|决定|确认))/iu

/** Text in a fence or a quotation, or that is indented, is something that the worker shows and not what it says. */
function ownLines(reply: string): string[] {
  const [first = '', ...rest] = reply
    .trim()
    .replace(/^ {0,3}(```|~~~)[^\n]*\n[^]*?(?:^ {0,3}\1|(?![^]))/gm, (block, _, at) =>
      at === 0 ? block.replace(/^.*\n/, '') : '',
    )
    .split('\n')
  return [first, ...rest.filter(line => !/^(?:\s{2}|\t|>)/.test(line))]
}

/**
 * Gives `done`, or the worker's own word for any other outcome, or nothing where it states none. The first statement
 * counts. Below the first line, a lower-case `status:` or an unknown value is taken for data.
 */
export function statedIn(reply: string): string | undefined {
  for (const [index, line] of ownLines(reply).entries()) {
    const [, , key, value = ''] = STATUS_LINE.exec(line.trimEnd()) ?? []
    if (!key || (index > 0 && key === 'status')) continue
    if (DONE.test(value)) return 'done'
    const stated = HALTED.exec(value)?.[1] ?? (index === 0 ? value.replace(/[\s*_`"”.。]+$/, '') : '')
    if (stated) return stated.toLowerCase()
  }
  return undefined
}
