// Changes members of the real host as the coordination plugin sees them. DSH's own code still gets the real ones,
// since it would not run without them.
import { getCallSites } from 'node:util'

const PLUGIN = /dsh-coordination-suite\/lib\/index\.js/

/** Cordis stands between a plugin and every service. */
const BETWEEN = /\/@deepseek-ai\/cordis\/|\/test\/rig\/plugins\/members\.mjs|^node:|^$/

function isPluginCalling() {
  return PLUGIN.test(getCallSites(10).find(site => !BETWEEN.test(site.scriptName))?.scriptName)
}

function descriptorOf(object, name) {
  return object && (Object.getOwnPropertyDescriptor(object, name) ?? descriptorOf(Object.getPrototypeOf(object), name))
}

/** The plugin gets `change(real)` for the member at `path` under `owner`. Returns what undoes that. */
export function alter(owner, path, change) {
  const [name, ...rest] = path.split('.')
  if (rest.length > 0) return alter(owner, name, real => changed(real, rest.join('.'), change))
  const object = owner[Symbol.for('cordis.original')] ?? owner
  const own = Object.getOwnPropertyDescriptor(object, name)
  const real = descriptorOf(object, name)
  Object.defineProperty(object, name, {
    configurable: true,
    get() {
      const value = real?.get ? real.get.call(this) : real?.value
      return isPluginCalling() ? change(value) : value
    },
  })
  return () => (own ? Object.defineProperty(object, name, own) : delete object[name])
}

/** A view of `object` with one member changed. Some of DSH's objects are made anew at each access. */
function changed(object, path, change) {
  return new Proxy(object, { get: (_, name) => (name === path ? change(object[name]) : object[name]) })
}
