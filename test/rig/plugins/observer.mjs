// A plugin that answers a test's questions about its host, on a loopback port that it prints. A question loads
// no session, whereas reading one as DSH's page does would. Only `unloadAll`, for use between tests, changes anything.
import { EventEmitter, once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** A question that waits is answered after this long at the latest, so that its test can time out. */
const PATIENCE_MS = 1000

export function apply(ctx) {
  const happenings = new EventEmitter().setMaxListeners(0)
  const next = name => once(happenings, name, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {})
  ctx.on('agent/status', ({ agent }) => void happenings.emit(`${agent.id} status`))
  ctx.on('session/event', ({ id }, { type }) => void happenings.emit(`${id} ${type}`))

  const questions = {
    running: id => ctx.get('agents').get(id)?.status === 'running',
    loaded: id => ctx.get('agents').get(id) !== undefined,
    workspaces: () =>
      ctx
        .get('workspaceRegistry')
        .list()
        .map(({ id, title, path }) => ({ id, title, path })),
    unloadAll: () => Promise.all([...ctx.get('agentLoop').ownership.liveAgents].map(unload => unload())),
    async events(id, type) {
      const observation = await ctx.get('sessionQuery').observeSession(id, { projectionMode: 'none' })
      const events = observation.events.filter(event => !type || event.type === type)
      observation[Symbol.dispose]()
      return events
    },
    /** Says whether the session is idle, after waiting for a running one to change its status. */
    async becomesIdle(id) {
      if (questions.running(id)) await next(`${id} status`)
      return !questions.running(id)
    },
    /** Gives the number of events of this type in the session's log, after waiting for it to differ from `known`. */
    async count(id, type, known) {
      const logged = next(`${id} ${type}`)
      const now = async () => (await questions.events(id, type)).length
      if ((await now()) === known) await logged
      return now()
    },
  }

  // A test that fails shows what its host printed, and a turn that failed is often why.
  ctx.on('session/event', ({ id }, { type, data }) => {
    if (type === 'turn/end' && data.reason.kind === 'error')
      console.log(`A turn of ${id} failed: ${data.reason.error.message}`)
  })

  const server = createServer(async (request, response) => {
    try {
      const [name, ...args] = await json(request)
      response.end(JSON.stringify(await questions[name](...args)))
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  })
  server.unref().listen(0, '127.0.0.1', () => console.log(`observer port ${server.address().port}`))
  ctx.effect(() => () => void server.close())
}
