// `npm test [-- files and options of node --test]`. Packs and installs the plugin once for all test files.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { writeBatches } from './batches.ts'
import { installedHome, tarball } from './install.ts'
import { CACHE } from './machine.mjs'
import { ensureBubblewrap, ensureChromium, ensureExfat, ensureGitLfs, findOnPath } from './setup.mjs'

const given = process.argv.slice(2)
const options = given.filter(arg => arg.startsWith('-'))
const files = given.filter(arg => !arg.startsWith('-'))

// Once, here: test files that run side by side would each start an installation.
if (files.length === 0 || files.some(file => file.includes('browser'))) ensureChromium()
ensureBubblewrap()
ensureGitLfs()
if (files.length === 0 || files.some(file => file.includes('windows'))) ensureExfat()

// Chromium's headless shell has the same engine, and opens a page at about two thirds of the cost.
const CHROMIUM = process.env.CHROMIUM || findOnPath('chromium-headless-shell')
const NODE_COMPILE_CACHE = join(CACHE, 'compiled-tests')
const env = {
  ...process.env,
  CHROMIUM,
  NODE_COMPILE_CACHE,
  PLUGIN_TARBALL: tarball(),
  INSTALLED_HOME: await installedHome(),
}

function run(...args: string[]) {
  const common = ['--import', 'tsx', '--test', '--test-timeout=1800000', '--test-reporter=spec']
  return spawnSync(process.execPath, [...common, ...args], { stdio: 'inherit', env }).status === 0
}

const SIDE_BY_SIDE = '--test-concurrency=4'

// A process for each file would be most of what the unit tests cost.
const results =
  files.length > 0
    ? [run(SIDE_BY_SIDE, ...options, ...files)]
    : [
        run('--experimental-test-isolation=none', ...options, 'test/unit/*.test.ts'),
        run(SIDE_BY_SIDE, ...options, ...writeBatches()),
      ]
process.exitCode = results.every(Boolean) ? 0 : 1
