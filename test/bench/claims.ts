// A write and a shell command while another session holds 1,000 claims, against the same calls without the plugin.
//
// The set-up: a session in mid-turn holds 1,000 files.
//
// The figures: a `write` of a new file, and a `bash` call that redirects into one, in another session (192 samples).
import assert from 'node:assert/strict'
import type { Rig } from '../rig/rig.ts'
import { Caller, compareHosts, type Measure, type ToolCall } from './measure.ts'

const [CLAIMS, CLAIMS_A_CALL] = [1000, 200]
/** As many as stay within the 50 live sessions that the plugin is sized for. */
const CONVERSATIONS = 48

let files = 0
const CALLS: Record<string, () => ToolCall> = {
  write: () => ['write', { file_path: `mine/file-${++files}.ts`, content: 'export {}\n' }],
  bash: () => ['bash', { command: `echo done > out-${++files}.txt`, description: 'Run a command' }],
}

/** Both hosts get a session in mid-turn, and on one it holds the claims. */
export async function occupy(rig: Rig, claims: number) {
  const holder = await Caller.in(await rig.session())
  for (let taken = 0; taken < claims; taken += CLAIMS_A_CALL) {
    const paths = Array.from({ length: CLAIMS_A_CALL }, (_, n) => `theirs/part-${n % 20}/file-${taken + n}.ts`)
    await holder.call('claim_files', { paths, purpose: 'A large change' })
  }
  return holder
}

export const claims: Measure = async start => {
  const rows = []
  for (const [tool, next] of Object.entries(CALLS)) {
    const rigs = [await start(), await start({ install: false })]
    await occupy(rigs[0], CLAIMS)
    await occupy(rigs[1], 0)
    const medians = await compareHosts(side => rigs[side].session(), next, CONVERSATIONS)
    assert.equal(rigs[0].ledger().claims.length, CLAIMS)
    rows.push({ what: `${tool} beside 1,000 claims / without the plugin`, ...medians, limit: 1.1 })
    for (const rig of rigs) await rig.dsh.stop()
  }
  return rows
}
