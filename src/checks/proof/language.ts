/** A language tells a proof how to rewrite its files. It works on text with plain line feeds, and parses nothing. */

/** A side on which there is no ordinary file has no text. */
export interface Versions {
  readonly path: string
  readonly before: string | undefined
  readonly after: string | undefined
}

export interface Language {
  readonly files: RegExp
  /** Gives a text that cannot be loaded or compiled, and that linters and formatters accept where that can be had. */
  readonly unloadable: (text: string) => string
  /**
   * Gives the old code with a stub that does nothing for each name that the new code adds, and those names. `sample` is
   * the text of one of the work's tests in this language, which shows the project's style.
   */
  readonly stubbed?: (
    versions: Versions,
    sample: string,
  ) => { readonly text: string; readonly names: readonly string[] }
  /** Says whether the work's tests lie inside this file, so that they would be taken away with the code. */
  readonly holdsTests?: (versions: Versions, changesTestFiles: boolean) => boolean
}

/** Gives the first group of each match. */
export function captured(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), match => match[1] ?? '')
}

/** Gives the name that each entry of a list such as `a, b as c` binds. */
export function boundIn(list: string): string[] {
  return list.split(',').flatMap(entry => /[\w$]+$/.exec(entry.trim())?.[0] ?? [])
}

/** Puts `lines` after what `head` matches at the start of the text. */
export function insertAfter(head: RegExp, text: string, lines: readonly string[]): string {
  const start = head.exec(text)?.[0] ?? ''
  return [...(start ? [start.replace(/\n$/, '')] : []), ...lines, text.slice(start.length)].join('\n')
}
