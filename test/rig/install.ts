// Packs the plugin and installs it as a user does.
import { execFile, execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

export const ROOT = join(import.meta.dirname, '../..')
export const DSH = join(ROOT, '.cache/host/node_modules/@deepseek-ai/dsh/lib/bin.js')

let packed = process.env.PLUGIN_TARBALL

/** Builds the present source, and gives the path of `npm pack`'s tarball, outside the checkout. */
export function tarball() {
  if (packed) return packed
  const folder = mkdtempSync(join(tmpdir(), 'dsh-pack-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  execFileSync(process.execPath, ['build.mjs'], { cwd: ROOT, stdio: 'inherit' })
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], {
    cwd: ROOT,
    shell: process.platform === 'win32',
  })
  return (packed = join(folder, readdirSync(folder)[0]))
}

/** `dsh plugin --profile web <args>`. It keeps the machine's environment, which has the package manager's set-up. */
export async function dshPlugin(home: string, ...args: string[]) {
  const env = { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1', pnpm_config_prefer_offline: 'true' }
  await promisify(execFile)(process.execPath, [DSH, 'plugin', '--profile', 'web', ...args], { env, cwd: tmpdir() })
}
