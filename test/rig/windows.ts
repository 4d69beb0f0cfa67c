// A real host on Linux that imitates what is known to break on Windows. It is no run on Windows.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { installLauncher, LAUNCHER, program } from './launcher.ts'
import { call } from './model.ts'
import { hostTest, type Rig } from './rig.ts'
import { ensureExfat } from './setup.mjs'
import { ensureTool } from './tools.mjs'

export const pwsh = (command: string) => call('pwsh', { command, description: 'Run a command' })

export const NOISE = 'A line of noise, as from a sandbox that is only partly enforced.'

export const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' }

const preloading = (...names: string[]) => names.map(name => `--import=${new URL(name, import.meta.url)}`).join(' ')

/** With this `env`, the record of changes has no watch. */
export const NO_WATCH = { NODE_OPTIONS: preloading('no-watch-preload.mjs') }

/** These statements give PowerShell 7 the quoting of release 5.1, its reading of files, and its lack of `&&`. */
export const AS_OF_OLD = [
  "$PSNativeCommandArgumentPassing = 'Legacy'",
  "$PSDefaultParameterValues['Get-Content:Encoding'] = 'latin1'",
  '$tree = [Management.Automation.Language.Parser]::ParseInput($env:WHOLE_LINE, [ref]$null, [ref]$null)',
  'if ($tree.Find({ $args[0] -is [Management.Automation.Language.PipelineChainAst] }, $true)) ' +
    `{ throw "The token '&&' is not a valid statement separator in this version." }`,
].join('; ')

function installPowerShell(rig: Rig) {
  const real = join(ensureTool('pwsh'), 'pwsh')
  // PowerShell makes its folders in HOME at its first start, which the sandbox would not allow.
  execFileSync(real, ['-Command', 'exit'], { env: { PATH: process.env.PATH, HOME: rig.dir, ...QUIET } })
  program(
    rig,
    'powershell',
    `#!/usr/bin/env node
const args = process.argv.slice(2)
const line = args.pop().replaceAll('$PSEdition', 'Desktop')
require('node:fs').writeSync(2, ${JSON.stringify(`${NOISE}\n`)})
process.execve(${JSON.stringify(real)}, ['pwsh', ...args, ${JSON.stringify(`${AS_OF_OLD}; `)} + line], { ...process.env, WHOLE_LINE: line })
`,
  )
  program(rig, 'npm.ps1', "throw 'npm.ps1 cannot be loaded because running scripts is disabled on this system.'\n")
  program(rig, 'npm.cmd', '#!/bin/bash\nexec npm "$@"\n')
}

/** Puts the usual workspace on a disk that ignores case, where one can be mounted. The result takes it away again. */
function mountCaseless(rig: Rig) {
  const [image, folder] = [rig.path('.disk'), rig.path('project')]
  if (!ensureExfat()) return undefined
  mkdirSync(folder)
  writeFileSync(image, '')
  truncateSync(image, 64 * 1024 * 1024)
  execFileSync('mkfs.exfat', ['--cluster-size=4K', image], { stdio: 'ignore' })
  if (spawnSync('mount', ['-t', 'exfat-fuse', '-o', 'loop', image, folder]).status !== 0) return undefined
  return () => execFileSync('umount', ['--lazy', folder])
}

const tool = (name: string) => ({ id: `tool-${name}`, name: `@deepseek-ai/dsh-tool-${name}` })

const ROWS = [
  LAUNCHER,
  { id: 'bash-sandbox', disabled: true },
  { id: 'pwsh-sandbox', disabled: false, config: { pwshPath: 'powershell' } },
  { id: 'preset-standard', config: { id: 'standard', order: 1, plugins: ['pwsh', 'fs', 'jobs'].map(tool) } },
]

/** `run` learns whether the usual workspace lies on a disk that ignores case. */
export function windowsTest(
  name: string,
  run: (rig: Rig, ignoresCase: boolean) => Promise<void>,
  { rows = [], ...options }: Parameters<typeof hostTest>[2] = {},
) {
  if (process.platform !== 'linux') return void test.skip(name)
  const env = { ...QUIET, NODE_OPTIONS: preloading('no-watch-preload.mjs', 'busy-preload.mjs') }
  hostTest(
    `on an imitation of Windows, ${name}`,
    async rig => {
      installLauncher(rig, { first: `echo '${NOISE}' >&2`, withoutSh: true })
      installPowerShell(rig)
      const unmount = mountCaseless(rig)
      try {
        await run(rig, unmount !== undefined)
      } finally {
        unmount?.()
      }
    },
    { lean: 'api', user: '张三 Zhang', env, rows: [...ROWS, ...rows], ...options },
  )
}
