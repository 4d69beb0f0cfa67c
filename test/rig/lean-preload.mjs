// Preloaded into a lean host. DSH walks its own installation at each start and whenever a plugin is switched. That
// installation never changes during a test, so what the file system has said once about a path in it is remembered.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const INSTALLATION = /^.*?\/node_modules\//.exec(process.argv[1])?.[0]

function remembering(ask) {
  const answers = new Map()
  return (path, options) => {
    if (options !== undefined || typeof path !== 'string' || !path.startsWith(INSTALLATION)) return ask(path, options)
    if (!answers.has(path)) answers.set(path, ask(path))
    return answers.get(path)
  }
}

if (INSTALLATION) {
  // Only glibc's start reads this. The programs that the host runs are too short-lived to gain from it.
  delete process.env.GLIBC_TUNABLES

  const { realpathSync } = fs
  const native = remembering(realpathSync.native)
  const isInstalled = path => typeof path === 'string' && path.startsWith(INSTALLATION)
  fs.realpathSync = Object.assign((path, options) => (isInstalled(path) ? native : realpathSync)(path, options), {
    native,
  })
  fs.existsSync = remembering(fs.existsSync)
  syncBuiltinESMExports()
}
