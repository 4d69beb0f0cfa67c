/** Finds the sentences of a text that repeat somebody's own words. */

/** A shared run of this many words is a quotation. Two Chinese characters count as one word. */
const RUN_WORDS = 6

/** A whole message of fewer words than this is too common to be anybody's. */
const SHORTEST_MESSAGE = 3

function wordsIn(text: string): string[] {
  // A Chinese character is one entry and any other word is two, so that a run can begin at any character.
  const words = text.toLowerCase().match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? []
  return words.flatMap(word => (/\p{Script=Han}/u.test(word) ? word : [word, '']))
}

function runsIn(words: readonly string[], length: number): string[] {
  return words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(' '))
}

/** Gives a function that drops each sentence which shares a long run of words with one of the `sources`. */
export function withoutQuotes(sources: readonly string[]): (text: string) => string {
  const messages = sources.map(wordsIn).filter(({ length }) => length >= 2 * SHORTEST_MESSAGE)
  const lengthFor = ({ length }: readonly string[]): number => Math.min(length, 2 * RUN_WORDS)
  const runs = new Set(messages.flatMap(words => runsIn(words, lengthFor(words))))
  const lengths = [...new Set(messages.map(lengthFor))]
  const quotes = (words: readonly string[]): boolean =>
    lengths.some(length => runsIn(words, length).some(run => runs.has(run)))
  return text =>
    text
      .split(/(?<=[.!?]\s|[。！？\n])/)
      .filter(sentence => !quotes(wordsIn(sentence)))
      .join('')
}
