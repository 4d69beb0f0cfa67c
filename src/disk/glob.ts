/** Globs have `*`, `?`, `**` and `{a,b}`. Brackets are plain characters, as in `app/[id]/page.tsx`. */

const MAX_ALTERNATIVES = 64

export function hasWildcard(text: string): boolean {
  return /[*?]|\{[^}]*,/.test(text)
}

export function isBalanced(text: string): boolean {
  const inner = text.replace(/\{[^{}]*\}|\[[^[\]]*\]/g, '')
  return inner === text ? !/[{}[\]]/.test(text) : isBalanced(inner)
}

/** In the order in which they are written. `undefined` when there would be too many. */
export function expandBraces(glob: string): string[] | undefined {
  const done: string[] = []
  const open = [glob]
  for (let next = open.pop(); next !== undefined; next = open.pop()) {
    const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(next) ?? []
    if (choices === undefined) done.push(next)
    else
      open.push(
        ...choices
          .split(',')
          .map(choice => `${before}${choice}${after}`)
          .reverse(),
      )
    if (done.length + open.length > MAX_ALTERNATIVES) return undefined
  }
  return [...new Set(done)]
}

/** Whether some sequence fits both patterns, in which `star` stands for any run of items. */
function meet(
  one: readonly string[],
  other: readonly string[],
  star: string,
  fit: (a: string, b: string) => boolean,
): boolean {
  // below[j] and row[j]: whether the rest of `one`, from the next item or this, meets `other` from j on.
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

/** Whether some path fits both globs, each given as its names. Libraries only match a glob against a path. */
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

/** Whether a shell takes `pattern` for this name in a folder. There brackets are a choice, and dot files are hidden. */
export function shellMatches(pattern: string, name: string): boolean {
  if (name.startsWith('.') && !pattern.startsWith('.')) return false
  return meet(
    pattern.match(/\[[^\]]+\]|./gsu) ?? [],
    [...name],
    '*',
    (token, character) => token === character || token === '?' || (token.length > 2 && inBrackets(token, character)),
  )
}
