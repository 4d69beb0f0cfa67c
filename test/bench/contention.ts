// Eight sessions edit ten shared files, with the plugin and without.
//
// The set-up: 8 sessions make 400 seeded read-then-write edits on 10 files, one to three a turn, and retry when they
// are told to.
//
// The figures: from DSH's logs alone: writes to a file that another session had written in a turn that was still going
// on.
import assert from 'node:assert/strict'
import { contend } from '../rig/contention.ts'
import type { Measure } from './measure.ts'

export const contention: Measure = async start => {
  const guarded = await contend(await start())
  const bare = await contend(await start({ install: false }))
  assert.deepEqual([guarded.writes, bare.writes], [400, 400])
  const what = "of 400 edits, those to a file that another session's turn was changing"
  return [
    { what, value: guarded.intrusions, unit: 'edits', limit: 0 },
    { what: `${what}, without the plugin`, value: bare.intrusions, unit: 'edits' },
  ]
}
