// Large histories, written by the real host.
import { hold, type Reply, say } from '../rig/model.ts'
import type { Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'
import { until } from '../rig/until.ts'

const AT_ONCE = 4

/** Resolves when the model is asked. `Session.idle` would list every session each time that it polls. */
async function prompt(session: Session, reply: Reply) {
  const step = hold(reply)
  step.release()
  await session.begin(step)
  await step.reached
}

/** Sessions of one workspace, each with a title and a finished turn. A restart makes them stored ones. */
export async function manySessions(rig: Rig, count: number) {
  let made = 0
  const work = async () => {
    while (made < count) {
      await prompt(await rig.session({ title: `Look into the failing build, number ${++made}` }), say('It is fixed.'))
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  await until('every turn to end', async () => (await rig.dsh.rpc('session.list')).items.every(item => !item.running))
}

/** A session whose log has at least `events` events. Its replies are streamed, one event a character. */
export async function sessionOf(rig: Rig, events: number, replyChars: number) {
  const session = await rig.session({ title: `${events} events` })
  const text = ''.padEnd(replyChars, 'The build passes again, and the change is small. ')
  for (let logged = 0; logged < events;) {
    await prompt(session, { text, trickle: true })
    await session.idle()
    logged = (await session.rpc('history', { maxMessages: 1 })).events.at(-1).event.seq + 1
  }
  return session
}
