import { stat } from 'node:fs/promises'
import { SettingsForm } from '../../config.ts'
import { messageOf } from '../../util/errors.ts'
import type { Problems } from '../../util/problems.ts'
import { NAMESPACE } from '../names.ts'
import type { CommandResult, Host, SandboxedCommand, SessionHeader, StoredSession, Workspace } from '../port.ts'
import { watchCredentials } from './credentials.ts'
import { observe } from './events.ts'
import { intercept } from './hooks.ts'
import { writePresetFolder } from './preset-folder.ts'
import { call } from './rpc.ts'
import type { Context } from './services.ts'

/** Room for git's list of every file in a large repository. */
const OUTPUT_BYTES = 32_000_000

/** The adapter for DSH 0.1. */
export function createHost(ctx: Context, rowConfig: unknown, problems: Problems): Host {
  const { sessions, on, isArchived } = observe(ctx, problems)

  return {
    home: ctx.dshHomePath(),
    on,
    hook: intercept(ctx, sessions, problems),
    mount(name, start) {
      const child = ctx.plugin({
        name,
        apply(scope) {
          for (const dispose of problems.attempt(`Starting ${name}`, start) ?? []) scope.effect(() => dispose)
        },
      })
      return () => problems.detach(`Stopping ${name}`, Promise.resolve(child.dispose()))
    },
    onStop: stop => void ctx.effect(() => stop),
    serve(answer) {
      ctx.inject(['connection'], scope => {
        // The page's client cannot parse an error code of ours, so a refusal travels inside the value.
        const handler = async (...request: Parameters<typeof answer>): Promise<{ ok: true; value: unknown }> => ({
          ok: true,
          value: await answer(...request),
        })
        scope.get('connection')?.rpc.handle(`/${NAMESPACE}`, handler, { authority: 'trusted-host' })
      })
    },

    watchSettings(listener) {
      const scope = problems.attempt('Reading settings.yaml', () =>
        ctx.settings.register(NAMESPACE, SettingsForm, { base: rowConfig ?? {} }),
      )
      scope?.watch(next => problems.attempt('Applying settings', () => listener(next)))
      listener(scope ? scope.get() : rowConfig)
    },
    language: () => (ctx.settings.get('locale')?.preference?.startsWith('zh') ? 'zh' : 'en'),
    credentials: watchCredentials(ctx),

    live: id => sessions.get(id),
    liveSessions: () => [...sessions.values()],
    async load(sessionId) {
      await call(ctx.apiProxy.sessions.models, { sessionId })
    },
    async createSession({ id, cwd, preset }) {
      const workspace = await ctx.workspaceRegistry.resolveByPath(cwd)
      const place = workspace ? { workspaceId: workspace.id } : { cwd }
      await call(ctx.apiProxy.sessions.create, { sessionId: id, ...place, ...(preset && { agentPreset: preset }) })
      const session = sessions.get(id)
      if (!session) throw new Error(`DSH did not load the new session ${id}`)
      return session
    },
    async listStored() {
      return Promise.all((await ctx.sessionPersistence.list()).map(header => describeStored(ctx, header)))
    },
    async readStored(id) {
      try {
        const { meta, events } = await ctx.sessionPersistence.inspect(id)
        return { header: meta, events }
      } catch (error) {
        if (messageOf(error) === `session "${id}" not found`) return undefined
        throw error
      }
    },
    isArchived,

    workspaces: () => ctx.workspaceRegistry.list().map(plainWorkspace),
    createWorkspace: async (path, title) => plainWorkspace(await ctx.workspaceRegistry.create(path, title)),
    forgetWorkspace: async id => void (await ctx.workspaceRegistry.delete(id)),
    permissionPresets: () =>
      ctx.permissionPresets.names.map(name => ({ ...ctx.permissionPresets.resolve(name), name })),
    defaultModel: () => ctx.agentDefaultModel.currentSelection(),
    async modelProviders() {
      const { groups } = await call(ctx.apiProxy.llm.models, {})
      return groups.map(group => ({
        id: group.id,
        name: group.name,
        models: group.models.map(({ id, name, reasoning }) => ({
          id,
          name,
          efforts: reasoning?.efforts.map(effort => effort.id) ?? [],
        })),
      }))
    },
    defaultPreset: () => ctx.agentPresets.defaultId,
    presetIds: async () => (await ctx.agentPresets.list()).filter(preset => !preset.broken).map(preset => preset.id),
    installPreset: preset => writePresetFolder(ctx.dshHomePath('.agent-presets'), preset),
    hasGlobalTool: name => ctx.tools.get(name) !== undefined,
    runSandboxed: command => runSandboxed(ctx, command),
  }
}

function plainWorkspace({ id, title, path }: Workspace): Workspace {
  return { id, title, path }
}

async function describeStored(ctx: Context, header: SessionHeader): Promise<StoredSession> {
  const file = ctx.sessionPersistence.locate(header)?.path
  const stats = file === undefined ? undefined : await stat(file).catch(() => undefined)
  const title = ctx.get('sessionProjectionCache')?.cachedSnapshot(header)?.values.title ?? undefined
  return { header, title, updatedAt: Math.floor(stats?.mtimeMs ?? header.createdAt) }
}

function commandLine(argv: readonly string[]): string {
  // The host's shell is PowerShell on Windows and bash elsewhere.
  const windows = process.platform === 'win32'
  const quoted = argv.map(word => `'${word.replaceAll("'", windows ? "''" : "'\\''")}'`).join(' ')
  return windows ? `& ${quoted}` : quoted
}

async function runSandboxed(
  ctx: Context,
  { command, cwd, sandbox, ...rest }: SandboxedCommand,
): Promise<CommandResult> {
  const { exitCode, timedOut, stdout, stderr } = await ctx.shell.run(
    ctx.shell.resolve({
      ...rest,
      command: typeof command === 'string' ? command : commandLine(command),
      workdir: cwd,
      stdoutMaxBytes: OUTPUT_BYTES,
      sandboxPolicy: { mode: sandbox.mode, workspaceRoot: sandbox.root },
    }),
  )
  return { exitCode, timedOut, stdout: stdout.text, stderr: stderr.text }
}
