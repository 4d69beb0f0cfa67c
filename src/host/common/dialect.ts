/** What one line of DSH releases does in its own way. The rest of the adapter is common to both. */
import type { Capability, Host, ModelChoice, SessionHeader, Workspace } from '../port.ts'
import type { Agent, Catalog, Job, Message, Session, ShellResult } from './services.ts'

type OwnParts = Pick<
  Host,
  'generation' | 'serve' | 'watchSettings' | 'load' | 'listStored' | 'readStored' | 'remembersPresets' | 'installPreset'
>

export interface CreateRequest {
  readonly sessionId: string
  readonly workspaceId?: string
  readonly cwd?: string
  readonly agentPreset?: string
}

export interface Dialect {
  readonly own: OwnParts
  /** The method by which each capability's service shows that it is the one that this dialect knows. */
  readonly methods: Readonly<Record<Capability, string>>
  /** The `source` of our messages, without their form. */
  readonly sender: Message['source']

  headerOf(session: Session): SessionHeader
  eventsOf(session: Session): readonly unknown[]
  /** Creates the session, or loads it if it exists. */
  create(request: CreateRequest, workspace: Workspace | undefined): Promise<unknown>

  catalog(): Promise<Catalog>
  modelOf(agent: Agent): Promise<ModelChoice>
  /** Called as a turn takes a message. The person's default model must stay as it is. */
  useModel(agent: Agent, choice: ModelChoice): void

  /** Its own, without those that belong to no session. */
  jobsOf(agent: Agent): readonly Job[]
  /** Without the notice that a job's end would bring. */
  killJob(agent: Agent, id: string): void
  onJobsChanged(listener: (owner: string) => void): void
  stopSubagents(agent: Agent, ids: readonly string[]): Promise<void>

  /** Or the settings that name them. */
  onCredentialsChanged(listener: () => void): void
  run(request: object): Promise<ShellResult>
}
