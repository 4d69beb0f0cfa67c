/** SIGHUP, SIGINT, SIGKILL and SIGTERM end a program from outside. */
const STOPPING_SIGNALS = [1, 2, 9, 15]

/** A shell, and bubblewrap too, exits with 128 plus the number of the signal that killed its child. */
export function isSignalExit(exitCode: number): boolean {
  return STOPPING_SIGNALS.includes(exitCode - 128)
}
