// Long logs, made by repeating a turn that the real host wrote. DSH itself would need hours for 100,000 events.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { frameOf, logFileOf } from '../rig/logs.ts'
import { say } from '../rig/model.ts'
import { put, type Rig } from '../rig/rig.ts'
import { until } from '../rig/until.ts'

const STEPS = 10

/** The events of one turn as they would stand `times` turns later, with ids of their own. */
function repeated(turn: any[], times: number) {
  const ids = new Map<string, string>()
  const fresh = (id: string) => ids.get(id) ?? ids.set(id, randomUUID()).get(id)
  const later = (seq: number) => seq + times * turn.length
  const shift = (key: string, value: any) => {
    if (key === 'seq' || key === 'throughSeq') return later(value)
    if (key === 'sourceEventSeqs') return value.map(later)
    return key === 'turn' ? value + times : value
  }
  return turn
    .map(event => `${JSON.stringify(event, shift)}\n`)
    .join('')
    .replaceAll(/(?<=")(?:call_\d+|[\da-f]{8}-[\da-f-]{27})(?=")/g, fresh)
}

/** A stored session whose log has at least `events` events. Each step of its turns reads a file `calls` times. */
export async function sessionOf(rig: Rig, events: number, calls: number) {
  put(rig.path('project/notes.txt'), 'A line.\n'.repeat(STEPS * calls))
  const session = await rig.session({ title: `${events} events` })
  // A session's first turn logs more than the later ones.
  await session.turn('Hello.')
  const before = (await session.events()).length
  let offset = 0
  const read = () => ({ name: 'read', args: { file_path: 'notes.txt', offset: ++offset, limit: 1 } })
  const steps = Array.from({ length: STEPS }, () => ({ calls: Array.from({ length: calls }, read) }))
  await session.begin(...steps, say('The build passes again, and the change is small.'))
  await until('the turn to end', async () => (await session.endings()).length === 2, 300_000)
  const turn = (await session.events()).slice(before)

  await rig.restart('SIGTERM', () => {
    const file = logFileOf(rig, session.id)
    for (let times = 1; before + times * turn.length < events; times++)
      appendFileSync(file, frameOf(repeated(turn, times)))
  })
  assert.ok((await session.events('turn/end')).at(-1).seq + 1 >= events)
  return session
}
