import { readSettings } from './config.ts'
import { addDoctor } from './features/doctor/index.ts'
import { handoff } from './features/handoff/index.ts'
import { leader } from './features/leader/index.ts'
import { peers } from './features/peers/index.ts'
import { resume } from './features/resume/index.ts'
import { connect, type Context } from './host/index.ts'
import { unmetNeeds, withoutUnavailable } from './host/needs.ts'
import type { Dispose, Host } from './host/port.ts'
import { type FeatureName, NAMESPACE } from './protocol/names.ts'
import { assemble } from './runtime/assemble.ts'
import { startBoard } from './runtime/board/index.ts'
import { showSettings } from './runtime/board/settings.ts'
import type { Feature } from './runtime/parts.ts'
import { Problems } from './util/problems.ts'
import { toModel } from './wording/say.ts'

const FEATURES: readonly (readonly [toggle: FeatureName, feature: Feature])[] = [
  ['peers', peers],
  ['leader', leader],
  ['resume', resume],
  ['handoff', handoff],
]

export const name = NAMESPACE
export { Config } from './host/index.ts'

export function apply(ctx: Context, config: unknown): void {
  const problems = new Problems()
  connect(ctx, config, problems, host => start(host, problems))
}

function start(host: Host, problems: Problems): void {
  let current = readSettings({})
  const switches: (() => void)[] = []
  host.watchSettings(stored => {
    const known = current.problems
    const read = readSettings(stored)
    current = { ...read, settings: withoutUnavailable(read.settings, host) }
    for (const problem of current.problems) if (!known.includes(problem)) problems.print(problem)
    for (const follow of switches) follow()
  })

  const onSettings = (follow: () => void): void => void switches.push(follow)
  const parts = assemble(host, { settings: () => current.settings, onSettings }, problems)
  startBoard(parts)
  showSettings(parts, () => current.wrong)
  addDoctor(parts, () => current.wrong)
  switches.push(() => parts.board.feed.changed())
  for (const [toggle, feature] of FEATURES) {
    const members = unmetNeeds(toggle, host)
    if (members.length > 0 && host.lacks.sessions.length === 0) {
      problems.print(toModel({ code: 'feature-unavailable', params: { feature: toggle, members } }))
    }
    const mount = problems.attempt(`Starting ${toggle}`, () => feature(parts))
    if (!mount) continue
    let unmount: Dispose | undefined
    const follow = (): void => {
      if (current.settings[toggle]) {
        unmount ??= host.mount(`${NAMESPACE}/${toggle}`, mount)
      } else {
        unmount?.()
        unmount = undefined
      }
    }
    switches.push(follow)
    follow()
  }
  // A line may have been waiting for a setting to change, so every line gets another look.
  switches.push(() => parts.activity.touchAll())
}
