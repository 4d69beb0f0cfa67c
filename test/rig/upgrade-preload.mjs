// Preloaded into a host, which is killed at step KILL_AT_STEP of writing the ledger's folder. Each file has three
// steps: its temporary copy is half written, is whole, and is renamed.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const { rename, writeFile } = fs.promises
const isOurs = path => String(path).includes('ledger.json')
let steps = 0

function step() {
  if (++steps === Number(process.env.KILL_AT_STEP)) process.kill(process.pid, 'SIGKILL')
}

fs.promises.writeFile = async (path, content, options) => {
  if (!isOurs(path)) return writeFile(path, content, options)
  for (const part of [content.slice(0, content.length / 2), content]) {
    await writeFile(path, part, options)
    step()
  }
}
fs.promises.rename = async (from, to) => {
  await rename(from, to)
  if (isOurs(to)) step()
}
syncBuiltinESMExports()
