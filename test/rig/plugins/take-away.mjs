// A plugin that takes a member of DSH away from the coordination plugin, such as `jobs.list` or `agent.steer`. With
// `odd`, the member stays and answers in an unknown shape. Its config says which member, and so does a later
// `/take-away <member> [odd]`. That command alone puts the member back.
import { alter } from './members.mjs'

export const inject = ['agents', 'commands', 'jobs', 'permissionPresets', 'schedule', 'sessionController', 'shell']

const ODD = { reshaped: true }

function oddly(real) {
  if (typeof real !== 'function') return ODD
  return function (...args) {
    const answer = real.apply(this, args)
    return answer instanceof Promise ? answer.then(() => ODD) : ODD
  }
}

export function apply(ctx, config) {
  const undo = []
  let taken = {}

  function alterIn(owner) {
    const [, ...path] = taken.member.split('.')
    // DSH compares sessions by identity, so a session is changed in place.
    const [holder, rest] = path[0] === 'session' ? [owner.session, path.slice(1)] : [owner, path]
    undo.push(alter(holder, rest.join('.'), taken.odd ? oddly : () => undefined))
  }

  function take(member, odd) {
    for (const each of undo.splice(0)) each()
    taken = { member, odd }
    if (member?.startsWith('agent.')) ctx.agents.list().forEach(alterIn)
    else if (member) alterIn(ctx.get(member.split('.')[0]))
  }

  take(config?.member, config?.odd)
  ctx.on('agent/created', ({ agent }) => void (taken.member?.startsWith('agent.') && alterIn(agent)), { prepend: true })
  ctx.commands.register({
    name: 'take-away',
    description: 'Take a member away from the coordination plugin',
    input: { hint: '[member] [odd]' },
    handler({ rawInput }) {
      take(...rawInput.trim().split(' '))
      return { kind: 'success', text: 'Done.' }
    },
  })
}
