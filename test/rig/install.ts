// The DSH that is tested, and the plugin, packed and installed as a user installs it.
import { execFile, execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { CACHE, ROOT } from './machine.mjs'

export { ROOT }

/** The program and arguments that run `dsh <args>`. The set-up names the host in DSH, unless the caller has. */
export function dshCommand(args: string[], nodeFlags: string[] = []): [string, string[]] {
  const dsh = realpathSync(process.env.DSH)
  return /\.[cm]?js$/.test(dsh) ? [process.execPath, [...nodeFlags, dsh, ...args]] : [dsh, args]
}

export function dshVersion() {
  return execFileSync(...dshCommand(['--version']), { encoding: 'utf8' }).trim()
}

/** A new folder outside both the temporary folder and the clone. Its maker removes it. */
export function scratchFolder(name: string) {
  mkdirSync(join(CACHE, 'scratch'), { recursive: true })
  return realpathSync(mkdtempSync(join(CACHE, 'scratch', `${name}-`)))
}

export function folderUntilExit(name: string) {
  const folder = scratchFolder(name)
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  return folder
}

let packed = process.env.PLUGIN_TARBALL

/** Builds the present source, and gives the path of `npm pack`'s tarball. */
export function tarball() {
  if (packed) return packed
  const folder = folderUntilExit('pack')
  execFileSync(process.execPath, ['build.mjs'], { cwd: ROOT, stdio: 'inherit' })
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT })
  return (packed = join(folder, readdirSync(folder)[0]))
}

let installed = process.env.INSTALLED_HOME && Promise.resolve(process.env.INSTALLED_HOME)

/** A DSH home in which the tarball was installed and no host has run, for tests to copy. */
export function installedHome(): Promise<string> {
  if (!installed) {
    const home = folderUntilExit('installed')
    installed = dshPlugin(home, 'add', tarball()).then(() => home)
  }
  return installed
}

/** `dsh plugin --profile web <args>`. It keeps the machine's environment, which has the package manager's set-up. */
export async function dshPlugin(home: string, ...args: string[]) {
  const env = {
    ...process.env,
    DSH_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
    pnpm_config_prefer_offline: 'true',
    // With hard links, one test's install would make another test's host reload the plugin's page.
    pnpm_config_package_import_method: 'copy',
  }
  await promisify(execFile)(...dshCommand(['plugin', '--profile', 'web', ...args]), { env, cwd: home })
}
