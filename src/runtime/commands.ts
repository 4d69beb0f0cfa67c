import { type FeatureName, whyUnavailable } from '../host/needs.ts'
import type { LiveSession } from '../host/port.ts'
import { Refusal } from '../protocol/refusal.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { isSubagent } from '../sessions/roles.ts'

type Parts = Pick<SessionParts, 'host' | 'problems' | 'settings' | 'ledger'>

export interface Command {
  readonly name: string
  /** Without one, the command always runs, even when there is no ledger. */
  readonly feature?: FeatureName
  readonly description: string
  readonly hint?: string
  run(session: LiveSession, input: string): Promise<string>
}

/**
 * The person's slash commands. One whose feature is off stays, and says so: without it, what the person
 * typed would go to the model as a prompt.
 */
export class Commands {
  constructor(private readonly parts: Parts) {}

  add(command: Command): void {
    const { host, problems } = this.parts
    const give = (session: LiveSession): void => {
      const execute = async (input: string): Promise<string> => {
        if (command.feature) this.#requireOn(command.feature)
        return command.run(session, input)
      }
      if (isSubagent(session) || session.addCommand({ ...command, execute })) return
      problems.report(`Another plugin has the command /${command.name}, so ours is left out.`)
    }
    host.liveSessions().forEach(give)
    host.on('loaded', give)
  }

  #requireOn(feature: FeatureName): void {
    const { host, ledger, settings } = this.parts
    if (ledger.fault) throw new Refusal(ledger.fault)
    const why = whyUnavailable(feature, host)
    if (why) throw new Refusal(`The ${feature} feature is off, because ${why}.`)
    if (!settings()[feature])
      throw new Refusal(`The ${feature} feature is off. Turn it on under Plugins > Coordination.`)
  }
}
