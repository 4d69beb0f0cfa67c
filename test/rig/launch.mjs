// Sets everything up, then runs a TypeScript file, or any other command, with the right Node on PATH. Only a
// TypeScript file gets a host, which DSH names.
import { spawn } from 'node:child_process'
import { ROOT } from './machine.mjs'
import { ensureDsh, setUp } from './setup.mjs'

const { node, env } = setUp()
const [target, ...rest] = process.argv.slice(2)
const isScript = target.endsWith('.ts')
if (isScript) env.DSH = ensureDsh(env)
const [command, ...args] = isScript ? [node, '--import', 'tsx', target, ...rest] : [target, ...rest]

const child = spawn(command, args, { cwd: ROOT, env, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', code => process.exit(code ?? 1))
