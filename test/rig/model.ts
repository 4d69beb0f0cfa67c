// The only scripted part: a server on loopback that speaks the Messages protocol and plays given steps.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

export interface Request {
  sessionId: string
  body: any
  /** When it arrived, by `performance.now()`. */
  at: number
  tools: string[]
  /** What was added since the model last spoke: prompts, mail and tool results. */
  fresh: string
  /** The results of the model's last tool calls. */
  results: string[]
  /** What the model answered, once it has. */
  reply?: Reply
}

export interface Reply {
  text?: string
  reasoning?: string
  calls?: { name: string; args: unknown }[]
  /** The stop reason, such as `max_tokens`. */
  finish?: string
  /** An HTTP error in place of a reply. */
  status?: number
  /** The seconds that go into the error's `Retry-After` header. */
  retryAfter?: number
  promptTokens?: number
  cachedTokens?: number
  /** Streams the text one character an event. */
  trickle?: boolean
  /** Leaves the stream open after the text. */
  stall?: boolean
  /** Closes the stream after the text, before the reply has ended. */
  cut?: boolean
  /** Waits this long before each piece of the text. */
  pauseMs?: number
}

export type Step = Reply | ((request: Request) => Reply | Promise<Reply>)

export const say = (text: string): Reply => ({ text })
export const call = (name: string, args: unknown = {}): Reply => ({ calls: [{ name, args }] })
export const bash = (command: string, more = {}) => call('bash', { command, description: 'Run a command', ...more })
export const write = (file_path: string, content: string) => call('write', { file_path, content })
/** A program for the `ptc` preset, which makes these calls in turn and returns their results. */
export const runCode = (...replies: Reply[]) => {
  const calls = replies
    .flatMap(reply => reply.calls)
    .map(({ name, args }) => `await tools.${name}(${JSON.stringify(args)})`)
  return call('run_code', { description: 'Use tools', code: `return [${calls.join(', ')}]` })
}
export const ask = (question: string) => call('ask_user_question', { questions: [{ id: 'q', question }] })
export const subagent = (prompt: string) => call('subagent', { description: 'Help', prompt })

/** A step that keeps its session busy until it is released. */
export function hold(reply: Reply = say('Released.')) {
  const reached = Promise.withResolvers<Request>()
  const released = Promise.withResolvers<void>()
  const step = async (request: Request) => {
    reached.resolve(request)
    await released.promise
    return reply
  }
  return Object.assign(step, { reached: reached.promise, release: released.resolve })
}

const textOf = (block): string => block.text ?? block.content?.map(textOf).join('\n') ?? ''

const NOTED = say('Noted.')

export class Model {
  readonly requests: Request[] = []
  /** Answers a request that no script is waiting for. */
  otherwise: Step = NOTED
  url = ''
  #cues: { marker: string; steps: Step[] }[] = []
  #scripts = new Map<string, Step[]>()
  #callCount = 0
  #server = createServer(
    (request, response) => void this.#serve(request, response).catch(error => response.destroy(error)),
  )

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.#server.address() as any).port}`
    return this
  }

  stop() {
    this.#server.closeAllConnections()
    this.#server.close()
  }

  /** The first session to receive `marker` in a prompt or in mail plays these steps, one a request. */
  on(marker: string, ...steps: Step[]) {
    this.#cues.push({ marker, steps })
  }

  /** Drops the steps that sessions have not played yet. */
  forget() {
    this.#scripts.clear()
  }

  /** Drops all that it was told and asked. */
  reset() {
    this.forget()
    this.#cues = []
    this.requests.length = 0
    this.otherwise = NOTED
  }

  async #serve(incoming, response) {
    const at = performance.now()
    const body: any = await json(incoming)
    // A request without tools asks for a title.
    if (!body.tools) return this.#stream(response, say('Scripted session'))
    const sessionId = incoming.headers['x-deepseek-harness-session-id']
    const added = body.messages
      .slice(body.messages.findLastIndex(({ role }) => role === 'assistant') + 1)
      .flatMap(({ role, content }) => (role === 'user' ? content : []))
    const textsOf = type => added.filter(block => block.type === type).map(textOf)
    const tools = body.tools.map(tool => tool.name)
    const request: Request = {
      sessionId,
      body,
      at,
      tools,
      fresh: added.map(textOf).join('\n'),
      results: textsOf('tool_result'),
    }
    this.requests.push(request)

    // The notice of who else is at work has their titles, and a new session's title is its first prompt.
    const received = textsOf('text').filter(text => !text.startsWith('Other sessions are at work'))
    const cue = this.#cues.findIndex(({ marker }) => received.some(text => text.includes(marker)))
    if (cue >= 0)
      this.#scripts.set(sessionId, [...this.#cues.splice(cue, 1)[0].steps, ...(this.#scripts.get(sessionId) ?? [])])
    const step = this.#scripts.get(sessionId)?.shift() ?? this.otherwise
    request.reply = typeof step === 'function' ? await step(request) : step
    await this.#stream(response, request.reply)
  }

  async #stream(response, reply: Reply) {
    const { text, reasoning, calls, finish, status, retryAfter, promptTokens = 100, cachedTokens } = reply
    const { trickle, stall, cut, pauseMs } = reply
    if (status) {
      const error = JSON.stringify({ error: { message: text ?? 'Scripted failure' } })
      return response.writeHead(status, retryAfter ? { 'retry-after': retryAfter } : {}).end(error)
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    const send = (type: string, fields = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
    let blocks = 0
    const block = async (content_block: object, deltas: object[], leftOpen = false) => {
      const index = blocks++
      send('content_block_start', { index, content_block })
      for (const delta of deltas) {
        if (pauseMs) await sleep(pauseMs)
        send('content_block_delta', { index, delta })
      }
      if (!leftOpen) send('content_block_stop', { index })
    }
    send('message_start', { message: { usage: { input_tokens: promptTokens, cache_read_input_tokens: cachedTokens } } })
    if (reasoning) await block({ type: 'thinking', thinking: '' }, [{ type: 'thinking_delta', thinking: reasoning }])
    if (text !== undefined) {
      const deltas = (trickle ? [...text] : [text]).map(piece => ({ type: 'text_delta', text: piece }))
      await block({ type: 'text', text: '' }, deltas, stall || cut)
    }
    if (cut) response.end()
    if (stall || cut) return
    for (const { name, args } of calls ?? []) {
      await block({ type: 'tool_use', id: `call_${++this.#callCount}`, name, input: {} }, [
        { type: 'input_json_delta', partial_json: JSON.stringify(args) },
      ])
    }
    send('message_delta', {
      delta: { stop_reason: finish ?? (calls ? 'tool_use' : 'end_turn') },
      usage: { output_tokens: 10 },
    })
    send('message_stop')
    response.end()
  }
}
