// One session, as the person and the scripted model use it.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { call, hold, type Reply, type Request, say, type Step } from './model.ts'
import type { Rig } from './rig.ts'
import { until } from './until.ts'

let prompts = 0

export interface Mail {
  id: string
  kind: string
  text: string
  source: unknown
}

/** The value of a `name: {…}` line that the plugin put into mail. */
export function field(mail: Pick<Mail, 'text'>, name: string) {
  return JSON.parse(new RegExp(`^${name}: (.*)$`, 'm').exec(mail.text)[1])
}

export class Session {
  constructor(
    readonly rig: Rig,
    readonly id: string,
  ) {}

  rpc(method: string, payload = {}) {
    return this.rig.dsh.rpc(`session/${method}`, { request: { sessionId: this.id, ...payload } })
  }

  get requests(): Request[] {
    return this.rig.model.requests.filter(request => request.sessionId === this.id)
  }

  /** The person sends a message. */
  prompt(text: string, mode: 'queue' | 'steer' = 'queue') {
    return this.rpc('prompt', { requestId: randomUUID(), mode, content: [{ type: 'text', text }] })
  }

  /** The person types a slash command. */
  async command(line: string): Promise<{ kind: string; text: string }> {
    return (await this.rig.dsh.rpc('commands/execute', { agentId: this.id, line, submittedAttachments: [] }))?.result
  }

  /** The person opens the session, which loads it and starts no turn. */
  open() {
    return this.rig.dsh.rpc('commands/list', { agentId: this.id })
  }

  archive() {
    return this.rig.dsh.rpc('workspace/archiveSession', { request: { sessionId: this.id, stopActivity: true } })
  }

  unarchive() {
    return this.rig.dsh.rpc('workspace/unarchiveSession', { request: { sessionId: this.id } })
  }

  /** Starts a turn in which the model plays `steps`. */
  async begin(...steps: Step[]) {
    const marker = `Step ${++prompts}.`
    this.rig.model.on(marker, ...steps)
    await this.prompt(marker)
  }

  /** The person writes `text`, and the model plays `steps` to the end of the turn. */
  async turn(text: string, ...steps: Step[]) {
    if (steps.length > 0) this.rig.model.on(text, ...steps)
    await this.prompt(text)
    await this.idle()
  }

  /** Starts a turn that lasts until it is released. */
  async busy(reply?: Reply) {
    const held = hold(reply)
    await this.begin(held)
    await held.reached
    return held
  }

  /** The model ends an attempt's turn with this. A worker whose task is to stay open needs another. */
  closing = 'Done.'

  /** The model calls a tool. Gives the result as the model reads it, once the turn is over. */
  async attempt(tool: string, args: unknown = {}): Promise<string> {
    let result: string | undefined
    await this.begin(call(tool, args), request => {
      ;[result] = request.results
      return say(this.closing)
    })
    await until(`the result of ${tool}`, () => result !== undefined)
    await this.idle()
    return result
  }

  async call(tool: string, args: unknown = {}) {
    const result = await this.attempt(tool, args)
    assert.doesNotMatch(result, /^Error/)
    return JSON.parse(result)
  }

  async refused(tool: string, args: unknown = {}) {
    const result = await this.attempt(tool, args)
    assert.match(result, /^Error: /)
    return result
  }

  /** The names of the tools that the model is shown. */
  async tools() {
    await this.begin(say('Done.'))
    await this.idle()
    return this.requests.at(-1).tools
  }

  /** Its row in the page's session list. */
  async row() {
    return (await this.rig.sessions()).find(item => item.sessionId === this.id)
  }

  async idle() {
    await until(`${this.id} to be idle`, () => this.rig.dsh.observe('becomesIdle', this.id))
  }

  /** Waits until `probe` gives something truthy. It asks again whenever a message has entered the conversation. */
  untilMessage<T>(what: string, probe: () => Promise<T>, timeoutMs?: number) {
    let known: number | undefined
    const afterNews = async () => {
      known = await this.rig.dsh.observe('count', this.id, 'user/message', known)
      return probe()
    }
    return until(what, afterNews, timeoutMs)
  }

  /** Its log, read without loading it. */
  events(type?: string): Promise<any[]> {
    return this.rig.dsh.observe('events', this.id, type)
  }

  async endings(): Promise<string[]> {
    return (await this.events('turn/end')).map(event => event.data.reason.kind)
  }

  /** The plugin's messages that stand in its conversation. Notices of who is at work come only when asked for. */
  async mail(kind?: string): Promise<Mail[]> {
    return (await this.events('user/message'))
      .filter(({ data }) => data.source.kind === 'plugin:dsh-coordination-suite')
      .map(({ data }) => ({
        id: data.id,
        kind: data.id.split('-')[0],
        text: data.content[0].text,
        source: data.source,
      }))
      .filter(mail => (kind ? mail.kind === kind : mail.kind !== 'presence'))
  }

  /** Waits until it has taken `count` messages of a kind and is idle again, and gives all of that kind. */
  async received(kind: string, count = 1, timeoutMs?: number) {
    await this.untilMessage(
      `${count} ${kind} in ${this.id}`,
      async () => (await this.mail(kind)).length >= count,
      timeoutMs,
    )
    await this.idle()
    return this.mail(kind)
  }

  /** Waits until `count` notices that wake nobody are waiting for its next turn, and gives all of those. */
  unread(count = 1): Promise<{ text: string }[]> {
    return until(`${count} unread in ${this.id}`, () => {
      const waiting = this.rig.ledger().mail.filter(({ to, mode }) => to === this.id && mode === 'inject')
      return waiting.length >= count && waiting
    })
  }

  /** The ids that wait in the host's queue, replayed from the log. */
  async queue(): Promise<string[]> {
    const lists = { 'next-step': [], 'next-turn': [] }
    for (const { data } of await this.events('agent/inbox/spliced')) {
      lists[data.target].splice(data.start, data.removedCount ?? 0, ...data.inserted.map(message => message.id))
    }
    return Object.values(lists).flat()
  }

  /** The approval card that the person sees next. */
  async card() {
    const pending = await this.#pending('approval/request')
    const decide = outcome => () => this.rig.dsh.respond(pending, outcome)
    return {
      text: pending.request.reason as string,
      tool: pending.request.toolName,
      allow: decide('allowed-once'),
      reject: decide('rejected'),
    }
  }

  async question() {
    const pending = await this.#pending('user-questions/request')
    const { questions } = pending.request
    const answer = (custom: string) =>
      this.rig.dsh.respond(pending, { answers: questions.map(({ id }) => ({ id, selected: [], custom })) })
    return { text: questions[0].question as string, answer }
  }

  #pending(event: string) {
    return until(`${event} in ${this.id}`, () =>
      this.rig.dsh.pending.find(each => each.event === event && each.agentId === this.id),
    )
  }
}
