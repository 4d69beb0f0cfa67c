/** Rust keeps unit tests inside the file that they test, in a module that is marked `#[cfg(test)]`. */

const TEST_MODULE = /^#\[cfg\(test\)\]\s*(?:#\[.*\]\s*)*(?:pub(?:\(\w+\))? )?mod (\w+)\s*([{;])/gm

/** A brace counts only outside a comment, a raw string, a string and a character. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"[^"\\]*(?:\\[^][^"\\]*)*"|'(?:\\.[^']{0,9}|[^\\'])'|[{}]/g

/** Gives the length of the text up to the brace that closes an open block. */
function blockLength(text: string): number {
  let depth = 1
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    depth += Number(token === '{') - Number(token === '}')
    if (depth === 0) return index + 1
  }
  return text.length
}

/** Gives the whole text of each test module, by its name. */
function testModulesIn(source: string): Map<string, string> {
  return new Map(
    Array.from(source.matchAll(TEST_MODULE), ({ 0: head, 1: name = '', 2: opening, index }) => {
      const body = source.slice(index + head.length)
      return [name, head + (opening === '{' ? body.slice(0, blockLength(body)) : '')]
    }),
  )
}

/** Gives the new code with the old test modules, or nothing if those are unchanged. A new module stays. */
export function rustAsItWas(before: string, after: string): string | undefined {
  const now = testModulesIn(after)
  let text = after
  for (const [name, old] of testModulesIn(before)) {
    const present = now.get(name)
    text = present === undefined ? `${text}\n${old}` : text.replace(present, () => old)
  }
  return text === after ? undefined : text
}
