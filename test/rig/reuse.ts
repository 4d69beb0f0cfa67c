// Lets a test take over the host of an earlier test in its process. Emptying a host costs a quarter of starting one.
import assert from 'node:assert/strict'
import { globSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { switchPlugin } from './doctor.ts'
import type { Options, Rig } from './rig.ts'
import { until } from './until.ts'

/** What sessions and the plugin leave in a home. */
const TRACES = ['sessions/*', 'storages/session_projcache/sessions/*', 'coordination-suite']

/** DSH keeps the settings in this file. */
export const PATCH = 'profiles/web/cordis.patch.yml'

/** A test on the whole of DSH always gets a new host. So does one with other plugins, which keep state of their own. */
export function canReuse({ lean, install, files, rows, env }: Options) {
  return Boolean(lean) && [install, files, rows, env].every(option => option === undefined)
}

/** The text of each file that sets a host up, by its path in the home. */
function setUpOf({ home }: Rig): Record<string, string> {
  const files = globSync(['*', '.credentials.yaml', 'profiles/web/*', 'storages/*'], { cwd: home })
  return Object.fromEntries(
    files
      .filter(file => file !== 'storages/workspace.json' && statSync(join(home, file)).isFile())
      .map(file => [file, readFileSync(join(home, file), 'utf8')]),
  )
}

/**
 * Call this on a new rig. The function that it returns brings the rig back to how it is now: no session, workspace,
 * folder or ledger, the first settings, and a plugin that has just started. That function gives false if a
 * test has stored anything else in the home, such as a reminder.
 */
export function emptier(rig: Rig) {
  const [setUp, folders] = [setUpOf(rig), readdirSync(rig.dir)]
  const remove = (path: string) => rmSync(path, { recursive: true })
  return async () => {
    const { dsh, home } = rig
    if (!isDeepStrictEqual({ ...setUpOf(rig), [PATCH]: setUp[PATCH] }, setUp)) return false
    await switchPlugin(rig, false)
    await dsh.observe('unloadAll')
    for (const { id } of await rig.workspaces()) await dsh.rpc('workspace/delete', { request: { workspaceId: id } })
    for (const trace of globSync(TRACES, { cwd: home })) remove(join(home, trace))
    for (const name of readdirSync(rig.dir)) if (!folders.includes(name)) remove(rig.path(name))
    assert.deepEqual(await rig.sessions(), [])
    rig.forget()

    if (setUpOf(rig)[PATCH] !== setUp[PATCH]) writeFileSync(join(home, PATCH), setUp[PATCH])
    await switchPlugin(rig, true)
    return until('the plugin to start', async () =>
      JSON.stringify(await dsh.rpc('agentPresets/list')).includes('coordination-leader'),
    )
  }
}
