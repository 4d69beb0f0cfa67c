// Preloaded into a host: each rename of the plugin's fails at first, as on Windows while a virus scanner has the file.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const refused = new Set()

function refuseAtFirst(from, to) {
  const key = `${from}\0${to}`
  if (!new Error().stack.includes('dsh-coordination-suite/lib/') || refused.delete(key)) return
  refused.add(key)
  throw Object.assign(new Error(`EPERM: operation not permitted, rename '${from}' -> '${to}'`), { code: 'EPERM' })
}

const [{ rename }, { renameSync }] = [fs.promises, fs]
fs.promises.rename = async (from, to) => {
  refuseAtFirst(from, to)
  await rename(from, to)
}
fs.renameSync = (from, to) => {
  refuseAtFirst(from, to)
  renameSync(from, to)
}
syncBuiltinESMExports()
