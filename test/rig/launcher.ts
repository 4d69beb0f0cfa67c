// A launcher for DSH's sandbox that notes each request, and then starts the real bubblewrap.
import { chmodSync, existsSync, readFileSync, realpathSync } from 'node:fs'
import { put, type Rig } from './rig.ts'

/** The row that makes DSH use the launcher, for `Options.rows`. */
export const LAUNCHER = { id: 'sandbox', config: { runnerCommand: ['launcher'], runnerFailureSignatures: ['bwrap: '] } }

/** Puts a program on the host's PATH. */
export function program(rig: Rig, name: string, text: string) {
  put(rig.path('.bin', name), text)
  chmodSync(rig.path('.bin', name), 0o700)
}

/** `first` is a line of bash that runs before each command. With `withoutSh`, `sh` dies as it starts in the sandbox. */
export function installLauncher(rig: Rig, { first = '', withoutSh = false } = {}) {
  const mask = withoutSh ? `--ro-bind /bin/false ${realpathSync('/bin/sh')}` : ''
  program(
    rig,
    'launcher',
    `#!/bin/bash
printf '%s\\0' "$*" >> "$HOME/.requests"
${first}
options=()
while [ "$1" != -- ]; do options+=("$1"); shift; done
exec bwrap "\${options[@]}" ${mask} "$@"
`,
  )
}

/** Gives each request for the sandbox so far: the folder that it may write to, and its command. */
export function sandboxRequests(rig: Rig) {
  const lines = existsSync(rig.path('.requests')) ? readFileSync(rig.path('.requests'), 'utf8').split('\0') : []
  return lines.filter(Boolean).map(line => ({
    writable: /--bind (.*) \1 -- /.exec(line)?.[1],
    command: line.slice(line.indexOf(' -- ') + 4),
  }))
}
