// Preloaded into a host, which then gets the signal KILL_SIGNAL once a file has been renamed to the path KILL_AFTER.
// That happens only while the file KILL_IF exists.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const { rename } = fs.promises
fs.promises.rename = async (from, to) => {
  await rename(from, to)
  if (to !== process.env.KILL_AFTER || !fs.existsSync(process.env.KILL_IF)) return
  process.kill(process.pid, process.env.KILL_SIGNAL)
  await new Promise(() => {})
}
syncBuiltinESMExports()
