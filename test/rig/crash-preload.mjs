// Preloaded into a host: once the file CRASH_FILE holds a number, the host is killed at that durable write
// from then on. Counting the writes of DSH and of the plugin alike reaches every state that a disk can be left in.
import fs from 'node:fs'
import { open } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'

const file = process.env.CRASH_FILE
const FOLDERS = ['sessions', 'storages', 'coordination-suite'].map(name => join(process.env.DSH_HOME, name))
const TEMPORARY = /\.(tmp|writing)$/

const states = new Set()
let sawLedgersCopy = false

/**
 * Describes what a kill would leave now. No host reads a temporary file, so those are left out. Only the first
 * temporary copy of the ledger makes a new state, so that each action is also cut off once with that file in the way.
 */
function stateOfDisk() {
  // The checkouts below the plugin's folder change in the background, whatever step the action has reached.
  const paths = FOLDERS.filter(fs.existsSync).flatMap(folder =>
    fs.readdirSync(folder, { recursive: !folder.endsWith('coordination-suite') }).map(name => join(folder, name)),
  )
  sawLedgersCopy ||= paths.some(path => path.endsWith('ledger.json.writing'))
  const describe = path => {
    const stat = fs.statSync(path, { throwIfNoEntry: false })
    return stat?.isFile() ? [path, stat.ino, stat.size, stat.mtimeMs] : path
  }
  return JSON.stringify([sawLedgersCopy, paths.filter(path => !TEMPORARY.test(path)).map(describe)])
}

/** A write that leaves the disk as the one before did is not counted, because its kill would repeat that trial. */
function wrote() {
  if (!fs.existsSync(file)) return
  if (states.add(stateOfDisk()).size >= Number(fs.readFileSync(file, 'utf8'))) process.kill(process.pid, 'SIGKILL')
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
