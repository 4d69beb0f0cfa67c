// A plugin that answers a test's questions about its host, on a loopback port that it prints. A question loads
// no session, whereas reading one as DSH's page does would. Only `unloadAll`, for use between tests, changes anything.
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

export function apply(ctx) {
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
