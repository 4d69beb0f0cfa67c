// The programs that a rig's host has started.
import { execFileSync } from 'node:child_process'
import type { Rig } from './rig.ts'
import { until } from './until.ts'

function descendantsOf(root: number) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map(row => /^\s*(\d+)\s+(\d+)\s+(.*)$/.exec(row))
    .flatMap(match => (match ? [{ pid: Number(match[1]), parent: Number(match[2]), args: match[3] }] : []))
  const found = rows.filter(row => row.parent === root)
  for (const { pid } of found) found.push(...rows.filter(row => row.parent === pid))
  return found
}

function signalAll(programs: { pid: number }[], signal: NodeJS.Signals) {
  for (const { pid } of programs) {
    try {
      process.kill(pid, signal)
    } catch (error) {
      // A sandbox takes its programs with it.
      if (error.code !== 'ESRCH') throw error
    }
  }
}

/** Waits until the host runs this program, and then sends SIGTERM to it and its shells, as a shutdown would. */
export async function signalProgram(rig: Rig, args: string) {
  const started = () => descendantsOf(rig.dsh.process.pid)
  await until(`"${args}" to start`, () => started().some(row => row.args === args))
  signalAll(
    started().filter(row => row.args.includes(args)),
    'SIGTERM',
  )
}

/** Kills the host and every program that it has started, as a power cut would. */
export async function killWithChildren(rig: Rig) {
  const { pid } = rig.dsh.process
  process.kill(pid, 'SIGSTOP')
  signalAll(descendantsOf(pid), 'SIGKILL')
  await rig.dsh.stop('SIGKILL')
}
