// Where the rig keeps things on this machine, and how its set-up runs programs.
import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Holds Node, DSH and the homes of running tests. DSH's sandbox hides or opens the temporary folder, and inside
 * the clone a test would find this project's repository and packages, so the cache lies in neither.
 */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'dsh-coordination-suite')

export function fail(message) {
  console.error(message)
  process.exit(1)
}

export function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options })
  if (error?.code === 'ENOENT') fail(`This needs ${command}, which is not on PATH.`)
  if (status !== 0) fail(`"${command} ${args.join(' ')}" failed.`)
}
