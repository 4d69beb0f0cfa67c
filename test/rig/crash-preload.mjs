// Preloaded into a host: once the file CRASH_FILE holds a number, the host is killed at that durable write
// from then on. Counting the writes of DSH and of the plugin alike reaches every state that a disk can be left in.
import fs from 'node:fs'
import { open } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'

const file = process.env.CRASH_FILE
let writes = 0

function wrote() {
  if (fs.existsSync(file) && ++writes >= Number(fs.readFileSync(file, 'utf8'))) process.kill(process.pid, 'SIGKILL')
}

// A session's log changes with a sync, and the ledger with the rename that follows its own.
const { rename } = fs.promises
fs.promises.rename = async (from, to) => {
  await rename(from, to)
  if (to.endsWith('ledger.json')) wrote()
}
syncBuiltinESMExports()

const handle = await open(import.meta.filename)
const prototype = Object.getPrototypeOf(handle)
const { sync } = prototype
prototype.sync = async function () {
  await sync.call(this)
  wrote()
}
await handle.close()
