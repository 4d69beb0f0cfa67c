/** This file reads numbers as people type them, also with full-width characters. */

/** No number with groups of thousands begins with a 0, so `0,500` is left as it is, and is then asked about. */
const GROUPED = /^[1-9]\d{0,2}(?:(?:[,_ ]\d{3})+(?=(?:\.\d+)?(?: ?[km万亿])?$)|(?:\.\d{3}){2,}$)/i
const UNITS: Readonly<Record<string, number>> = { '': 1, k: 1e3, m: 1e6, 万: 1e4, 亿: 1e8 }

/** Takes the separators out of `1,440` and `1.500.000`. A share keeps its comma, which there is a decimal one. */
export function plainNumber(text: string, isShare = false): string {
  const plain = text.normalize('NFKC').replaceAll('。', '.').trim()
  return isShare ? plain : plain.replace(GROUPED, digits => digits.replace(/\D/g, ''))
}

/** Takes away the error of binary arithmetic, by which 33.3% would be 0.33299999999999996. */
export function rounded(value: number): number {
  return Number(value.toPrecision(14))
}

/** Reads a whole number, such as `1,500,000`, `1.5M` or `150万`. */
export function parseCount(text: string): number | undefined {
  const [, digits, unit = ''] = /^(\d+(?:\.\d+)?) ?([km万亿]?)$/.exec(plainNumber(text).toLowerCase()) ?? []
  const count = rounded(Number(digits) * (UNITS[unit] ?? 1))
  return Number.isSafeInteger(count) ? count : undefined
}

/** Reads US dollars, such as `$2.50`, `2,50` or `1,200 美元`. A comma before three digits parts thousands, but not after a 0. */
export function parseDollars(text: string): number | undefined {
  const bare = plainNumber(text, true).replace(/^(?:US)?\$ ?| ?(?:\$|USD|美元)$/gi, '')
  const digits = plainNumber(bare).replace(',', '.')
  return /^(?:\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : undefined
}
