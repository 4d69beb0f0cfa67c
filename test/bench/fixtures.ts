// Long logs, written by the real host.
import { hold, type Reply } from '../rig/model.ts'
import type { Rig } from '../rig/rig.ts'
import type { Session } from '../rig/session.ts'

/** Resolves when the model is asked. `Session.idle` would list every session each time that it polls. */
async function prompt(session: Session, reply: Reply) {
  const step = hold(reply)
  step.release()
  await session.begin(step)
  await step.reached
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
