// Preloaded into a host: the plugin takes every disk for one that it cannot watch, as it does on macOS and Windows.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const { statfsSync, watch } = fs
const isPluginCalling = () => new Error().stack.includes('dsh-coordination-suite/lib/')

fs.statfsSync = path => ({ ...statfsSync(path), ...(isPluginCalling() && { type: 0 }) })
fs.watch = (path, ...rest) => {
  if (isPluginCalling()) process.stderr.write(`[coordination-suite] The plugin watches ${path}\n`)
  return watch(path, ...rest)
}
syncBuiltinESMExports()
