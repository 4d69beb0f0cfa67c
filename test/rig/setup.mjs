// Installs what a fresh clone lacks: a Node that DSH accepts, the dependencies (pnpm among them) and the
// pinned host. It runs on whatever Node the machine has, before any dependency is there.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
const cache = join(root, '.cache')

function fail(message) {
  console.error(message)
  process.exit(1)
}

function run(command, args, options) {
  const shell = process.platform === 'win32'
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell, ...options })
  if (status !== 0) fail(`"${command} ${args.join(' ')}" failed.`)
}

function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath
  const prefix = join(cache, 'node')
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  if (existsSync(node)) return node
  if (spawnSync('micromamba', ['--version']).error) {
    fail(
      `DSH needs Node 22.19 or later in the 22 line, or Node 24 or later; this is ${process.version}.\n` +
        'Install Node 24, or install micromamba and run this again to get one for this folder only.',
    )
  }
  console.error('Installing Node 24 into .cache/node …')
  run('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs=24'])
  return node
}

/** Installs again only when one of `inputs` has changed. */
function ensure(what, folder, inputs, install) {
  const stamp = join(folder, 'node_modules', '.installed-from')
  const wanted = inputs.map(file => readFileSync(join(root, file), 'utf8')).join('')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.error(`Installing ${what} …`)
  install()
  writeFileSync(stamp, wanted)
}

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome']

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap(folder => BROWSERS.map(name => join(folder, name)))
  return process.env.CHROMIUM || onPath.find(existsSync)
}

/** The path of a Chromium, for whatever drives the page. The demo does not call this, and so needs none. */
export function ensureChromium() {
  if (!findChromium() && process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error) {
    console.error('Installing Chromium …')
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    run('apt-get', ['update', '-qq'], { env })
    run(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation', 'fonts-noto-cjk'],
      { env },
    )
  }
  return (
    findChromium() ??
    fail(
      'This needs Chromium. Install it (on Debian: sudo apt-get install chromium fonts-noto-cjk),\n' +
        'or set CHROMIUM to the path of a Chromium or Chrome.',
    )
  )
}

/** Returns the Node to use, and an environment that has it and the tools on PATH. */
export function setUp() {
  const node = ensureNode()
  const PATH = [dirname(node), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter)
  const env = { ...process.env, PATH }
  ensure('the dependencies', root, ['package-lock.json'], () => run('npm', ['ci', '--include=dev'], { cwd: root, env }))
  const host = join(cache, 'host')
  ensure('the pinned DSH', host, ['test/rig/host/package.json', 'test/rig/host/pnpm-workspace.yaml'], () => {
    cpSync(join(root, 'test/rig/host'), host, { recursive: true })
    run('pnpm', ['install', '--no-frozen-lockfile', '--reporter=append-only'], { cwd: host, env })
  })
  return { node, env }
}
