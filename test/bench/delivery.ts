// A peer message until the receiver's model request, against the person's prompt on a host without the plugin.
//
// The set-up: an idle, loaded receiver that has had a turn.
//
// The figures: from the sender's model reply with `send_agent_message` until the receiver's model request, by when the
// message is synced to disk. The baseline runs from your prompt until the model request, on a host without the plugin.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Session } from '../rig/session.ts'
import { Caller, type Measure, Samples } from './measure.ts'

const PAIRS = 8
/** A pair may exchange 10 messages a minute. */
const ROUNDS_A_PAIR = 6
/** For the writes that follow a turn, which would else be charged to the next sample. */
const SETTLE_MS = 60

let cues = 0

/** `send` gives the time at which it began. */
async function timeToModel(receiver: Session, send: (text: string) => Promise<number>) {
  const text = `Cue ${++cues}.`
  const arrived = Promise.withResolvers<number>()
  receiver.rig.model.on(text, ({ at }) => {
    arrived.resolve(at)
    return { text: 'Noted.' }
  })
  const [sentAt, at] = await Promise.all([send(text), arrived.promise])
  await receiver.idle()
  await sleep(SETTLE_MS)
  return at - sentAt
}

function timePrompt(session: Session) {
  return timeToModel(session, async text => {
    const sentAt = performance.now()
    await session.prompt(text)
    return sentAt
  })
}

export const delivery: Measure = async start => {
  const rig = await start()
  const bare = await start({ install: false })
  const samples = new Samples<'message' | 'prompt' | 'barePrompt'>()

  for (let pair = 0; pair < PAIRS; pair++) {
    const sender = await Caller.in(await rig.session())
    const receiver = await rig.session({ title: 'Receiver' })
    const alone = await bare.session({ title: 'Receiver' })
    // A session's first turn does more than the later ones.
    for (const session of [receiver, alone]) await timePrompt(session)
    const send = async (content: string) =>
      (await sender.call('send_agent_message', { to: receiver.id, content })).sentAt
    await samples.take(ROUNDS_A_PAIR, {
      message: () => timeToModel(receiver, send),
      prompt: () => timePrompt(receiver),
      barePrompt: () => timePrompt(alone),
    })
    sender.end()
  }

  return [
    {
      what: "a peer message / the person's prompt without the plugin",
      ...samples.compare('message', 'barePrompt'),
      limit: 2,
    },
    { what: "the person's prompt / without the plugin", ...samples.compare('prompt', 'barePrompt') },
  ]
}
