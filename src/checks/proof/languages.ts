/** This table has what a proof knows of each language's source files. */
import { JAVASCRIPT } from './javascript.ts'
import type { Language } from './language.ts'
import { PYTHON } from './python.ts'

const doesNotCompile = (text: string): string => `) This file is unloadable.\n${text}`

const LANGUAGES: readonly Language[] = [
  JAVASCRIPT,
  PYTHON,
  { files: /\.(?:vue|svelte)$/, unloadable: () => '<script>\n) This file is unloadable.\n</script>\n' },
  { files: /\.(?:go|java|kt)$/, unloadable: doesNotCompile },
  {
    files: /\.rs$/,
    unloadable: doesNotCompile,
    holdsTests: ({ after }) => /#\[(?:cfg\(.*\btest\b|(?:\w+::)*(?:rs)?test\b)|^\s*\/\/[/!] *```/m.test(after ?? ''),
  },
]

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ files }) => files.test(path))
}
