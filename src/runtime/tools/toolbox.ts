import type { Dispose } from '../../host/port.ts'
import type { GatedCall, Verdict } from '../../sessions/calls.ts'
import type { Facts } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { isTopLevel } from '../../sessions/roles.ts'
import { messageOf } from '../../util/errors.ts'
import { toModel } from '../../wording/say.ts'
import type { Tool } from './tool.ts'

interface Offer {
  readonly tools: readonly Tool[]
  readonly to: (facts: Facts) => boolean
  /** If this is true, these tools replace another plugin's tools of the same name. */
  readonly overrides: boolean
}

type Given = Map<string, { tool: Tool; remove: Dispose }>

/**
 * The toolbox gives each session the tools that are meant for it. They are registered on the session and not globally,
 * so no other session can call them and no later plugin can collide with their names. A subagent is shown its parent's
 * tools but may not call them, since a different list would cost it the provider's cache.
 */
export class Toolbox {
  readonly #offers = new Set<Offer>()
  readonly #given = new Map<string, { preset: string | undefined; tools: Given }>()
  readonly #namesTaken = new Set<string>()

  constructor(private readonly parts: Pick<SessionParts, 'host' | 'problems' | 'ledger' | 'reader' | 'callerOf'>) {
    const { host, reader } = parts
    host.on('unloaded', session => this.#given.delete(session.id))
    // The reader also announces a session that has just loaded. Until its first turn, the person can still change its
    // preset.
    reader.onChange(({ header, preset }) => {
      const given = this.#given.get(header.id)
      if (!given || given.preset !== preset) this.refresh(header.id)
    })
  }

  offer(offer: Offer): Dispose {
    const refreshAll = (): void => this.parts.host.liveSessions().forEach(session => this.refresh(session.id))
    this.#offers.add(offer)
    refreshAll()
    return () => {
      this.#offers.delete(offer)
      refreshAll()
    }
  }

  has(sessionId: string, name: string): boolean {
    return this.#given.get(sessionId)?.tools.has(name) === true
  }

  /** This is the gate's rule for the plugin's own tools. Any error in it denies the call. */
  async review({ tool: name, args, caller }: GatedCall): Promise<Verdict | undefined> {
    const tool = this.#given.get(caller.session.id)?.tools.get(name)?.tool
    if (!tool) return undefined
    const { fault } = this.parts.ledger
    if (fault) return { kind: 'deny', reason: toModel(fault) }
    if (!isTopLevel(caller.facts)) {
      const reason = `Only a top-level session may call ${name}. Leave this to the session that you work for.`
      return { kind: 'deny', reason }
    }
    return tool.review(args, caller).catch((error: unknown) => ({ kind: 'deny', reason: messageOf(error) }))
  }

  refresh(sessionId: string): void {
    const session = this.parts.host.live(sessionId)
    if (!session) return
    const facts = this.parts.reader.of(session)
    const wanted = [...this.#offers]
      .filter(offer => offer.to(facts))
      .flatMap(offer => offer.tools.filter(tool => offer.overrides || this.#isFree(tool.name)))
    const tools: Given = this.#given.get(sessionId)?.tools ?? new Map()
    this.#given.set(sessionId, { preset: facts.preset, tools })

    for (const [name, { tool, remove }] of tools) {
      if (wanted.includes(tool)) continue
      tools.delete(name)
      remove()
    }
    for (const tool of wanted.filter(each => !tools.has(each.name))) {
      const remove = this.parts.problems.attempt(`Adding the tool ${tool.name}`, () =>
        session.addTool({ ...tool, execute: (args, signal) => tool.run(args, this.parts.callerOf(session), signal) }),
      )
      if (remove) tools.set(tool.name, { tool, remove })
    }
  }

  #isFree(name: string): boolean {
    if (!this.parts.host.hasGlobalTool(name)) return true
    if (!this.#namesTaken.has(name)) {
      this.#namesTaken.add(name)
      this.parts.problems.report(
        `Another plugin has a tool named ${name}, so ours is left out. ` +
          'Remove that plugin (dsh-cross-session-agent and dsh-agent-message use these names), or turn this feature off.',
      )
    }
    return false
  }
}
