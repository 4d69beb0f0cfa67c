// What scenes play on. Every model request waits until a scene answers it, so a scene reads from top to bottom.
// What is narrated is read back from the host: its logs, its cards and its questions.
import assert from 'node:assert/strict'
import { styleText } from 'node:util'
import type { Dsh } from '../rig/dsh.ts'
import { call, type Reply, say } from '../rig/model.ts'
import type { Rig } from '../rig/rig.ts'
import type { Mail, Session } from '../rig/session.ts'
import { until } from '../rig/until.ts'
import { createRepo, type Git } from './repo.ts'

const WORKSPACE = 'shop'
const NAME_WIDTH = 16
const TEXT_WIDTH = 90

export type Moment = 'plan' | 'continue' | 'board' | 'review'

export interface Scene {
  title: string
  play(stage: Stage): Promise<void>
}

function wrap(text: string) {
  const line = new RegExp(String.raw`\S.{0,${TEXT_WIDTH - 1}}(?=\s|$)|\S+`, 'g')
  return text.split('\n').flatMap(paragraph => paragraph.match(line) ?? [])
}

export function narrate(who: string, text: string, style: Parameters<typeof styleText>[0] = 'reset') {
  for (const [index, line] of wrap(text).entries()) {
    console.log(`  ${styleText('bold', (index === 0 ? who : '').padEnd(NAME_WIDTH))}${styleText(style, line)}`)
  }
}

function textOf(content: any[]): string {
  return content.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('\n')
}

export class Stage {
  /** The sessions that earlier scenes brought on, by role. */
  readonly cast: Record<string, Actor> = {}
  /** Runs git in the person's checkout. */
  readonly git: Git
  /** Runs at each moment that waits for the person, with the session concerned. The manual's pictures are taken here. */
  at = async (_moment: Moment, _actor: Actor) => {}
  #waiting = new Map<string, { host: Dsh; answer(reply: Reply): void }>()

  constructor(readonly rig: Rig) {
    this.git = createRepo(rig.path(WORKSPACE))
    rig.model.otherwise = ({ sessionId }) =>
      new Promise(answer => this.#waiting.set(sessionId, { host: rig.dsh, answer }))
  }

  /** The person starts a session in the sample repository. */
  async open(name: string, preset?: string) {
    return new Actor(this, name, await this.rig.session({ title: name, preset, workspace: WORKSPACE }))
  }

  /** A session that the plugin made. */
  adopt(name: string, sessionId: string) {
    return new Actor(this, name, this.rig.attach(sessionId))
  }

  /** Answers the session's next model request. One that a crashed host left behind does not count. */
  async answer({ name, session }: Actor, reply: Reply) {
    await until(`${name} to call its model`, () => this.#waiting.get(session.id)?.host === this.rig.dsh)
    this.#waiting.get(session.id).answer(reply)
    this.#waiting.delete(session.id)
  }

  /** From here on, the model has one answer for whoever writes on the page. */
  end() {
    this.rig.model.otherwise = say('The model of this demo is a script, and the script is over.')
  }
}

/** One session: the script speaks for its model and for the person in front of it. */
export class Actor {
  #mailSeen = new Set<string>()

  constructor(
    readonly stage: Stage,
    readonly name: string,
    readonly session: Session,
  ) {}

  /** The person writes in this session. */
  async hears(text: string) {
    const logged = await this.#next(
      'user/message',
      () => this.session.prompt(text),
      ({ source }) => source.kind === 'user',
    )
    narrate('Person', textOf(logged.content), 'cyan')
  }

  /** The person types a command in this session. Gives its answer. */
  async commands(line: string) {
    narrate('Person', line, 'cyan')
    const { kind, text } = await this.session.command(line)
    assert.equal(kind, 'success', text)
    narrate('', text)
    return text
  }

  /** The model ends its turn with this text. */
  async says(text: string) {
    await this.#next('turn/end', () => this.stage.answer(this, say(text)))
    narrate(this.name, textOf((await this.session.events('assistant/message')).at(-1).data.message.content))
  }

  /** The model calls a tool, and the person does `meanwhile`. Gives the result, which may be a refusal. */
  async tries(tool: string, args: object = {}, meanwhile?: () => Promise<unknown>) {
    const { message } = await this.#next('tool/result', async () => {
      const logged = await this.#next('tool/call', () => this.stage.answer(this, call(tool, args)))
      const { file_path, command, title, task_id } = JSON.parse(logged.arguments)
      narrate(this.name, `→ ${logged.name} ${file_path ?? command ?? title ?? task_id ?? ''}`.trim(), 'dim')
      await meanwhile?.()
    })
    return { text: textOf(message.content), refused: message.isError === true }
  }

  async uses(tool: string, args?: object, meanwhile?: () => Promise<unknown>) {
    const { text, refused } = await this.tries(tool, args, meanwhile)
    assert.ok(!refused, `${tool} failed for ${this.name}: ${text}`)
    return text
  }

  async edits(file_path: string, old_string: string, new_string: string) {
    await this.uses('read', { file_path })
    await this.uses('edit', { file_path, old_string, new_string })
  }

  /** Runs a command in the host's sandbox, and gives its exit code. */
  async runs(command: string) {
    const output = await this.uses('bash', { command, description: 'Run the tests' })
    const code = Number(/\[exit code: (\d+)\]\s*$/.exec(output)?.[1] ?? 0)
    const counts = output.match(/\b(?:pass|fail) \d+$/gm) ?? []
    narrate('', [...counts, `exit ${code}`].join(', '), code === 0 ? 'green' : 'red')
    return code
  }

  /** The person reads the approval card and allows the call. */
  async isAllowed(moment: Moment) {
    const card = await this.session.card()
    await this.stage.at(moment, this)
    narrate('Approval card', card.text, 'yellow')
    const { outcome } = await this.#next('approval/decided', card.allow)
    narrate('Person', `(${outcome})`, 'cyan')
  }

  /** Waits for the next of the plugin's messages of a kind to stand in the conversation. */
  async receives(kind: string): Promise<Mail> {
    const mail = await until(
      `${this.name} to receive a ${kind} message`,
      async () =>
        // A worktree's session is made only once its checkout is ready.
        (await this.session.row()) && (await this.session.mail(kind)).find(({ id }) => !this.#mailSeen.has(id)),
    )
    this.#mailSeen.add(mail.id)
    const [headline, ...rest] = mail.text.split('\n')
    // A brief stood on its approval card, and a check's output is long.
    const quoted = ['brief', 'check'].includes(kind) ? [] : rest.filter(line => line.startsWith('> '))
    narrate(this.name, [`← ${headline}`, ...quoted].join('\n'), 'magenta')
    return mail
  }

  /** The data of the first such event that the log gains after `act` began. */
  async #next(type: string, act: () => Promise<unknown>, wanted = (_data: any) => true) {
    const known = (await this.session.events(type)).length
    await act()
    const event = await until(`${type} in the log of ${this.name}`, async () =>
      (await this.session.events(type)).slice(known).find(({ data }) => wanted(data)),
    )
    return event.data
  }
}
