/** This class registers the plugin's slash commands in one session. DSH takes their texts in one language only. */
import { explain } from '../wording/say.ts'
import type { Access } from './access.ts'
import type { Dispose, HostCommand } from './port.ts'
import type { Agent } from './services.ts'

export class AgentCommands {
  readonly #registered = new Map<HostCommand, Dispose | undefined>()

  constructor(
    private readonly access: Access,
    private readonly agent: Agent,
  ) {}

  add(command: HostCommand): boolean {
    if (this.access.members.find('commands.find')?.find(this.agent, command.name)) return false
    this.#register(command)
    return true
  }

  /** Registers each command again, in the language that the person now reads. */
  translate(): void {
    for (const [command, dispose] of this.#registered) {
      dispose?.()
      this.#register(command)
    }
  }

  /** The commands belong to the agent, which outlives the plugin, so the plugin takes them away when it stops. */
  removeAll(): void {
    for (const dispose of this.#registered.values()) dispose?.()
    this.#registered.clear()
  }

  #register(command: HostCommand): void {
    const { members, language } = this.access
    const { name, description, hint, execute } = command
    const dispose = members.find('commands.register', this.agent.ctx)?.register({
      name,
      description: description[language.get()],
      ...(hint && { input: { hint: hint[language.get()] } }),
      handler: ({ rawInput }: { rawInput: string }) =>
        execute(rawInput.trim()).then(
          answer => ({ kind: 'success', text: answer[language.get()] }),
          (error: unknown) => ({ kind: 'error', text: explain(error, language.get()) }),
        ),
    })
    this.#registered.set(command, dispose)
  }
}
