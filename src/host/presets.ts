/** This file reads DSH's agent presets and permission presets, and registers the Leader preset. */
import * as v from 'valibot'
import { Turnstile } from '../util/turnstile.ts'
import { type Access, listen } from './access.ts'
import type { AgentSession } from './live-session.ts'
import type { Host, PermissionPreset, PresetDefinition } from './port.ts'
import { PERSONA_ROW, rowsOf } from './preset-rows.ts'
import type { PresetRow } from './services.ts'

/** The preset is listed after DSH's own. */
const ORDER = 50

const Listed = v.array(v.object({ id: v.string(), broken: v.optional(v.string()) }))
const Permission = v.object({ sandbox: v.string(), approval: v.string() })

export function permissionPresets({ members }: Access): PermissionPreset[] {
  const member = 'permissionPresets.resolve'
  const presets = members.find('permissionPresets.names') && members.find(member)
  return (presets?.names ?? []).map(name => {
    const { sandbox, approval } = members.checked(member, Permission, presets?.resolve(name))
    return { name, sandbox, approval }
  })
}

type Presets = Pick<Host, 'defaultPreset' | 'presetIds' | 'installPreset' | 'presetRowsLeftOut'>

export function presetsOf(access: Access, sessions: ReadonlyMap<string, AgentSession>): Presets {
  const { ctx, language, members, problems } = access
  const onOldRows = new WeakSet<AgentSession>()
  const turnstile = new Turnstile()
  const registered = new Map<string, { rows: string; remove: Promise<() => Promise<void>> }>()
  let leftOut: string[] = []
  let stopped = false
  ctx.effect(() => async () => {
    stopped = true
    await Promise.allSettled(Array.from(registered.values(), async ({ remove }) => (await remove)()))
  })

  async function list(): Promise<v.InferInput<typeof Listed>> {
    return members.checked('agentPresets.list', Listed, (await members.find('agentPresets.list')?.list()) ?? [])
  }

  /** Returns why DSH cannot use the preset, if it cannot. */
  async function register(
    preset: PresetDefinition,
    plugins: readonly PresetRow[],
    rows: string,
  ): Promise<string | undefined> {
    const { id, name, description } = preset
    const removeEarlier = await registered.get(id)?.remove.catch(() => undefined)
    if (stopped) return undefined
    // Both calls fall in one tick, so that no session that opens meanwhile finds its preset gone.
    const removing = removeEarlier?.()
    // DSH reads both texts each time it lists the presets, so a change of language leaves running sessions alone.
    const declaration = {
      id,
      order: ORDER,
      plugins,
      get name() {
        return name[language.get()]
      },
      get description() {
        return description[language.get()]
      },
    }
    const remove = members.require('agentPresets.register').register(declaration)
    registered.set(id, { rows, remove })
    await Promise.all([removing, remove])
    return (await list()).find(each => each.id === id)?.broken
  }

  async function install(preset: PresetDefinition): Promise<void> {
    const all = rowsOf(preset, process.platform)
    const rows = JSON.stringify(all)
    if (registered.get(preset.id)?.rows === rows) return
    // One row that a release no longer has breaks every session of the preset, so such rows are dropped.
    let plugins = all
    for (let broken; (broken = await register(preset, plugins, rows));) {
      const reason = broken
      const optional = plugins.filter(({ id }) => id !== PERSONA_ROW)
      const named = optional.filter(({ id }) => reason.includes(id))
      if (optional.length === 0) {
        members.giveUp('agentPresets.register')
        return problems.print(`DSH cannot use the preset ${preset.id}: ${reason}`)
      }
      plugins = plugins.filter(each => !(named.length > 0 ? named : optional).includes(each))
    }
    leftOut = all.filter(each => !plugins.includes(each)).map(({ id }) => id)
    if (stopped) return
    const loaded = [...sessions.values()].filter(session => session.preset() === preset.id)
    for (const session of loaded) onOldRows.add(session)
    for (const session of loaded) await rebind(session)
  }

  /**
   * A loaded session stays with the rows that it was loaded with, until it is bound again. Binding disposes the old
   * rows at once, which would end a turn that is inside one of their hooks, so a running session waits.
   */
  async function rebind(session: AgentSession): Promise<void> {
    if (stopped || session.isRunning() || !onOldRows.delete(session)) return
    const id = session.preset()
    if (id && registered.has(id)) await members.find('agentPresets.recompose')?.recompose(session.agent.ctx, id)
  }
  listen(access, 'agent/status', ({ agent }) => {
    const session = sessions.get(agent.id)
    if (session && onOldRows.has(session)) problems.detach('Updating the Leader preset', rebind(session))
  })

  return {
    defaultPreset: () => members.require('agentPresets.defaultId').defaultId,
    presetIds: async () => (await list()).filter(preset => !preset.broken).map(preset => preset.id),
    installPreset: preset => turnstile.run(preset.id, () => install(preset)),
    presetRowsLeftOut: () => leftOut,
  }
}
