import { unmetNeeds } from '../host/needs.ts'
import type { LiveSession } from '../host/port.ts'
import type { FeatureName } from '../protocol/names.ts'
import type { SessionParts } from '../sessions/parts.ts'
import { isSubagent } from '../sessions/roles.ts'
import { COMMAND_LABELS } from '../wording/commands.ts'
import { refusalFor } from '../wording/say.ts'
import type { Localized } from '../wording/voices.ts'

export interface SlashCommand {
  readonly name: keyof typeof COMMAND_LABELS
  /** A command that belongs to no feature always runs, even when there is no ledger. */
  readonly feature?: FeatureName
  run(session: LiveSession, input: string): Promise<Localized>
}

/**
 * This class adds the person's slash commands. A command whose feature is off stays and says so, because otherwise what
 * the person typed would go to the model as a prompt.
 */
export class SlashCommands {
  constructor(private readonly parts: Pick<SessionParts, 'host' | 'problems' | 'settings' | 'ledger'>) {}

  add(command: SlashCommand): void {
    const { host, problems } = this.parts
    const give = (session: LiveSession): void => {
      const execute = async (input: string): Promise<Localized> => {
        if (command.feature) this.#requireOn(command.feature)
        return command.run(session, input)
      }
      if (isSubagent(session) || session.addCommand({ name: command.name, ...COMMAND_LABELS[command.name], execute }))
        return
      problems.report(`Another plugin has the command /${command.name}, so ours is left out.`)
    }
    host.liveSessions().forEach(give)
    host.on('loaded', give)
  }

  #requireOn(feature: FeatureName): void {
    const { host, ledger, settings } = this.parts
    if (ledger.fault) throw refusalFor(ledger.fault)
    const members = unmetNeeds(feature, host)
    if (members.length > 0) throw refusalFor({ code: 'feature-unavailable', params: { feature, members } })
    if (!settings()[feature]) throw refusalFor({ code: 'feature-off', params: { feature } })
  }
}
