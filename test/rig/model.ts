// The only scripted part: a chat-completions server on loopback that plays given steps.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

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
}

export interface Reply {
  text?: string
  reasoning?: string
  calls?: { name: string; args: unknown }[]
  finish?: string
  /** An HTTP error in place of a reply. */
  status?: number
  promptTokens?: number
  /** Streams the text one character an event. */
  trickle?: boolean
  /** Leaves the stream open after the text. */
  stall?: boolean
}

export type Step = Reply | ((request: Request) => Reply | Promise<Reply>)

export const say = (text: string): Reply => ({ text })
export const call = (name: string, args: unknown = {}): Reply => ({ calls: [{ name, args }] })
export const bash = (command: string, more = {}) => call('bash', { command, description: 'Run a command', ...more })
export const write = (file_path: string, content: string) => call('write', { file_path, content })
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

export class Model {
  readonly requests: Request[] = []
  /** Answers a request that no script is waiting for. */
  otherwise: Step = say('Noted.')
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

  async #serve(incoming, response) {
    const at = performance.now()
    const body: any = await json(incoming)
    // A request without tools asks for a title.
    if (!body.tools) return this.#stream(response, say('Scripted session'))
    const sessionId = incoming.headers['x-deepseek-harness-session-id']
    const added = body.messages.slice(
      body.messages.findLastIndex(({ role }) => role === 'assistant' || role === 'system') + 1,
    )
    const textsOf = role => added.filter(message => message.role === role).map(message => message.content)
    const tools = body.tools.map(tool => tool.function.name)
    const request = {
      sessionId,
      body,
      at,
      tools,
      fresh: added.map(message => message.content).join('\n'),
      results: textsOf('tool'),
    }
    this.requests.push(request)

    // The notice of who else is at work has their titles, and a new session's title is its first prompt.
    const received = textsOf('user').filter(text => !text.startsWith('Other sessions are at work'))
    const cue = this.#cues.findIndex(({ marker }) => received.some(text => text.includes(marker)))
    if (cue >= 0)
      this.#scripts.set(sessionId, [...this.#cues.splice(cue, 1)[0].steps, ...(this.#scripts.get(sessionId) ?? [])])
    const step = this.#scripts.get(sessionId)?.shift() ?? this.otherwise
    this.#stream(response, typeof step === 'function' ? await step(request) : step)
  }

  #stream(response, { text, reasoning, calls, finish, status, promptTokens = 100, trickle, stall }: Reply) {
    if (status)
      return response.writeHead(status).end(JSON.stringify({ error: { message: text ?? 'Scripted failure' } }))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    const send = chunk => response.write(`data: ${JSON.stringify(chunk)}\n\n`)
    const delta = fields => send({ choices: [{ index: 0, delta: fields }] })
    if (reasoning) delta({ reasoning_content: reasoning })
    for (const content of text === undefined ? [] : trickle ? text : [text]) delta({ content })
    if (stall) return
    calls?.forEach(({ name, args }, index) => {
      delta({
        tool_calls: [{ index, id: `call_${++this.#callCount}`, function: { name, arguments: JSON.stringify(args) } }],
      })
    })
    const finish_reason = finish ?? (calls ? 'tool_calls' : 'stop')
    send({
      choices: [{ index: 0, delta: {}, finish_reason }],
      usage: { prompt_tokens: promptTokens, completion_tokens: 10 },
    })
    response.end('data: [DONE]\n\n')
  }
}
