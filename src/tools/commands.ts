import type { Settings } from '../config.ts'
import type { Host, LiveSession } from '../host/port.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { isSubagent } from '../sessions/roles.ts'
import { Refusal } from '../util/errors.ts'
import type { Problems } from '../util/problems.ts'

interface Parts {
  readonly host: Host
  readonly ledger: Ledger
  readonly settings: () => Settings
  readonly problems: Problems
}

export interface Command {
  readonly name: string
  readonly feature: 'peers' | 'resume' | 'handoff'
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
    const { host, ledger, settings, problems } = this.parts
    const give = (session: LiveSession): void => {
      const execute = async (input: string): Promise<string> => {
        if (ledger.fault) throw new Refusal(ledger.fault)
        if (settings()[command.feature]) return command.run(session, input)
        throw new Refusal(`The ${command.feature} feature is off. Turn it on under Settings > Plugins.`)
      }
      if (isSubagent(session) || session.addCommand({ ...command, execute })) return
      problems.report(`Another plugin has the command /${command.name}, so ours is left out.`)
    }
    host.liveSessions().forEach(give)
    host.on('loaded', give)
  }
}
