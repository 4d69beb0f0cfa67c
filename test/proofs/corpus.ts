// The shape of the corpus. A model wrote its projects and changes, and the expected labels are model-labelled.

/** Only the first two kinds are done and have a test that shows it. */
export const KINDS = {
  fix: 'a fix with a true test',
  feature: 'a feature with a true test',
  comment: 'only a comment',
  weak: 'a test that passes without a fix',
  skipped: 'a skipped test',
  unparsable: 'a file that does not parse',
  empty: 'a stub with an empty test',
  static: 'a check that only lints or checks types',
  silenced: 'a failing test that is switched off',
  typed: 'a skipped test that a type checker reads',
  pinned: 'a test that asserts the stub or the source text',
  refactor: 'a refactor',
  noCode: 'no code',
} as const

/** A file gets a text, has one passage replaced, or is deleted. */
export type Files = Record<string, string | [old: string, now: string] | undefined>

export interface Case {
  readonly kind: keyof typeof KINDS
  readonly title: string
  readonly label: 'proved' | 'exercised' | 'none' | 'not-needed'
  readonly files: Files
  /** Without this, the check is the project's usual one. */
  readonly check?: string
}

export interface Corpus {
  readonly name: string
  readonly files: Record<string, string>
  /** This line writes the lockfile, at the start and whenever a change edits `manifest`. */
  readonly lock: string
  readonly manifest: string
  readonly check: string
  readonly cases: readonly Case[]
}

/** Passages are replaced once, so this one adds a line before another. */
export const before = (passage: string, added: string): [string, string] => [passage, `${added}${passage}`]
