/** Makes any text one word of a shell line. */

export function bashWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`
}

/** PowerShell also takes the typographic single quotes for quotes. */
export function powerShellWord(text: string): string {
  return `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`
}
