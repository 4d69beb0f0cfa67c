// `npm test [-- files and options of node --test]`. Packs and installs the plugin once for all test files.
import { spawnSync } from 'node:child_process'
import { installedHome, tarball } from './install.ts'
import { ensureBubblewrap, ensureChromium, ensureGitLfs, findOnPath } from './setup.mjs'

const given = process.argv.slice(2)
const options = given.filter(arg => arg.startsWith('-'))
const files = given.filter(arg => !arg.startsWith('-'))

// Once, here: test files that run side by side would each start an installation.
if (files.length === 0 || files.some(file => file.includes('browser'))) ensureChromium()
ensureBubblewrap()
ensureGitLfs()

// Chromium's headless shell has the same engine, and opens a page at about two thirds of the cost.
const CHROMIUM = process.env.CHROMIUM || findOnPath('chromium-headless-shell')
const env = { ...process.env, CHROMIUM, PLUGIN_TARBALL: tarball(), INSTALLED_HOME: await installedHome() }

const { status } = spawnSync(
  process.execPath,
  ['--import', 'tsx', '--test', '--test-concurrency=4', '--test-timeout=900000', '--test-reporter=spec']
    .concat(options)
    .concat(files.length > 0 ? files : ['test/**/*.test.ts']),
  { stdio: 'inherit', env },
)
process.exitCode = status ?? 1
