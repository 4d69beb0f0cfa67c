// One real `dsh web` process, driven as its page drives it.
import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { DSH, ROOT } from './install.ts'
import { until } from './until.ts'

export interface Launch {
  /** Its DSH_HOME. */
  home: string
  /** Its HOME and working directory. */
  userHome: string
  modelUrl: string
  port?: number
  env?: Record<string, string>
}

export const API_KEY = 'scripted-model-credential'

export class Dsh {
  url = ''
  /** All that it printed. */
  output = ''
  /** Approvals and questions that wait for the person. */
  readonly pending: any[] = []
  readonly exited: Promise<unknown>
  readonly process: ChildProcess

  constructor({ home, userHome, modelUrl, port = 0, env }: Launch) {
    this.process = spawn(process.execPath, [DSH, 'web', '--no-open', '--port', String(port)], {
      cwd: userHome,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        HOME: userHome,
        NODE_COMPILE_CACHE: join(ROOT, '.cache/compiled'),
        DSH_HOME: home,
        DSH_TELEMETRY_DISABLED: '1',
        DEEPSEEK_API_KEY: API_KEY,
        DEEPSEEK_BASE_URL: modelUrl,
        DEEPSEEK_SEARCH_BASE_URL: modelUrl,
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
    this.url = await until('DSH to print its address', () => {
      if (!this.alive) throw new Error(`DSH exited:\n${this.output}`)
      return /http:\/\/127\.0\.0\.1:\d+/.exec(this.output)?.[0]
    })
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/events.mux`)
    socket.addEventListener('message', ({ data }) => this.#frame(JSON.parse(data)))
    await once(socket, 'open')
    return this
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.process.kill(signal)
    await this.exited
  }

  async post(path: string, body: unknown): Promise<any> {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch(`${this.url}/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status} ${await response.text()}`)
    return response.json()
  }

  async rpc(method: string, payload: unknown = {}, channel = 'api') {
    const { result } = await this.post(`${channel}/${method}`, {
      type: 'client-request',
      rpcId: randomUUID(),
      method,
      payload,
    })
    if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
    return result.value
  }

  async respond(request, value) {
    this.#resolved(each => each === request)
    const result = { ok: true, value: { sessionId: request.sessionId, ...value } }
    const receipt = await this.post('api/respond', { type: 'client-response', rpcId: request.rpcId, result })
    if (!receipt.accepted) throw new Error(`DSH did not accept the answer: ${receipt.reason}`)
  }

  #frame({ rpcId, payload }) {
    if (payload.type.endsWith('/requested')) this.pending.push({ rpcId, ...payload })
    if (payload.type === 'approval/resolved') this.#resolved(each => each.approvalId === payload.approvalId)
    if (payload.type === 'question/resolved') this.#resolved(each => each.rpcId === payload.questionRpcId)
  }

  #resolved(match) {
    const index = this.pending.findIndex(match)
    if (index >= 0) this.pending.splice(index, 1)
  }
}
