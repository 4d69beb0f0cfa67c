// One real `dsh web` process, driven as its page drives it.
import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { type IncomingMessage, request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { withoutRows } from './doctor.ts'
import { dshCommand } from './install.ts'
import { type Lean, LEAN_ENV, NODE_FLAGS, ROWS_OFF } from './lean.ts'
import { CACHE } from './machine.mjs'
import { until } from './until.ts'

export interface Launch {
  /** Its DSH_HOME. */
  home: string
  /** Its HOME and working directory. */
  userHome: string
  modelUrl: string
  port?: number
  lean?: Lean | false
  env?: Record<string, string>
}

export const API_KEY = 'scripted-model-credential'

const OBSERVER = [{ insert: [{ id: 'observer', name: join(import.meta.dirname, 'plugins/observer.mjs') }] }]

/** The tests make tens of thousands of requests, and `fetch` costs three times what `node:http` does. */
async function post(url: string, body: unknown, cookie = ''): Promise<any> {
  const sent = request(url, { method: 'POST', headers: { 'content-type': 'application/json', cookie } })
  let response: IncomingMessage
  try {
    ;[response] = await once(sent.end(JSON.stringify(body)), 'response')
  } catch (error) {
    // A server may close an idle connection just as a request takes it.
    if (sent.reusedSocket && error.code === 'ECONNRESET') return post(url, body, cookie)
    throw error
  }
  // A connection that breaks from here on fails the reading of the answer.
  sent.on('error', () => {})
  const answer = await text(response)
  if (response.statusCode !== 200) throw new Error(`${url}: HTTP ${response.statusCode} ${answer}`)
  return JSON.parse(answer)
}

export class Dsh {
  url = ''
  /** The address that DSH prints. Opening it signs a browser in. */
  loginUrl = ''
  /** The header that every request needs. */
  cookie = ''
  /** All that it printed. */
  output = ''
  /** Approvals and questions that wait for the person, each as `{ event, eventId, agentId, request }`. */
  readonly pending: any[] = []
  readonly exited: Promise<unknown>
  readonly process: ChildProcess
  #clientId = ''
  #observerUrl = ''

  constructor({ home, userHome, modelUrl, port = 0, lean, env }: Launch) {
    const patch = join(userHome, '.observer.yml')
    writeFileSync(patch, JSON.stringify([...OBSERVER, ...withoutRows(...(lean ? ROWS_OFF[lean] : []))]))
    const args = ['web', '--patch', patch, '--no-open', '--port', String(port)]
    this.process = spawn(...dshCommand(args, lean ? NODE_FLAGS : []), {
      cwd: userHome,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        HOME: userHome,
        NODE_COMPILE_CACHE: join(CACHE, 'compiled'),
        DSH_HOME: home,
        DSH_TELEMETRY_DISABLED: '1',
        DEEPSEEK_API_KEY: API_KEY,
        DEEPSEEK_BASE_URL: modelUrl,
        DEEPSEEK_SEARCH_BASE_URL: modelUrl,
        ...(lean && LEAN_ENV),
        ...env,
      },
    })
    const kill = () => this.process.kill('SIGKILL')
    process.on('exit', kill)
    this.exited = once(this.process, 'exit').finally(() => process.off('exit', kill))
    for (const stream of [this.process.stdout, this.process.stderr]) stream.on('data', data => (this.output += data))
  }

  get alive() {
    return this.process.exitCode === null && this.process.signalCode === null
  }

  async ready() {
    this.loginUrl = await this.#printed(/(http:\/\/127\.0\.0\.1:\d+\S*)\s/)
    this.#observerUrl = `http://127.0.0.1:${await this.#printed(/observer port (\d+)\s/)}`
    this.url = new URL(this.loginUrl).origin
    const login = await fetch(this.loginUrl, { redirect: 'manual' })
    this.cookie = login.headers
      .getSetCookie()
      .map(each => each.split(';')[0])
      .join('; ')

    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/remote.mux`, {
      headers: { cookie: this.cookie },
    })
    socket.addEventListener('message', ({ data }) => this.#take(JSON.parse(data).value ?? {}))
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'open', streamId: randomUUID(), endpoint: '$events', payload: { args: {} } }))
    await until("DSH's events", () => this.#clientId)
    return this
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.process.kill(signal)
    await this.exited
  }

  post(path: string, body: unknown) {
    return post(`${this.url}/${path}`, body, this.cookie)
  }

  /** Calls a method of DSH's API, such as `session/create`, with its arguments by name. */
  async rpc(method: string, args: unknown = {}) {
    const call = { type: 'client-request', rpcId: randomUUID(), method, payload: { args } }
    const { result } = await this.post(`api/${method}`, call)
    if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
    return result.value
  }

  /** Calls the plugin as its page does. Gives `{ ok, value }` or `{ ok, error }`. */
  action(action: string, payload: unknown = {}) {
    return this.post('api/coordination-suite/call', { action, payload })
  }

  /** Asks one of the questions of `plugins/observer.mjs`. */
  observe(...question: unknown[]) {
    return post(this.#observerUrl, question)
  }

  /** Answers one of `pending`. */
  respond({ eventId }, value: unknown) {
    this.#forget(eventId)
    return this.rpc('$events/result', { clientId: this.#clientId, eventId, outcome: { kind: 'result', value } })
  }

  #printed(pattern: RegExp) {
    const probe = () => {
      if (!this.alive) throw new Error(`DSH exited:\n${this.output}`)
      return pattern.exec(this.output)?.[1]
    }
    return until('DSH to print its address', probe, 90_000)
  }

  #take(item) {
    if (item.type === 'ready') this.#clientId = item.clientId
    if (item.type === 'waterfall') this.pending.push(item)
    if (item.type === 'cancel') this.#forget(item.eventId)
  }

  #forget(eventId: string) {
    const index = this.pending.findIndex(each => each.eventId === eventId)
    if (index >= 0) this.pending.splice(index, 1)
  }
}
