import type { Problems } from '../../util/problems.ts'
import type { Host, Workspace } from '../port.ts'
import { EXTRAS, lacksOf, type Lookup, required } from './capabilities.ts'
import { watchCredentials } from './credentials.ts'
import type { Dialect } from './dialect.ts'
import { observe } from './events.ts'
import { intercept } from './hooks.ts'
import type { Context } from './services.ts'
import { runSandboxed } from './shell.ts'

/** The port, from what both hosts have alike and one host's dialect. */
export function createHost(ctx: Context & Lookup, dialect: Dialect, problems: Problems): Host {
  const { sessions, on, isArchived } = observe(ctx, dialect, problems)

  return {
    ...dialect.own,
    home: ctx.dshHomePath(),
    lacks: lacksOf(ctx, dialect.methods),
    missingExtras: () => EXTRAS.filter(service => !ctx.get(service)),
    plugins: () =>
      [...(ctx.get('loader')?.entries() ?? [])].map(row => ({ name: row.options.name, enabled: !row.disabled })),
    on,
    hook: intercept(ctx, dialect, sessions, problems),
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

    language() {
      const sections = ctx.get('settings')?.describe()
      return sections?.find(({ ns }) => ns === 'locale')?.value?.preference?.startsWith('zh') ? 'zh' : 'en'
    },
    credentials: watchCredentials(ctx, dialect),

    live: id => sessions.get(id),
    liveSessions: () => [...sessions.values()],
    async createSession({ id, cwd, preset }) {
      const workspace = await ctx.workspaceRegistry.resolveByPath(cwd)
      const place = workspace ? { workspaceId: workspace.id } : { cwd }
      await dialect.create({ sessionId: id, ...place, ...(preset && { agentPreset: preset }) }, workspace)
      const session = sessions.get(id)
      if (!session) throw new Error(`DSH did not load the new session ${id}`)
      return session
    },
    isArchived,

    workspaces: () => ctx.workspaceRegistry.list().map(plainWorkspace),
    createWorkspace: async (path, title) => plainWorkspace(await ctx.workspaceRegistry.create(path, title)),
    forgetWorkspace: async id => void (await ctx.workspaceRegistry.delete(id)),
    permissionPresets() {
      const presets = ctx.get('permissionPresets')
      return presets?.names.map(name => ({ ...presets.resolve(name), name })) ?? []
    },
    defaultModel: () => ctx.agentDefaultModel.currentSelection(),
    async modelProviders() {
      const { groups } = await dialect.catalog()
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
    defaultPreset: () => required(ctx.get('agentPresets'), 'presets').defaultId,
    async presetIds() {
      const presets = (await ctx.get('agentPresets')?.list()) ?? []
      return presets.filter(preset => !preset.broken).map(preset => preset.id)
    },
    hasGlobalTool: name => ctx.tools.get(name) !== undefined,
    runSandboxed: command => runSandboxed(dialect, command),
  }
}

function plainWorkspace({ id, title, path }: Workspace): Workspace {
  return { id, title, path }
}
