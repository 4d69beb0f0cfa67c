// The host's memory, and the cost of a step, with 5 and with 50 live sessions, against the same without the plugin.
//
// The set-up: each session reads and writes a 7 kB file in each of three turns, and is then left in mid-turn.
//
// The figures: memory after a full garbage collection, and a trivial call in one more session (16 samples).
import { read } from '../rig/claims.ts'
import { WEIGHABLE, weigh } from '../rig/memory.ts'
import { say, write } from '../rig/model.ts'
import { put, type Rig } from '../rig/rig.ts'
import { Caller, compareHosts, type Measure, type Row } from './measure.ts'

const TURNS = 3
const SOURCE = 'export const total = items.reduce((sum, item) => sum + item.price, 0)\n'.repeat(100)
let files = 0

/** A session that reads and writes a file in each of its turns, and is then left in mid-turn. */
async function addWorker(rig: Rig) {
  const session = await rig.session({ title: 'At work' })
  for (let turn = 0; turn < TURNS; turn++) {
    await session.turn(`Change ${++files}.`, read('source.ts'), write(`copy-${files}.ts`, SOURCE), say('Changed.'))
  }
  await Caller.in(session)
}

export const live: Measure = async start => {
  const rigs = [await start({ env: WEIGHABLE }), await start({ env: WEIGHABLE, install: false })]
  for (const rig of rigs) put(rig.path('project', 'source.ts'), SOURCE)
  const rows: Row[] = []
  let sessions = 0
  for (const size of [5, 50]) {
    for (; sessions < size; sessions++) await Promise.all(rigs.map(addWorker))
    const [plugin, bare] = await Promise.all(rigs.map(rig => weigh(rig.dsh)))
    const at = `at ${size} live sessions / without the plugin`
    const limit = size === 50 ? 1.1 : undefined
    rows.push(
      { what: `resident memory ${at}`, value: plugin.rss, baseline: bare.rss, unit: 'MB', limit },
      { what: `heap in use ${at}`, value: plugin.heap, baseline: bare.heap, unit: 'MB' },
      {
        what: `job_list ${at}`,
        ...(await compareHosts(
          side => rigs[side].session(),
          () => ['job_list'],
          4,
        )),
      },
    )
  }
  return rows
}
