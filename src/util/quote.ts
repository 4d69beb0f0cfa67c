/** Makes any text one word of a shell line. */

export function bashWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`
}

/** PowerShell also takes the typographic single quotes for quotes. */
export function powerShellWord(text: string): string {
  return `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`
}

/** A program on Windows gets one command line, and its C library cuts that into arguments by these rules. */
export function windowsArgument(text: string): string {
  return `"${text.replace(/(\\*)("|$)/g, (_all, slashes: string, quote: string) => slashes + slashes + (quote && '\\"'))}"`
}
