/** A claim's glob has `*`, `?`, `**` and `{a,b}`. Brackets are plain characters there, as in `app/[id]/page.tsx`. */
import { expand } from 'brace-expansion'

const MAX_ALTERNATIVES = 64

/** A usual glob takes a few hundred steps to expand, and this many take some milliseconds. */
const MAX_STEPS = 200_000

function hasAlternatives(text: string): boolean {
  return /\{[^{},]*,[^{}]*\}/.test(text)
}

export function hasWildcard(text: string): boolean {
  return /[*?]|\{[^}]*,/.test(text)
}

export function isBalanced(text: string): boolean {
  const inner = text.replace(/\{[^{}]*\}|\[[^[\]]*\]/g, '')
  return inner === text ? !/[{}[\]]/.test(text) : isBalanced(inner)
}

/** Expands braces as bash does. Returns `undefined` if the alternatives are too many, or cannot all be expanded. */
export function expandBraces(glob: string): string[] | undefined {
  const alternatives = expand(glob, { max: MAX_ALTERNATIVES + 1, maxLength: Infinity, maxSteps: MAX_STEPS })
  // At its limits the library does not fail: it cuts the list short, or leaves the remaining braces as they are.
  const isWhole = alternatives.length <= MAX_ALTERNATIVES && !alternatives.some(hasAlternatives)
  return isWhole ? [...new Set(alternatives)] : undefined
}

/** Whether some sequence fits both patterns, in which `star` stands for any run of items. */
function meet(
  one: readonly string[],
  other: readonly string[],
  star: string,
  fit: (a: string, b: string) => boolean,
): boolean {
  // `row[j]` says whether `one` from i on meets `other` from j on. `below[j]` says the same for i + 1.
  let below: boolean[] = []
  for (let i = one.length; i >= 0; i--) {
    const row: boolean[] = []
    for (let j = other.length; j >= 0; j--) {
      const [a, b] = [one[i], other[j]]
      if (a === star || b === star) row[j] = below[j] === true || row[j + 1] === true
      else if (a === undefined || b === undefined) row[j] = a === b
      else row[j] = below[j + 1] === true && fit(a, b)
    }
    below = row
  }
  return below[0] === true
}

/**
 * Says whether some path fits both globs, each split at its slashes. Glob libraries only match a glob against a path.
 */
export function globsMeet(one: readonly string[], other: readonly string[]): boolean {
  return meet(
    one,
    other,
    '**',
    (a, b) => a === b || meet([...a], [...b], '*', (x, y) => x === y || x === '?' || y === '?'),
  )
}

function inBrackets(brackets: string, character: string): boolean {
  const negated = /^\[[!^]/.test(brackets)
  const ranges = [...brackets.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)]
  return negated !== ranges.some(([, first = '', last = first]) => character >= first && character <= last)
}

/**
 * Says whether a shell's glob matches one name in a folder. To a shell, brackets are a choice and dot files are hidden.
 * Glob libraries compile to regular expressions, which take seconds for `*a*a*a*a*b` and one long name.
 */
export function shellMatches(pattern: string, name: string): boolean {
  if (name.startsWith('.') && !pattern.startsWith('.')) return false
  return meet(
    pattern.match(/\[[^\]]+\]|./gsu) ?? [],
    [...name],
    '*',
    (token, character) => token === character || token === '?' || (token.length > 2 && inBrackets(token, character)),
  )
}
