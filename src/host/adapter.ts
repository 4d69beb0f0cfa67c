import type { Access } from './access.ts'
import { watchCredentials } from './credentials.ts'
import { observe } from './events.ts'
import { Hooks } from './hooks.ts'
import { type Ability, MEMBERS } from './members.ts'
import { defaultModel, modelProviders } from './models.ts'
import type { Host } from './port.ts'
import { permissionPresets, presetsOf } from './presets.ts'
import { remindersOf } from './reminders.ts'
import { serve } from './route.ts'
import { sandboxedRunner } from './run.ts'
import { type Row, watchSettings } from './settings.ts'
import { hookShellProfiles } from './shell-profile.ts'
import { hookSteps } from './step-hooks.ts'
import { create, listStored, loadUnlessHeld, readStored } from './store.ts'
import { hookTools } from './tool-hooks.ts'
import { workspacesOf } from './workspaces.ts'

/** This file builds the port from DSH's services. */
export function createHost(access: Access, row: Row, restart: () => void): Host {
  const { ctx, clock, language, members, problems } = access
  const homePath = ctx.get('dshHomePath')
  if (typeof homePath !== 'function') throw new Error('this DSH has no dshHomePath, so coordination is off')
  const { sessions, ...observed } = observe(access)
  const hooks = new Hooks(problems)
  hookTools(access, sessions, hooks)
  hookShellProfiles(access, sessions, hooks)
  const runSandboxed = sandboxedRunner(access)
  hookSteps(access, sessions, hooks)
  language.onChange(() => sessions.forEach(({ commands }) => commands.translate()))
  ctx.effect(() => () => sessions.forEach(({ commands }) => commands.removeAll()))
  const lacks = Object.keys(MEMBERS).map(ability => [ability, members.lacking(ability as Ability)])

  return {
    ...observed,
    ...workspacesOf(access),
    ...presetsOf(access, sessions),
    home: homePath(),
    clock,
    lacks: Object.fromEntries(lacks),
    restart,
    lackingDetails: () => members.lackingDetails(),
    plugins: () =>
      Array.from(members.find('loader.entries')?.entries() ?? [], ({ options, disabled }) => ({
        name: options.name,
        enabled: !disabled,
      })),
    hook: (name, listener) => hooks.add(name, listener),
    mount(name, start) {
      const child = ctx.plugin({
        name,
        apply(scope) {
          try {
            ctx.effect(() => () => {})
          } catch {
            // DSH applies a child a moment later. A plugin that is stopping by then takes no effect, and starts nothing.
            return
          }
          for (const dispose of problems.attempt(`Starting ${name}`, start) ?? []) scope.effect(() => dispose)
        },
      })
      return () => problems.detach(`Stopping ${name}`, Promise.resolve(child.dispose()))
    },
    onStop: stop => void ctx.effect(() => stop),
    serve: answer => serve(access, answer),

    watchSettings: listener => watchSettings(access, row, listener),
    notePageLanguage: shown => language.notePage(shown),
    language: () => language.get(),
    credentials: watchCredentials(access, homePath('.credentials.yaml')),

    live: id => sessions.get(id),
    liveSessions: () => [...sessions.values()],
    load: id => loadUnlessHeld(access, id),
    async createSession(spec) {
      await create(access, spec)
      const session = sessions.get(spec.id)
      if (!session) throw new Error(`DSH did not load the new session ${spec.id}`)
      return session
    },
    listStored: () => listStored(access),
    readStored: id => readStored(access, id),
    reminders: remindersOf(access),

    permissionPresets: () => permissionPresets(access),
    defaultModel: () => defaultModel(access),
    modelProviders: () => modelProviders(access),
    hasGlobalTool(name) {
      try {
        return members.find('tools.get')?.get(name) !== undefined
      } catch {
        // Later releases throw where no tools are offered outside a session.
        return false
      }
    },
    runSandboxed: command => runSandboxed(command, sessions.get(command.sessionId ?? '')?.agent.session),
  }
}
