// Kills a host at each durable write of an action in turn.
import { rmSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { Rig } from './rig.ts'
import { until } from './until.ts'

export interface Trial {
  /** Begins what is to be cut off. */
  act(): Promise<unknown>
  /** Whether it has run to its end, judged without asking the host. */
  done(): unknown
  /** Runs on the restarted host. */
  check(): Promise<void>
}

const PRELOAD = `--import ${pathToFileURL(`${import.meta.dirname}/crash-preload.mjs`)}`

/** Runs a new trial for the 1st, the 2nd, … write, until one gets to its end. Returns how many were cut off. */
export async function killAtEachWrite(rig: Rig, prepare: (write: number) => Promise<Trial>, every = 1) {
  const CRASH_FILE = rig.path('crash-at')
  const restart = async () => {
    await rig.dsh.stop('SIGKILL')
    rmSync(CRASH_FILE, { force: true })
    rig.model.forget()
    await rig.start({ env: { NODE_OPTIONS: PRELOAD, CRASH_FILE } })
  }
  await restart()
  for (let write = every; ; write += every) {
    const trial = await prepare(write)
    writeFileSync(CRASH_FILE, String(write))
    // The request itself may die with the host.
    void trial.act().catch(() => {})
    await until('the kill or the end', () => !rig.dsh.alive || trial.done())
    const survived = rig.dsh.alive
    await restart()
    await trial.check().catch(cause => {
      throw new Error(`After a kill at write ${write}: ${cause.message}`, { cause })
    })
    if (survived) return write / every - 1
  }
}

/** Presses Continue wherever it is offered, until `settled` holds. */
export function continueUntil<T>(rig: Rig, what: string, settled: () => Promise<T>, timeoutMs?: number) {
  return until(
    what,
    async () => {
      for (const line of rig.ledger()?.lines.filter(each => each.interrupted) ?? []) {
        await rig.dsh.action('continue', { sessionId: line.sessions.at(-1) })
      }
      const { mail = [], lines = [] } = rig.ledger() ?? {}
      // A notice about a session's changes on disk waits for that session's next turn.
      const due = mail.filter(({ summary }) => !summary?.code?.startsWith('notice-work-'))
      return due.length === 0 && !lines.some(line => line.unsettled || line.interrupted || line.moving) && settled()
    },
    timeoutMs,
  )
}
